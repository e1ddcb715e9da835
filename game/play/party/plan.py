"""What is settled before a round begins."""

from enum import StrEnum

from msgspec import Struct

from ...level_files.party import GAME_OF_LAYOUT, LAYOUTS, BoardLevel, TrackLevel, builtin_layout
from ...rules.party_games import DRAGON, RACE, RUSH
from ...rules.race import Ghost
from ..seats import MAX_SEATS, Seat
from .pace import UsualPace

__all__ = ["DRAGON", "RACE", "RUSH", "DragonSetting", "PartySettings", "RoundPlan"]

# The seconds from knowing an answer to giving it.
_WALKS = {RUSH: 0.75, DRAGON: 0.9, RACE: 0.37}


class DragonSetting(StrEnum):
    SLEEPY = "sleepy"
    HUNGRY = "hungry"
    FURIOUS = "furious"


class PartySettings(Struct, frozen=True):
    """Unless `levelled`, all get the youngest player's questions and the same points for them.

    With `teams`, four play Rush as seats 0 and 2 against 1 and 3.
    """

    levelled: bool = True
    teams: bool = False
    dragon: DragonSetting = DragonSetting.HUNGRY


class RoundPlan(Struct, frozen=True):
    """`layout` names one of the built-in maps, and so the game. `paces` has one for each seat.

    A computer's pace is not used. Only a race has a `ghost`. A `practice` try counts nowhere, and ends as
    soon as every person has had one answer right.
    """

    layout: str
    seats: tuple[Seat, ...]
    paces: tuple[UsualPace, ...]
    seed: int
    settings: PartySettings = PartySettings()
    ghost: Ghost | None = None
    practice: bool = False

    def __post_init__(self) -> None:
        if self.layout not in GAME_OF_LAYOUT:
            raise ValueError(f"unknown layout {self.layout!r}")
        check_table(self.seats, self.paces)

    @property
    def game(self) -> str:
        return GAME_OF_LAYOUT[self.layout]

    @property
    def level(self) -> BoardLevel | TrackLevel:
        return builtin_layout(self.layout)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.is_human)

    @property
    def in_teams(self) -> bool:
        return self.settings.teams and self.game == RUSH and len(self.seats) == MAX_SEATS

    @property
    def walk(self) -> float:
        return _WALKS[self.game]


def check_table(seats: tuple[Seat, ...], paces: tuple[UsualPace, ...]) -> None:
    if not 1 <= len(seats) <= MAX_SEATS or len(paces) != len(seats):
        raise ValueError("a party has one to four seats, each with a pace")
    if len({seat.character for seat in seats}) < len(seats):
        raise ValueError("two seats have the same character")


def layouts_for(game: str, seats: int) -> tuple[str, ...]:
    """Four lanes are too narrow to read once more than two strips share the screen."""

    def fits(level: BoardLevel | TrackLevel) -> bool:
        return isinstance(level, BoardLevel) or level.track.lanes == 3 or seats <= 2

    return tuple(name for name in LAYOUTS[game] if fits(builtin_layout(name)))
