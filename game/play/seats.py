"""The cast, and who sits at the table."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from ..rules.house import Challenge
from .names import MAX_SHORT_NAME_LENGTH, short_name

ANIMALS = ("fox", "frog", "cat", "bunny", "panda", "penguin", "pig", "lion")
EARNED_ANIMALS = ("koala", "monkey", "tiger", "unicorn")
HATS = (
    "party",
    "ribbon",
    "flowers",
    "chef",
    "toadstool",
    "propeller",
    "cowboy",
    "feelers",
    "pirate",
    "firefighter",
    "viking",
    "top-hat",
    "wizard",
    "royal",
)
OPPONENTS = ("snail", "hedgehog", "raccoon", "owl", "dragon")
MAX_SEATS = 4
MAX_NAME_LENGTH = MAX_SHORT_NAME_LENGTH


class Seat(Struct, frozen=True):
    """A person, or a computer of `level` 1 to 5. No two seats at a table share a `character`.

    `profile` is the id of the child's profile; a guest has none. The `name` is always a short one, which
    fits every screen and which every release can read.
    """

    character: str
    level: Annotated[int, Meta(ge=1, le=5)] | None = None
    adapts: bool = False
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH, pattern=r"^[^\x00-\x1f]*$")] = ""
    challenge: Challenge = Challenge.NORMAL
    profile: str = ""
    hat: str = ""
    clock: Annotated[int, Meta(ge=0, le=3600)] = 0

    def __post_init__(self) -> None:
        if self.character not in ANIMALS + EARNED_ANIMALS + OPPONENTS:
            raise ValueError(f"unknown character {self.character!r}")
        if self.hat not in ("", *HATS):
            raise ValueError(f"unknown hat {self.hat!r}")
        if len(self.name) > MAX_NAME_LENGTH:
            force_setattr(self, "name", short_name(self.name))

    @property
    def figure(self) -> str:
        """What is drawn for this seat: `fox`, or `fox+pirate` with a hat."""
        return f"{self.character}+{self.hat}" if self.hat else self.character

    @property
    def is_human(self) -> bool:
        return self.level is None


def free_animal(others: Iterable[Seat]) -> str:
    taken = {seat.character for seat in others}
    return next(animal for animal in ANIMALS if animal not in taken)


def computer(level: int, others: Sequence[Seat] = (), adapts: bool = False) -> Seat:
    """The level's own opponent or, if that one is seated already, a spare animal of the same strength."""
    taken = {seat.character for seat in others}
    character = next(name for name in (OPPONENTS[level - 1], *ANIMALS[::-1]) if name not in taken)
    return Seat(character, level, adapts)


def seats_from_levels(levels: Iterable[int | None]) -> tuple[Seat, ...]:
    seats: list[Seat] = []
    for level in levels:
        seats.append(Seat(free_animal(seats)) if level is None else computer(level, seats))
    return tuple(seats)


def check_line_up(seats: Sequence[Seat]) -> None:
    if not 2 <= len(seats) <= MAX_SEATS:
        raise ValueError(f"a table has two to four seats, not {len(seats)}")
    if len({seat.character for seat in seats}) < len(seats):
        raise ValueError("two seats have the same character")
