"""A round of Blitz. Moves count at once, and the animation is drawn on top of what follows."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil

from ...input.intents import Command, Intent, Typed, Unplugged
from ...level_files import builtin_level
from ...play.blitz import Round
from ...play.seats import Seat
from ...rules import Cell, IllegalAction
from ...rules.arena import Claim
from ...rules.blitz import Action, Swap, WrongResult, scoring
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Box, around
from ...ui.scene import is_press
from .. import figures
from ..arena import keypad, narration
from ..arena.board_view import ArenaBoardView
from ..arena.desk import PROMPT_BOX, SUM_BOX, Desk, draw_desk_plates
from ..arena.draft import Line
from ..arena.scene import field_id
from ..base import Screen
from ..services import Services
from ..table.message import Message, draw_message
from . import hud, moments
from .banner import draw_banner
from .moments import Moment
from .pace import Pace
from .rack import Rack, slots_in

_PAUSE_BOX = Box(728, 638, 76, 68)
_SWAP_BOX = Box(1060, 638, 206, 68)
_FRESH_SECONDS = 0.3
_PUZZLED_SECONDS = 20.0
_PUZZLED_MISSES = 3


class BlitzScene(Screen):
    """`on_end` is called as time runs out, and `on_done` when the player has seen that."""

    deaf_seconds = 0.4

    def __init__(
        self,
        services: Services,
        seat: Seat,
        played: Round,
        to_beat: int,
        *,
        on_pause: Callable[[], None],
        on_end: Callable[[], None],
        on_done: Callable[[], None],
    ) -> None:
        super().__init__(services)
        self.round = played
        self.pace = Pace(played, self.audio)
        self.music = self.pace.track
        self.rack = Rack(played.state.hand.held)
        self.desk = Desk(self, played.rules.variant, self._refuse, self._answered)
        self.desk.deal(self.rack.tiles)
        self.message: Message | None = None
        self._seat, self._to_beat = seat, to_beat
        self._on_pause, self._on_end, self._on_done = on_pause, on_end, on_done
        self._scenery = builtin_level(played.arena).scenery.fitted_to(played.rules.area)
        self._moments: list[Moment] = []
        self._since_deal = 0.0
        self._named: int | None = None

    @property
    def busy(self) -> bool:
        return True

    def first_focus(self, owner: Hashable) -> str:
        return "tile:0"

    def cursor_colour(self, owner: Hashable) -> str | None:
        return theme.ORANGE if self.pace.is_running else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        was_over = self.pace.has_ended
        self.pace.update(seconds)
        self.music = self.pace.track
        self._since_deal += seconds if self.pace.is_running else 0
        for moment in self._moments:
            moment.age += seconds
        self._moments = [moment for moment in self._moments if moment.age < moments.MOMENT_SECONDS]
        if self.pace.has_ended and not was_over:
            self._on_end()
        elif self.pace.is_done:
            self._on_done()

    # Input

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        if self.round.is_over:
            return False
        if isinstance(intent, Unplugged):
            if intent.device == self.device:
                self._on_pause()
            return False
        if not super().prepare_for(intent, node):
            return False
        if self.pace.is_running or (node and node.id == "pause" and self._is_meant(intent)):
            return True
        if is_press(intent) or isinstance(intent, Typed):
            # The tiles were hidden, so the press cannot have meant one.
            self.device = intent.device
            self.pace.skip_countdown()
            self.focus("tile:0")
        return False

    @staticmethod
    def _is_meant(intent: Intent) -> bool:
        """During the countdown the hidden cursor rests on the pause button, as there is no other."""
        return getattr(intent, "command", None) is not Command.CONFIRM

    def receive(self, intent: Intent, node: Node | None) -> None:
        super().receive(intent, node)
        # A child who has entered a result has named the field, so the cursor may go there.
        named, self._named = self._named, None
        rules, state = self.round.rules, self.round.state
        cells = [cell for cell in rules.free_cells(state) if rules.board.number_at(cell) == named]
        if cells and not self.desk.builder.draft.operation:
            self.focus(field_id(max(cells, key=lambda cell: max(map(len, rules.runs_with(state, cell))))))

    def activate(self, node: Node) -> None:
        self.message = None
        super().activate(node)

    def back(self) -> None:
        self.message = None
        if not self.desk.back():
            self._on_pause()

    def on_text(self, character: str) -> None:
        shown, self.message = self.message, None
        if not self.desk.type(character):
            self.message = shown

    def _refuse(self, refusal: IllegalAction) -> None:
        self.audio.play("refuse")
        self.message = Message(self.say(f"refusal.{refusal.code}", **refusal.details), "question", self.age)

    def _answered(self, line: Line, answer: int) -> None:
        if answer == line.result:
            self._named = answer
        else:
            self._play(WrongResult(line.outcome.term, answer))

    def _press_field(self, cell: Cell) -> None:
        draft = self.desk.builder.draft
        try:
            if cell in self.round.state.chips:
                raise IllegalAction("field_taken")
            moment = self._play(Claim(cell, draft.term))
            if moment.missed:
                raise IllegalAction("wrong_result", number=moment.missed.number)
        except IllegalAction as refusal:
            self._refuse(refusal)
        else:
            self._deal(slots_in(draft))

    def _swap(self) -> None:
        self._play(Swap())
        self._deal(set(range(len(self.rack.tiles))))

    def _play(self, action: Action) -> Moment:
        moment = Moment.of(self.round.play(action))
        self._moments.append(moment)
        for sound in moment.sounds():
            self.audio.play(sound)
        return moment

    def _deal(self, emptied: set[int]) -> None:
        self.rack.refill(self.round.state.hand.held, emptied)
        self.desk.deal(self.rack.tiles)
        self._since_deal = 0.0
        self.focus("tiles")

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        rules, paused = self.round.rules, self.services.manager.top is not self
        board = ArenaBoardView(canvas, self._scenery, rules.board, rules.area, [self._seat])
        cheering = not self.pace.is_running or any(moment.burst for moment in self._moments)
        board.draw_floor("cheer" if cheering and not paused else "idle")
        self._draw_gauges(canvas)
        draw_desk_plates(canvas, theme.SEAT_COLOURS[0])
        if self.pace.is_running and not paused:
            self._draw_play(canvas, board)
        else:
            self._draw_waiting(canvas, board, paused)
        pause = Node(
            "pause",
            _PAUSE_BOX,
            self.say("table.pause"),
            self._on_pause,
            group="controls",
            shortcut=Command.PAUSE,
        )
        widgets.button(canvas, pause, "pause")

    def draw_above_cursor(self, canvas: Canvas) -> None:
        rules = self.round.rules
        board = ArenaBoardView(canvas, self._scenery, rules.board, rules.area, [self._seat])
        for moment in self._moments:
            moments.draw_points(canvas, board, moment, hud.SCORE_BOX.center)
        idle = self._since_deal > _PUZZLED_SECONDS and not self.desk.builder.draft.left
        missing = self.round.state.misses >= _PUZZLED_MISSES and self.message is not None
        if self.pace.is_running and (idle or missing):
            widgets.pointing_hand(canvas, (_SWAP_BOX.x + 40, _SWAP_BOX.y + 14), 70, from_above=True)

    def _draw_gauges(self, canvas: Canvas) -> None:
        state, gains = self.round.state, [moment for moment in self._moments if moment.scored]
        delay = 0 if canvas.look.calm else moments.POINTS_ARRIVE
        points = state.points - sum(moment.points for moment in gains if moment.age < delay)
        since_gain = min((moment.age - delay for moment in gains if moment.age >= delay), default=1)
        change = next((moment.seconds for moment in reversed(self._moments) if moment.seconds), 0)
        hud.draw_clock(canvas, self.say, self.round.seconds_left, change)
        hud.draw_score(
            canvas, points, self._to_beat, since_gain, self._seat.figure, "cheer" if gains else "idle"
        )
        hud.draw_combo(canvas, self.say, scoring.combo(state), gains[-1].age if gains and state.streak else 1)
        hud.draw_quick(canvas, self.say, self.round.quick_seconds_left)

    def _draw_play(self, canvas: Canvas, board: ArenaBoardView) -> None:
        self.desk.draw(canvas, self.rack.fresh if self._since_deal < _FRESH_SECONDS else ())
        draw_message(
            canvas,
            self.message or narration.next_press(self.say, self.desk.builder),
            PROMPT_BOX,
            self.age,
            23,
        )
        for cell in self.round.rules.fields:
            label, press = str(self.round.rules.board.number_at(cell)), partial(self._press_field, cell)
            canvas.nodes.append(
                Node(field_id(cell), board.box(cell), label, press, group="board", sound=None)
            )
        landing = [
            moment.scored.cell
            for moment in self._moments
            if moment.scored and moment.age < moments.LANDING_SECONDS and not canvas.look.calm
        ]
        board.draw_fields(dict.fromkeys(self.round.state.chips, 0), hidden=landing)
        for moment in self._moments:
            moments.draw_chips(canvas, board, moment)
        swap = Node(
            "swap",
            _SWAP_BOX,
            self.say("arena.swap"),
            self._swap,
            group="controls",
            shortcut=Command.UNDO,
            sound="swap",
        )
        widgets.button(canvas, swap, "swap", theme.TEAL)

    def _draw_waiting(self, canvas: Canvas, board: ArenaBoardView, paused: bool) -> None:
        """No number shows while the clock stands still."""
        for cell in () if paused else self.round.state.chips:
            board.draw_chip(cell, 0, "cheer")
        figures.animal(
            canvas, self._seat.figure, around(SUM_BOX.center, 200), "cheer" if self.round.is_over else "idle"
        )
        for box in keypad.slot_boxes(len(self.rack.tiles)):
            figures.number_plate(canvas, box, "", theme.LILAC)
        if paused:
            return
        if self.round.is_over:
            draw_banner(canvas, self.say("blitz.time_up"), self.pace.seconds_over)
        else:
            draw_message(canvas, Message(self.say("blitz.get_ready"), "flag"), PROMPT_BOX, self.age, 23)
            draw_banner(
                canvas, str(ceil(self.pace.countdown)), ceil(self.pace.countdown) - self.pace.countdown
            )
