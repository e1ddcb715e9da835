"""What the rest of the program needs to know about a board game."""

from collections.abc import Hashable
from typing import Any, ClassVar

from msgspec import Struct

from ..ai.protocol import Bot, Judge
from ..match import Match
from ..rules import Rules
from ..rules.arena import Board


class TableOptions(Struct, frozen=True):
    seats: int
    starters: tuple[int, ...] = ()
    arrange: bool = False
    board: Board | None = None
    pro_seats: frozenset[int] = frozenset()


class GameKind(Struct, frozen=True):
    """`setting` names its scenery. The last of its `courses` is its own tutorial, which builds on the others.

    `screens` names its package in `scenes/games/`. In a game that `names_starter`, players say who begins.
    One that `fits_half_screen` is played on two boards at once, in a cup with more players than it seats.
    Rules, levels and engines load on first use: the title and many commands never need them.
    """

    id: str
    setting: str
    music: str
    courses: tuple[str, ...]

    screens: ClassVar[str]
    seat_counts: ClassVar[range]
    names_starter: ClassVar[bool] = False
    can_arrange: ClassVar[bool] = False
    has_die: ClassVar[bool] = False
    has_own_boards: ClassVar[bool] = False
    fits_half_screen: ClassVar[bool] = False

    @property
    def course(self) -> str:
        return self.courses[-1]

    def has_rules(self, rules: object) -> bool:
        raise NotImplementedError

    def rules(self, options: TableOptions) -> Rules[Any, Any]:
        raise NotImplementedError

    def bot(self, rules: Any, level: int) -> Bot[Any, Any]:
        raise NotImplementedError

    def judge(self, rules: Any) -> Judge[Any, Any]:
        raise NotImplementedError

    def builtin_board(self) -> Board | None:
        return None

    def turn_of(self, match: Match[Any, Any]) -> Hashable:
        """Stays the same over the decisions that share one turn's clock."""
        return match.revision

    def is_reviewed(self, action: object) -> bool:
        return True

    def is_move(self, action: object) -> bool:
        """Whether it changes the board, and so makes a picture."""
        return self.is_reviewed(action)
