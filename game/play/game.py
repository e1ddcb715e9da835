"""A match together with its players, and the record from which it can be replayed."""

from random import Random
from typing import Any

from msgspec import Struct

from ..match import Luck, Match, SeededLuck, derive_seed
from ..rules import Finished
from .searches import choose
from .setup import Setup
from .thinker import Job, Search


class Record(Struct, frozen=True):
    """`hints` lists the seat of every hint taken. A game is `assisted` once a move was taken back."""

    setup: Setup
    seed: int
    steps: tuple[str, ...] = ()
    hints: tuple[int, ...] = ()
    assisted: bool = False


class Game:
    """Raises `ValueError` if the record does not replay. `luck` and `start` serve staged positions."""

    def __init__(self, record: Record, luck: Luck | None = None, start: object = None) -> None:
        self.setup = record.setup.with_board()
        self.seed = record.seed
        self.hints = list(record.hints)
        self.assisted = record.assisted
        self.match: Match[Any, Any] = Match(
            self.setup.rules(), luck or SeededLuck(self.seed), start, record.steps
        )

    def record(self) -> Record:
        return Record(self.setup, self.seed, tuple(self.match.notation()), tuple(self.hints), self.assisted)

    @property
    def human_to_act(self) -> int | None:
        seat = self.match.seat_to_act
        return seat if seat in self.setup.humans else None

    @property
    def last_human_to_decide(self) -> int | None:
        humans = self.setup.humans
        return next((step.seat for step in reversed(self.match.steps) if step.seat in humans), None)

    def undo(self) -> None:
        if self.last_human_to_decide is not None:
            self.assisted = True
            self.match.undo(self.setup.humans)

    def hints_left(self, seat: int) -> int | None:
        """None if they are free."""
        allowance = self.setup.seats[seat].challenge.hint_allowance(len(self.setup.humans))
        return None if allowance is None else max(0, allowance - self.hints.count(seat))

    def take_hint(self, seat: int) -> None:
        self.hints.append(seat)
        for listener in self.match.listeners:
            listener()

    def computer_job(self, level: int) -> Job[Any]:
        """Thinks about the present position. It gets a seed of its own and cannot foresee the draws."""
        rules, state = self.match.rules, self.match.state
        rng = Random(derive_seed(self.seed, "bot", len(self.match.steps)))
        return Search(choose, rules, level, state, rng)

    def play_out(self) -> Finished:
        """Lets the computers finish the game at once. A person's seat is played at the lowest level."""
        while (seat := self.match.seat_to_act) is not None:
            self.match.play(seat, self.computer_job(self.setup.seats[seat].level or 1)())
        assert self.match.outcome is not None
        return self.match.outcome
