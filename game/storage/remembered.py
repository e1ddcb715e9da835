"""What the game remembers unasked: the last choices, the tutorials met, the adapting ratings."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from ..catalog import GAMES
from ..play.seats import Seat, check_line_up, seats_from_levels
from .first_release import SEATED_VERSIONS
from .formats.format import Format
from .formats.merging import by_field
from .formats.trees import Tree


class Remembered(Struct, frozen=True):
    game: str = "10"
    seats: tuple[Seat, ...] = seats_from_levels([None, 1])
    starter: int = 0
    arrange: bool = False
    introduced: tuple[str, ...] = ()
    ratings: dict[str, Annotated[float, Meta(ge=1, le=5)]] = {}

    def __post_init__(self) -> None:
        check_line_up(self.seats)
        if self.game not in GAMES:
            raise ValueError(f"unknown game {self.game!r}")


def _settle(ours: Tree, theirs: Tree) -> Tree:
    """A tutorial that was met in either window has been met."""
    are_names = isinstance(ours, list) and isinstance(theirs, list) and all(map(_is_name, ours + theirs))
    return list(dict.fromkeys(theirs + ours)) if are_names else ours


def _is_name(entry: Tree) -> bool:
    return isinstance(entry, str)


REMEMBERED = Format(Remembered, Remembered(), SEATED_VERSIONS, merge=partial(by_field, settle=_settle))
