"""What a match, a bot or a test needs to know about any game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

State = TypeVar("State")
Action = TypeVar("Action")


class NotationError(ValueError):
    """The text is not an action or a position at all."""


class IllegalAction(ValueError):
    """A well-formed action that the rules refuse. `code` selects the message `refusal.CODE`."""

    def __init__(self, code: str, **details: int | str) -> None:
        super().__init__(code.replace("_", " "))
        self.code = code
        self.details = details


@dataclass(frozen=True)
class Decision:
    seat: int


@dataclass(frozen=True)
class Chance(Generic[Action]):
    """Each possible outcome with its weight: a face of the die, or one tile from the supply."""

    outcomes: tuple[tuple[Action, int], ...]


@dataclass(frozen=True)
class Finished:
    """`places` gives each seat's place, from 1. Places may be shared, and first need not be a win."""

    places: tuple[int, ...]
    winner: int | None
    reason: str

    @property
    def losers(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == max(self.places))


class Rules(Protocol[State, Action]):
    def start(self) -> State: ...

    def turn(self, state: State) -> Decision | Chance[Action] | Finished: ...

    def actions(self, state: State) -> Sequence[Action]:
        """The choices of a `Decision`; empty otherwise."""

    def apply(self, state: State, action: Action) -> tuple[State, Sequence[object]]:
        """The next state and the events that led to it. Raises `IllegalAction`."""

    def parse(self, text: str) -> Action:
        """The inverse of `notate`. Raises `NotationError`."""

    def notate(self, action: Action) -> str: ...
