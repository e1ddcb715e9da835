"""A round of Blitz. Moves count at once, and the animation is drawn on top of what follows."""

from collections.abc import Callable, Sequence

from ....input.intents import Command, Intent, Owner, Press, Typed, Unplugged
from ....learning import Question
from ....learning.coach import Feedback
from ....play.blitz import BlitzRound
from ....play.seats import Seat
from ....rules import Cell, IllegalAction
from ....rules.arena import Claim
from ....rules.blitz import Action, Swap, WrongResult
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box
from ....ui.pointing import Pointing
from ....ui.press_guard import Breather, is_press
from ...kit.arena_board import field_id
from ...kit.coach.tutor import Tutor
from ...kit.message import Message, draw_message, refusal_message
from ...kit.screen import Screen
from ...kit.shell import Shell
from ...kit.station.layout import BESIDE_BOARD
from ...kit.station.station import AnswerStation
from .move_effects import MoveEffect
from .pace import Pace
from .rack import Rack, slots_in
from .view import RoundView

_PAUSE_BOX = Box(728, 638, 76, 68)
_SWAP_BOX = Box(1060, 638, 206, 68)
_FRESH_SECONDS = 0.3
_PUZZLED_SECONDS = 20.0


class BlitzScene(Screen):
    """`on_end` is called as time runs out, and `on_done` when the player has seen that."""

    has_clock = True
    breather = Breather(0.4)

    def __init__(
        self,
        shell: Shell,
        seat: Seat,
        tutor: Tutor,
        played: BlitzRound,
        to_beat: int,
        *,
        on_miss: Callable[[Question], None],
        on_pause: Callable[[], None],
        on_end: Callable[[], None],
        on_done: Callable[[], None],
    ) -> None:
        super().__init__(shell, [seat])
        self.round = played
        self.pace = Pace(played, self.audio)
        self.music = self.pace.track
        self.rack = Rack(played.state.hand.held)
        self.station = AnswerStation(
            self, BESIDE_BOARD, None, tutor, self._refuse, self._answered, self._find_field
        )
        self.station.deal(self.round.rules.variant, self.rack.tiles)
        self.message: Message | None = None
        self._on_miss, self._on_pause, self._on_end, self._on_done = on_miss, on_pause, on_end, on_done
        self.station.tutor.begin(played.state.hand)
        self._view = RoundView(self.say, seat, played, to_beat, self.station)
        self._seat = seat
        self._since_deal = 0.0

    @property
    def busy(self) -> bool:
        return True

    def first_focus(self, owner: Owner) -> str:
        return "tile:0"

    def cursor_colour(self, owner: Owner) -> str | None:
        return theme.ORANGE if self.pace.is_running else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        was_over, was_running = self.pace.has_ended, self.pace.is_running
        self.pace.update(seconds)
        if self.pace.is_running and not was_running:
            self.focus("tile:0")
        self.music = self.pace.track
        self.station.update(seconds)
        self._since_deal += seconds if self.pace.is_running else 0
        self._view.update(seconds)
        if self.pace.has_ended and not was_over:
            self._on_end()
        elif self.pace.is_done:
            self._on_done()

    def leave(self) -> None:
        if not self.round.is_over:
            self.round.pause()

    def on_away(self) -> None:
        if not self.round.is_over:
            self._on_pause()

    # Input

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        if self.round.is_over:
            return False
        if isinstance(intent, Unplugged):
            if intent.device == self.device:
                self._on_pause()
            return False
        if self.pace.is_running or (node and node.id == "pause" and not _confirms(intent)):
            return True
        if is_press(intent) or isinstance(intent, Typed):
            # The tiles were hidden, so the press cannot have meant one.
            self.device = intent.device
            self.pace.countdown.skip()
            self.focus("tile:0")
        return False

    def receive(self, intent: Intent, node: Node | None) -> None:
        if not self.station.intercepts(intent):
            super().receive(intent, node)

    def _find_field(self, number: int, tiles: int) -> str | None:
        return next(map(field_id, self.round.rules.best_cells(self.round.state, number)), None)

    def activate(self, node: Node) -> None:
        self.message = None
        super().activate(node)

    def back(self) -> None:
        self.message = None
        if not self.station.back():
            self._on_pause()

    def on_text(self, typed: Typed) -> None:
        shown, self.message = self.message, None
        if not self.station.type(typed):
            self.message = shown

    def _refuse(self, refusal: IllegalAction) -> None:
        self.audio.play("refuse")
        self.message = refusal_message(self.say, refusal, self.age)
        self.shell.speak(self.message.text)

    def _answered(self, feedback: Feedback) -> None:
        """The coach keeps quiet until the round is over."""
        if feedback.right:
            return
        self._on_miss(feedback.attempt.question)
        self._play(WrongResult(self.station.builder.draft.term, feedback.attempt.given))

    def _press_field(self, cell: Cell) -> None:
        try:
            self._claim(cell)
        except IllegalAction as refusal:
            self._refuse(refusal)

    def _claim(self, cell: Cell) -> None:
        if cell in self.round.state.chips:
            raise IllegalAction("field_taken")
        draft, number = self.station.builder.draft, self.round.rules.board.number_at(cell)
        claim, asked = Claim(cell, draft.term), self.station.question
        self.station.choose(number)
        # A wrong answer to an open line has been charged already.
        if (asked and asked.answer != number) or not self._play(claim).scored:
            raise IllegalAction("wrong_result", number=number)
        self._deal(slots_in(draft))

    def _swap(self) -> None:
        self._play(Swap())
        self._deal(set(range(len(self.rack.tiles))))

    def _play(self, action: Action) -> MoveEffect:
        effect = MoveEffect.of(self.round.play(action))
        self._view.effects_shown.append(effect)
        for sound in effect.sounds():
            self.audio.play(sound)
        return effect

    def _deal(self, emptied: set[int]) -> None:
        self.rack.refill(self.round.state.hand.held, emptied)
        self.station.deal(self.round.rules.variant, self.rack.tiles)
        self.station.tutor.begin(self.round.state.hand)
        self._since_deal = 0.0
        self.shell.manager.guard.renew()
        self.focus("tiles")

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        paused = self.shell.manager.top is not self
        self._view.draw_setting(canvas, paused)
        if self.pace.is_running and not paused:
            self._draw_play(canvas)
        else:
            self._view.draw_waiting(canvas, self.pace, paused)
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
        self._view.draw_points(canvas)

    def is_young(self, owner: Owner) -> bool:
        return self.shell.young.includes(self._seat)

    def pointings(self) -> Sequence[Pointing]:
        if not self.pace.is_running:
            return ()
        return [Pointing(("swap",), after=0)] if self._is_puzzled else self.station.pointings()

    def _draw_play(self, canvas: Canvas) -> None:
        board = self._view.board(canvas)
        self.station.draw(canvas, self.rack.fresh if self._since_deal < _FRESH_SECONDS else ())
        draw_message(
            canvas,
            self.message or self._prompt(),
            self.station.layout.prompt,
            self.age,
            23,
        )
        canvas.nodes += board.field_nodes(self._press_field)
        self._view.draw_fields(canvas)
        swap = Node(
            "swap",
            _SWAP_BOX,
            self.say("arena.swap"),
            self._swap,
            group="controls",
            shortcut=Command.UNDO,
            sound="swap",
        )
        with canvas.moved(by=(0, -6 * abs(canvas.wave(4)) * self._is_puzzled)):
            widgets.button(canvas, swap, "swap", theme.GOLD if self._is_puzzled else theme.VIOLET)

    @property
    def _is_puzzled(self) -> bool:
        return self._since_deal > _PUZZLED_SECONDS and not self.station.builder.draft.left

    def _prompt(self) -> Message:
        if self._is_puzzled:
            return Message(self.say("blitz.try_swapping"), "swap")
        return self.station.prompt()


def _confirms(intent: Intent) -> bool:
    """In the countdown the hidden cursor rests on the only button, pause. Confirming does not mean that."""
    return isinstance(intent, Press) and intent.command is Command.CONFIRM
