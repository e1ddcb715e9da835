"""Everything that is chosen before a game begins."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..catalog import EINSTEIN, GAMES, builtin_board, seat_counts
from ..rules import Finished, Rules
from ..rules.arena import VARIANTS, ArenaRules, Board
from ..rules.einstein import EinsteinRules
from ..rules.house import Challenge
from .seats import Seat, check_line_up


class Setup(Struct, frozen=True):
    """`starters` may begin; in an arena, several or none draw for it. `board` None is the built-in one.

    `board_file` is where a board's own scenery came from. The game does not depend on that file.
    """

    game: str
    seats: tuple[Seat, ...]
    starters: tuple[int, ...] = ()
    arrange: bool = False
    board: Board | None = None
    board_file: Annotated[str, Meta(pattern=r"^[^\x00]*$")] = ""

    def __post_init__(self) -> None:
        if self.game not in GAMES:
            raise ValueError(f"unknown game {self.game!r}")
        check_line_up(self.seats)
        if len(self.seats) not in seat_counts(self.game):
            raise ValueError(f"{self.game} is not for {len(self.seats)} players")
        if sorted(self.starters) != sorted(set(self.starters) & set(range(len(self.seats)))):
            raise ValueError("a starter is not at the table")

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_human]

    def with_board(self) -> "Setup":
        """With the board spelled out, so that a save outlives changes to the built-in ones."""
        return self if self.game == EINSTEIN or self.board else replace(self, board=builtin_board(self.game))

    def rules(self) -> Rules[Any, Any]:
        if self.game == EINSTEIN:
            return EinsteinRules(self.starters[0] if self.starters else 0, self.arrange)
        pros = frozenset(index for index, seat in enumerate(self.seats) if seat.challenge is Challenge.PRO)
        board = self.board or builtin_board(self.game)
        return ArenaRules(VARIANTS[self.game], board, len(self.seats), self.starters, pros)

    def rematch(self, outcome: Finished) -> "Setup":
        return replace(self, starters=outcome.losers)
