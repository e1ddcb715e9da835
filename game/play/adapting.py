"""The opponent that adapts: a rating that climbs when the person wins and drops when they lose."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ..ai.protocol import LEVELS
from ..rules import Finished
from .seats import Seat, computer
from .setup import Setup

FIRST_RATING = 1.4
# The rating stands still when 0.45 × wins equals 0.55 × losses, that is at 55% wins.
_AFTER_WIN, _AFTER_LOSS = 0.45, -0.55


def level_for(rating: float) -> int:
    return min(max(round(rating), LEVELS[0]), LEVELS[-1])


def next_rating(rating: float, won: bool) -> float:
    return round(min(max(rating + (_AFTER_WIN if won else _AFTER_LOSS), LEVELS[0]), LEVELS[-1]), 2)


def adapted(
    setup: Setup, ratings: Mapping[str, float], keep_faces: bool = False, beside: Sequence[Seat] = ()
) -> Setup:
    """With every adapting seat set to the level that these people have reached in this game.

    A cup needs `keep_faces`, as its standings know each player by one animal.
    No face is taken from the players `beside` this table.
    """
    level, seats = level_for(_rating(setup, ratings)), list(setup.seats)
    for index, seat in enumerate(seats):
        if seat.adapts and seat.level != level:
            successor = computer(level, [*seats[:index], *seats[index + 1 :], *beside], adapts=True)
            seats[index] = replace(seat, level=level) if keep_faces else successor
    return replace(setup, seats=tuple(seats))


def ratings_after(setup: Setup, outcome: Finished, ratings: Mapping[str, float]) -> dict[str, float]:
    people = [outcome.places[index] for index in setup.humans]
    adapting = [place for place, seat in zip(outcome.places, setup.seats, strict=True) if seat.adapts]
    if not people or not adapting or min(people) == min(adapting):
        return dict(ratings)
    rating = next_rating(_rating(setup, ratings), won=min(people) < min(adapting))
    return {**ratings, _key(setup): rating}


def _rating(setup: Setup, ratings: Mapping[str, float]) -> float:
    """A child goes on from their animal's, which is all that the first release kept."""
    return ratings.get(_key(setup), ratings.get(_key(setup, by_child=False), FIRST_RATING))


def _key(setup: Setup, by_child: bool = True) -> str:
    people = (setup.seats[index] for index in setup.humans)
    return " ".join([setup.game, *sorted((by_child and seat.profile) or seat.character for seat in people)])
