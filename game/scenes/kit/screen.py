"""The bases of all the game's scenes, menus and dialogs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from ...input.intents import Command, Intent, Owner, Point
from ...play.seats import Seat
from ...resources import TITLE_BACKDROP
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.easing import overshoot, phase
from ...ui.focus import Node
from ...ui.geometry import Box
from ...ui.pointing import Pointing
from ...ui.scene import Scene
from ...ui.scenery import draw_backdrop
from .shell import Shell

FESTIVAL = TITLE_BACKDROP
# A cursor on its way across the screen must not set off a babble.
_DWELL_SECONDS = 0.3


class Screen(Scene):
    """It speaks the language of its `audience`, and with an empty one the computer's.

    Without any, it speaks like the screen beneath it.
    """

    celebration_box = Box(722, 8, 550, 704)

    def __init__(self, shell: Shell, audience: Sequence[Seat] | None = None) -> None:
        super().__init__(shell.audio)
        self.shell = shell
        self.say = shell.say
        self.address(audience)
        self._reached: Node | None = None
        self._speak_at: float | None = None

    def address(self, audience: Sequence[Seat] | None) -> None:
        self.audience = audience
        if audience is not None:
            self.say.language = self.shell.language_for(audience)

    @property
    def buttons_speak(self) -> bool:
        """Not in the middle of a game, where they would talk over the question."""
        return not self.has_clock

    def receive(self, intent: Intent, node: Node | None) -> None:
        owner = self.owner_of(intent.device)
        cursor = self.cursors.get(owner)
        before = cursor and cursor.node_id
        super().receive(intent, node)
        if isinstance(intent, Point):
            if intent.phase == "move":
                self._reach(node)
        elif cursor and cursor.node_id != before:
            self._reach(cursor.node(self.nodes_of(owner)))

    def activate(self, node: Node) -> None:
        """A finger cannot hover, so a button that has not spoken yet does so when it is pressed."""
        self._reach(node)
        self._speak_what_is_reached()
        super().activate(node)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._speak_at is not None and self.age >= self._speak_at:
            self._speak_what_is_reached()

    def _reach(self, node: Node | None) -> None:
        if (node and node.key) != (self._reached and self._reached.key):
            self._reached, self._speak_at = node, self.age + _DWELL_SECONDS

    def _speak_what_is_reached(self) -> None:
        if self._reached and self._reached.label and self._speak_at is not None and self.buttons_speak:
            self.speak_label(self._reached)
        self._speak_at = None

    def speak_label(self, node: Node) -> None:
        self.shell.speak(node.label)

    def pointings(self) -> Sequence[Pointing]:
        return () if self.busy else [Pointing((self.way_on(),))]

    def way_on(self) -> str:
        """The node or group that the hand shows to a young child who hesitates."""
        onward = (node.id for node in self.nodes if node.enabled and node.id != "back")
        return self.first_focus(None) or next(onward, "back")

    def is_young(self, owner: Owner) -> bool:
        return self.shell.young.hold_the_controls

    def back(self) -> None:
        if len(self.shell.manager.stack) > 1:
            self.shell.manager.pop()
        else:
            self.shell.go.title()

    def draw_menu_frame(self, canvas: Canvas, title: str, back: Callable[[], object] | None = None) -> None:
        """The festival, a heading, the way back and the device's prompts."""
        draw_backdrop(canvas, FESTIVAL, dimmed=True)
        widgets.heading(canvas, title, Box(220, 12, 840, 68))
        self.draw_back_button(canvas, Box(20, 14, 76, 70), action=back)
        self.draw_prompts(canvas)

    def draw_back_button(
        self, canvas: Canvas, box: Box, icon: str = "back", action: Callable[[], object] | None = None
    ) -> None:
        widgets.button(
            canvas,
            Node("back", box, self.say("common.back"), action or self.back, group="back", sound="back"),
            icon,
        )

    def draw_prompts(self, canvas: Canvas) -> None:
        labels = [(Command.CONFIRM, self.say("common.choose")), (Command.BACK, self.say("common.back"))]
        widgets.prompt_strip(canvas, labels)


class Dialog(Screen):
    overlay = True

    @contextmanager
    def plate(self, canvas: Canvas, box: Box, title: str = "") -> Iterator[None]:
        """A panel that drops into place with what is drawn inside."""
        landed = 1 if canvas.look.calm else overshoot(phase(self.age, 0, 0.25))
        with canvas.moved(by=(0, -50 * (1 - landed))):
            widgets.panel(canvas, box)
            canvas.text(title, Box(box.x + 100, box.y + 16, box.width - 200, 62), 40, theme.INK)
            yield


class Celebration(Dialog):
    """Stands beside the board that was won, which stays in view."""

    shade = 0.2

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        beneath = shell.manager.top
        self.box = beneath.celebration_box if isinstance(beneath, Screen) else Screen.celebration_box
