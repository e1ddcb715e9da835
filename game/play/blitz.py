"""A round of Blitz: the match, and the running clock that the rules hear about at each move."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from itertools import chain
from typing import Annotated

from msgspec import Meta, Struct

from ..catalog import builtin_board
from ..match import Match, SeededLuck, derive_seed
from ..rules.arena import VARIANTS, Board
from ..rules.arena.sums import DIGITS
from ..rules.blitz import Action, BlitzRules, BlitzState, Wait
from ..rules.blitz.state import SECOND

_PRODUCTS = frozenset(left * right for left in DIGITS for right in DIGITS)


def daily_seed(day: date, arena: str) -> int:
    """The same on every computer, so that relatives far apart can compare their scores."""
    return derive_seed("blitz", day.isoformat(), arena)


class BlitzRecord(Struct, frozen=True):
    """`clock` is the milliseconds that have passed since the last step."""

    arena: str
    seed: int
    day: date | None
    steps: tuple[str, ...]
    clock: Annotated[int, Meta(ge=0, le=3600 * SECOND)]
    board: Board | None = None

    def __post_init__(self) -> None:
        if self.arena not in VARIANTS or VARIANTS[self.arena].house:
            raise ValueError(f"unknown arena {self.arena!r}")
        if self.board and not (self.arena == "100" and _PRODUCTS.issuperset(chain(*self.board.numbers))):
            raise ValueError("dealing would never end on this board")


class BlitzRound:
    """`day` is set for the daily round, and `board` for a round on an assignment's times tables.

    `listeners` are called at each move, at a pause and at the end.
    """

    def __init__(
        self,
        arena: str,
        seed: int,
        day: date | None = None,
        steps: Iterable[str] = (),
        board: Board | None = None,
    ) -> None:
        self.arena = arena
        self.seed = seed
        self.day = day
        self.board = board
        self.listeners: list[Callable[[], None]] = []
        self.rules = BlitzRules(VARIANTS[arena], board or builtin_board(arena))
        self.match: Match[BlitzState, Action] = Match(self.rules, SeededLuck(seed), replay=steps)
        # A step for every frame would make a round's history thousands of steps long.
        self._unreported = 0.0

    @classmethod
    def daily(cls, arena: str, day: date) -> "BlitzRound":
        return cls(arena, daily_seed(day, arena), day)

    @classmethod
    def from_record(cls, record: BlitzRecord) -> "BlitzRound":
        """Raises `ValueError` if it does not replay."""
        played = cls(record.arena, record.seed, record.day, record.steps, record.board)
        played.run(record.clock / SECOND)
        return played

    def record(self) -> BlitzRecord:
        clock = 0 if self.is_over else int(self._unreported * SECOND)
        return BlitzRecord(self.arena, self.seed, self.day, tuple(self.match.notation()), clock, self.board)

    @property
    def state(self) -> BlitzState:
        return self.match.state

    @property
    def is_over(self) -> bool:
        return self.match.outcome is not None

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.state.time_left / SECOND - self._unreported)

    @property
    def quick_seconds_left(self) -> float:
        return max(0.0, self.state.quick_time_left / SECOND - self._unreported)

    def run(self, seconds: float) -> None:
        self._unreported += seconds
        if not self.is_over and not self.seconds_left:
            self.match.play(0, Wait(self.state.time_left))
            self._changed()

    def pause(self) -> None:
        """Call it whenever the clock stops, so that the round goes on with the time that it has left."""
        self._changed()

    def play(self, action: Action) -> Sequence[object]:
        """Returns the move's events. Raises `IllegalAction`."""
        if passed := int(self._unreported * SECOND):
            self.match.play(0, Wait(passed))
            self._unreported -= passed / SECOND
        index = len(self.match.steps)
        self.match.play(0, action)
        self._changed()
        return self.match.steps[index].events

    def _changed(self) -> None:
        for listener in self.listeners:
            listener()
