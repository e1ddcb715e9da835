"""The day's three tasks. They ask for finishing, never for winning, and no day depends on another."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from ..catalog import EINSTEIN
from ..play.own_game import arena_for
from ..rules.party_games import PARTY_GAMES

SUMS_SECONDS = 180
_DAYS_BETWEEN_EINSTEINS = 4


class Errand(StrEnum):
    """Any game of the kind counts, however the child got to it."""

    SUMS = "sums"
    BOARD = "board"
    ARCADE = "arcade"


class DailyTask(NamedTuple):
    """`game` is the one that is offered for it."""

    errand: Errand
    game: str = ""


def tasks_of(
    day: int, year: int | None, own_game: str, assigned_arena: str | None = None
) -> tuple[DailyTask, ...]:
    """`day` is the date's ordinal. Without a year, the child's own game tells their level."""
    board = own_game if year is None else arena_for(year)
    if year and day % _DAYS_BETWEEN_EINSTEINS == 0:
        board = EINSTEIN
    arcade = PARTY_GAMES[day % len(PARTY_GAMES)]
    return (
        DailyTask(Errand.SUMS),
        DailyTask(Errand.BOARD, assigned_arena or board),
        DailyTask(Errand.ARCADE, arcade),
    )


class TasksDone(Struct, frozen=True):
    day: int = 0
    done: tuple[Errand, ...] = ()

    def on(self, day: int) -> tuple[Errand, ...]:
        return self.done if day == self.day else ()
