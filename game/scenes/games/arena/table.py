"""What all the arenas' tables share: the board, the cards, and how everybody takes what happens."""

from collections.abc import Iterable

from ....level_files import Scenery
from ....match import Step
from ....play.game import Game
from ....rules import Cell
from ....rules.arena import (
    Action,
    ArenaRules,
    BonusEarned,
    Claim,
    Eliminated,
    Passed,
    RowCompleted,
    Table,
)
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import phase
from ....ui.focus import Node
from ....ui.geometry import Box
from ....ui.preloader import Preloader
from ....ui.timeline import Beat
from ...kit.arena_board import ArenaBoardView
from ...kit.bubbles import Feeling
from ...kit.message import Message
from ...kit.player_cards import CARDS_BOX
from ...kit.shell import Shell
from ...table.mode import TableMode
from ...table.scene import TableScene
from ...table.tools import TableTools
from . import animations, cards, narration
from .beats import Claiming, Laying, beats_for

_CONTROLS_BOX = Box(728, 638, 224, 68)
_KEYS_BOX = Box(962, 638, 100, 68)
_END_TURN_BOX = Box(1072, 638, 194, 68)


class ArenaTable(TableScene[Table]):
    """A subclass is the place beside the board where a sum is laid."""

    def __init__(
        self, shell: Shell, tools: TableTools, game: Game, mode: TableMode, scenery: Scenery
    ) -> None:
        super().__init__(shell, tools, game, mode)
        assert isinstance(game.match.rules, ArenaRules)
        self.rules = game.match.rules
        self._scenery = scenery.fitted_to(self.rules.area)
        self._field_nodes: tuple[tuple[int, int], list[Node]] = (0, 0), []

    def press_field(self, cell: Cell) -> None:
        raise NotImplementedError

    def end_turn(self) -> None:
        raise NotImplementedError

    def draw_side(self, canvas: Canvas, colour: str) -> None:
        raise NotImplementedError

    def mark_fields(self, canvas: Canvas, board: ArenaBoardView) -> None:
        """While a person is to move."""
        if self.hints.advice and isinstance(self.hints.advice.action, Claim):
            board.recommend(self.hints.advice.action.cell)

    @property
    def offers_to_end_turn(self) -> bool:
        return self.mode.has_controls and not isinstance(self.playback.cue, RowCompleted)

    def beats_for(self, step: Step[Table, Action]) -> Iterable[Beat[Table]]:
        return beats_for(
            step, self.rules.variant, step.seat is not None and not self.seats[step.seat].is_human
        )

    def seat_shown(self) -> int:
        return self.playback.shown.mover

    def begin_decision(self) -> None:
        self._preloader = Preloader()

    def mood_of(self, seat: int) -> str:
        own = seat == self.seat_shown()
        match self.playback.cue:
            case RowCompleted():
                return "cheer" if own else self.mood_of_loser(seat)
            case Claiming() | BonusEarned() if own:
                return "cheer"
            case Eliminated() if own:
                return self.mood_of_loser(seat)
            case Passed() if own:
                return "shrug"
            case Laying() if own:
                return "think"
        return super().mood_of(seat)

    def feeling_of(self, seat: int) -> Feeling | None:
        own = seat == self.seat_shown()
        match self.playback.cue:
            case RowCompleted():
                return Feeling.GLOAT if own else Feeling.DESPAIR
            case Claiming(_, chip) if chip.run >= self.rules.variant.row_length - 1:
                return Feeling.GLOAT if own else Feeling.DESPAIR
            case Passed() | Eliminated() if own:
                return Feeling.DESPAIR
        return None

    def narration(self) -> Message:
        playback, name = self.playback, self.name_of(self.seat_shown())
        return narration.narrate(self.say, playback.cue, playback.shown, name, self.rules.variant.row_length)

    def draw(self, canvas: Canvas) -> None:
        rules, cue = self.rules, self.playback.cue
        board = ArenaBoardView.of(canvas, self._scenery, rules, self.seats)
        board.draw_floor(animations.crowd_mood(cue, rules.variant.row_length))
        self.draw_side(canvas, theme.SEAT_COLOURS[self.seat_shown()])
        self._draw_board(canvas, board)
        if self.offers_to_end_turn:
            self._draw_end_turn(canvas)
        self.controls.draw(canvas, _CONTROLS_BOX)
        self.draw_keys(canvas, _KEYS_BOX)
        if isinstance(cue, RowCompleted) and self.playback.beat:
            progress = self.playback.progress
            effects.confetti(canvas, 0.8 + 3 * progress, 1 - phase(progress, 0.85, 1))

    def draw_cards(self, canvas: Canvas) -> None:
        if self.mode.has_banner:
            self.mode.draw_banner(canvas, CARDS_BOX)
        else:
            cards.draw_cards(canvas, self, self.rules.variant)

    def _draw_board(self, canvas: Canvas, board: ArenaBoardView) -> None:
        if self._field_nodes[0] != canvas.size:
            self._field_nodes = canvas.size, board.field_nodes(self.press_field)
        canvas.nodes += self._field_nodes[1]
        if not (isinstance(self.playback.cue, Claiming | RowCompleted) or self.shell.manager.in_transition):
            self._preloader.step(canvas, animations.celebration_pieces(canvas, self, board))
        animations.draw_chips(canvas, self, board)
        if self.person is not None:
            self.mark_fields(canvas, board)

    def _draw_end_turn(self, canvas: Canvas) -> None:
        waiting = self.person is not None
        done = waiting and self.state.claims_made > 0
        label = self.say("common.done" if done else "arena.pass")
        node = Node("end_turn", _END_TURN_BOX, label, self.end_turn, waiting, "end")
        widgets.button(canvas, node, "check" if done else "pass", theme.GREEN if done else theme.VIOLET)
