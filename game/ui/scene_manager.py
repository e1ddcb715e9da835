"""The stack of scenes: sends intents to the top one and turns the stack into a picture."""

from msgspec.structs import replace

from ..input.intents import MOUSE, Command, Intent, Owner, Point, Press, Typed, Unplugged
from ..platform.pictures import Backdrop, Frame
from ..platform.system import Audio, Fonts, Painter, TextField
from . import theme
from .canvas import Canvas, Look
from .easing import clamp, smooth
from .geometry import Box, Spot, Vector, around
from .pointing import PointingHand
from .press_guard import PressGuard, Ruling, is_press
from .prompts import Prompter
from .scene import Scene
from .widgets import toast, warning_tag

# Idle motion dies down this long after the last input, so that a waiting game costs next to nothing.
_LIVELY_SECONDS = 8.0
_NOTICE_SECONDS, _SHORTEST_NOTICE = 6.0, 2.0
_IRIS_SECONDS = 0.42


class SceneManager:
    def __init__(self, painter: Painter, fonts: Fonts, audio: Audio, prompter: Prompter) -> None:
        self.stack: list[Scene] = []
        self.device, self._touched = MOUSE, False
        self.look = Look(prompter=prompter)
        self.guard = PressGuard()
        self.away = False
        self.last_frame = Frame(())
        self.seconds_without_input = 0.0
        self._hand = PointingHand()
        self._painter = painter
        self._fonts = fonts
        self._audio = audio
        self._prompter = prompter
        self._last_canvas: Canvas | None = None
        self._iris: float | None = None
        self._canvas: Canvas | None = None
        self._backdrop: str | None = None
        self._was_just_made = False
        self._time = 0.0
        self._glide = 1.0
        self._seconds_at_rest = 0.0
        self._notices: list[str] = []
        self._notice_age = 0.0
        self._warning = ""

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def resting(self) -> bool:
        return self._seconds_at_rest > _LIVELY_SECONDS + 0.2

    @property
    def in_transition(self) -> bool:
        return self._iris is not None

    @property
    def canvas(self) -> Canvas:
        """The present picture, with its nodes."""
        if self._canvas is None:
            self._canvas = self._compose()
        return self._canvas

    def show(self, scene: Scene) -> None:
        """Replaces the whole stack."""
        while self.stack:
            self.stack.pop().leave()
        self.push(scene)

    def push(self, scene: Scene) -> None:
        scene.device, scene.touched = self.device, self._touched
        self.stack.append(scene)
        self._changed(transition=not scene.overlay)

    def pop(self) -> None:
        gone = self.stack.pop()
        gone.leave()
        if self.stack:
            self.top.on_return()
        self._changed(transition=not gone.overlay)

    def notify(self, message: str) -> None:
        if message not in self._notices:
            self._notices.append(message)

    def warn(self, warning: str) -> None:
        """It stays above every scene until it is replaced by an empty one."""
        if warning != self._warning:
            self._warning, self._canvas = warning, None

    def redraw(self) -> None:
        self._canvas = None
        self._painter.forget()

    def set_away(self, away: bool) -> None:
        was_away, self.away = self.away, away
        if away and not was_away:
            self.top.on_away()

    def text_field(self) -> TextField | None:
        if not (field := self.top.text_field()):
            return None
        (box, text), window = field, self.canvas.window
        left, top = (box.x - window.x) / window.width, (box.y - window.y) / window.height
        return TextField((left, top, box.width / window.width, box.height / window.height), text)

    def edit(self, text: str) -> None:
        self.seconds_without_input = self._seconds_at_rest = 0.0
        self.top.on_edit(text)

    def handle(self, intent: Intent) -> None:
        self.seconds_without_input = self._seconds_at_rest = 0.0
        if isinstance(intent, Press) and intent.command is Command.PASTE:
            self.top.on_paste()
            return
        top, spot = self.top, self._spot(intent, self.canvas.window)
        scene = top.pane_for(intent, spot)
        if not isinstance(intent, Unplugged) and scene.permits(intent.device, None):
            self.device = intent.device
            self._touched = isinstance(intent, Point) and intent.finger is not None
        if isinstance(intent, Point) and spot:
            scene.track(intent, spot)
        self.away = self.away and not is_press(intent)
        if is_press(intent) or isinstance(intent, Typed):
            self._hand.note_press()
            if self._notice_age > _SHORTEST_NOTICE:
                # Whoever presses on has read it, and may need what it covers.
                self._notice_age = _NOTICE_SECONDS
        view, breather = (top, top.fresh_since), top.breather_for(intent.device)
        if self.guard.is_mashing(view, top.age - top.fresh_since, breather, intent):
            return
        node = scene.node_for(intent, spot)
        ruling = self.guard.rule(scene, intent, node, spot, None if scene is top else scene)
        if ruling is Ruling.REPEAT:
            scene.on_repeat()
        elif ruling is Ruling.COUNTS and scene.prepare_for(intent, node) and top is self.top:
            if scene.stale:
                self._canvas = self._compose()
            scene.receive(intent, scene.node_for(intent, spot))
        if not (isinstance(intent, Point) and intent.phase == "move"):
            self._canvas = None

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._glide = min(1.0, seconds * 24)
        self.seconds_without_input += seconds
        self._seconds_at_rest += seconds
        self.guard.now = self._time
        if not self._painter.ready:
            # A scene's time begins when it can be seen.
            self._seconds_at_rest = 0.0
            return
        if self._iris is not None:
            self._iris += seconds / _IRIS_SECONDS
            self._iris = self._iris if self._iris < 1 else None
        waits = self.away and self.top.has_clock
        if waits:
            Scene.update(self.top, seconds)
        else:
            self.top.update(seconds)
        if self._notices:
            self._notice_age += seconds
            if self._notice_age > _NOTICE_SECONDS:
                self._notices, self._notice_age = self._notices[1:], 0.0
            self.top.stale = True
        pointings = None if self.resting and not self.top.stale else self.top.pointings()
        hand_moves = not self.away and self._hand.update(seconds, pointings, self.top.is_young)
        if (self.top.busy and not waits) or self.in_transition or hand_moves:
            self._seconds_at_rest = 0.0
        if self.top.stale or not self.resting:
            self._canvas = None

    def paint(self) -> bool:
        """False if nothing on screen changed."""
        was_just_made, self._was_just_made = self._was_just_made, False
        if was_just_made and not self._painter.ready:
            # Making the scene was work enough for one frame.
            return self._painter.paint(Frame((), iris_colour=theme.GOLD))
        if self._canvas is None:
            self._canvas = self._compose()
        return self._painter.paint(self.last_frame)

    def _changed(self, transition: bool) -> None:
        self._canvas, self._seconds_at_rest = None, 0.0
        self._hand.reset()
        if transition and self._time:
            self._was_just_made = True
            self._open_iris()
            if not self.look.calm:
                self._audio.play("whoosh")
        if track := next((scene.music for scene in reversed(self.stack) if not scene.overlay), None):
            self._audio.play_music(track)

    def _open_iris(self) -> None:
        self._backdrop = None
        if self._painter.keep_for_iris(self.look.calm) and not self.look.calm:
            self._iris = 0.0

    def _follow_backdrop(self, canvas: Canvas) -> None:
        """A scene that moves to another place opens like a new one, as it needs as many new pictures."""
        ground = canvas.stamps[0].picture if canvas.stamps else None
        backdrop = ground.path if isinstance(ground, Backdrop) else None
        if self._backdrop and backdrop and backdrop != self._backdrop:
            self._open_iris()
        self._backdrop = backdrop

    def _compose(self) -> Canvas:
        liveliness = 0 if self.look.calm else clamp(_LIVELY_SECONDS - self._seconds_at_rest, 0, 1)
        prompts, language = self._prompter.prompts(self.device), self._prompter.language
        look = replace(self.look, time=self._time, liveliness=liveliness, prompts=prompts, language=language)
        canvas = Canvas(self._painter.size, self._fonts, replace(look, liveliness=0), self._last_canvas)
        base = max(index for index, scene in enumerate(self.stack) if not scene.overlay)
        if self.top.overlay:
            self.stack[base].draw(canvas)
            canvas.shade(self.top.shade)
            canvas.nodes, canvas.texts = [], []
        canvas.look = replace(look, presses={} if look.calm else self.top.presses, drags=self.top.drags)
        self.top.draw(canvas)
        self.top.adopt(canvas.nodes)
        self.top.stale = False
        self._draw_cursors(canvas)
        self.top.draw_above_cursor(canvas)
        self._hand.draw(canvas, self.top.pointings(), self._focus_of)
        canvas.stamps += canvas.carried
        if self._notices:
            toast(canvas, self._notices[0])
        elif self._warning:
            warning_tag(canvas, self._warning)
        self._follow_backdrop(canvas)
        iris = None if self._iris is None else smooth(self._iris)
        self._last_canvas, self.last_frame = canvas, Frame(canvas.stamps, canvas.upcoming, iris, theme.GOLD)
        return canvas

    def _focus_of(self, owner: Owner) -> str | None:
        return cursor.node_id if (cursor := self.top.cursors.get(owner)) else None

    def _draw_cursors(self, canvas: Canvas) -> None:
        scene = self.top
        for index, (owner, cursor) in enumerate(scene.cursors.items()):
            node, colour = cursor.node(scene.nodes_of(owner)), scene.cursor_colour(owner)
            if (
                node is None
                or colour is None
                or (owner is None and self.device == MOUSE and not scene.hovering)
            ):
                cursor.shown = None
                continue
            # Cursors that share a node nest, so that each stays in view.
            others = list(scene.cursors.values())[:index]
            margin = 20 + 18 * sum(
                other.shown is not None and other.node_id == node.id and node.owner is None
                for other in others
            )
            box = node.box.inflate(margin, margin)
            if cursor.shown and cursor.shown.size == box.size and not (canvas.look.calm or self.resting):
                box = around(Vector(*cursor.shown.center).lerp(box.center, self._glide), *box.size)
            cursor.shown = box
            canvas.ring(box, colour, node.radius + margin / 2, 8, halo=theme.INK)

    @staticmethod
    def _spot(intent: Intent, window: Box) -> Spot | None:
        if not isinstance(intent, Point):
            return None
        return window.x + intent.position[0] * window.width, window.y + intent.position[1] * window.height
