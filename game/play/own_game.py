"""The game that Play offers a child: the one they chose last, or else one that fits their year."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..catalog import GAMES
from ..rules.house import Challenge
from .seats import MAX_SEATS, Seat, computer

_ARENA_OF_YEAR = ("6", "10", "20", "100", "100")
_USUAL_YEAR = 1


def arena_for(year: int | None) -> str:
    return _ARENA_OF_YEAR[min(_USUAL_YEAR if year is None else year, len(_ARENA_OF_YEAR) - 1)]


def pupil_among(seats: tuple[Seat, ...]) -> Seat:
    """Whose tutorials count at this table."""
    return next((seat for seat in seats if seat.is_human), seats[0])


class Rival(Struct, frozen=True):
    level: Annotated[int, Meta(ge=1, le=5)] = 1
    adapts: bool = False


class OwnGame(Struct, frozen=True):
    """Other people are left out, as they may not be there next time. `introduced` lists the tutorials met.

    `chosen` is the Unix time of the last change, by which two computers agree on one set-up.
    """

    game: str = ""
    rivals: Annotated[tuple[Rival, ...], Meta(max_length=MAX_SEATS - 1)] = ()
    challenge: Challenge = Challenge.NORMAL
    clock: Annotated[int, Meta(ge=0, le=3600)] = 0
    roll: bool | None = None
    introduced: tuple[str, ...] | None = None
    chosen: int = 0

    def game_for(self, year: int | None) -> str:
        return self.game if self.game in GAMES else arena_for(year)

    def line_up(self, player: Seat) -> tuple[Seat, ...]:
        seats = [replace(player, challenge=self.challenge, clock=self.clock)]
        for rival in self.rivals or (Rival(),):
            seats.append(computer(rival.level, seats, rival.adapts))
        return tuple(seats)

    def after(self, game: str, own: Seat, seats: tuple[Seat, ...]) -> "OwnGame":
        rivals = tuple(Rival(seat.level, seat.adapts) for seat in seats if seat.level)
        return replace(
            self, game=game, rivals=rivals or self.rivals, challenge=own.challenge, clock=own.clock
        )
