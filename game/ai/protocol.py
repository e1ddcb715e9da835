"""What the game asks of a computer player, and of the judge behind hints and reviews."""

from collections.abc import Mapping
from random import Random
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

LEVELS = range(1, 6)

Action = TypeVar("Action")
State_contra = TypeVar("State_contra", contravariant=True)
Action_co = TypeVar("Action_co", covariant=True)


class Bot(Protocol[State_contra, Action_co]):
    def choose(self, state: State_contra, rng: Random) -> Action_co:
        """A legal action for the seat that is to decide. `rng` serves only the bot's own slips."""


class Reason(Struct, frozen=True):
    """One plain line, as a message key and the values for its placeholders.

    In a placeholder named `sum`, the signs `+ - * /` are printed as the language writes them.
    """

    key: str
    values: Mapping[str, int | str] = {}


class Advice(Struct, Generic[Action], frozen=True):
    """The best action and why: "The 4 can reach the corner"."""

    action: Action
    reason: Reason


class Verdict(Struct, Generic[Action], frozen=True):
    """How a played action compares with the best one. Both figures are winning chances, from 0 to 1.

    If it was `as_good`, `best` is the played action, `reason` says what was good about it, and `merit`
    is its lead over the mean choice. Otherwise `reason` says what `best` would have done: "The 4 could
    have reached the corner".
    """

    best: Action
    reason: Reason
    as_good: bool
    loss: float
    merit: float


class Judge(Protocol[State_contra, Action]):
    def advise(self, state: State_contra) -> Advice[Action]: ...

    def judge(self, state: State_contra, played: Action) -> Verdict[Action]: ...

    def chance(self, state: State_contra) -> float | None:
        """The first seat's winning chance, where the judge can tell it."""
