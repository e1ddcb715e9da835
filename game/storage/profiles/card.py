"""The small part of a profile: who it is, and what was chosen and earned."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from ...play.names import is_text
from ...play.seats import ANIMALS, MAX_NAME_LENGTH, Seat
from ...play.ticks import Ticks
from ..first_release import FIRST_ANIMALS
from ..formats.format import Format
from ..formats.merging import by_achievement, by_field
from ..formats.trees import Tree, depth, fits
from ..formats.versions import Migration, Versions

MAX_EXTRAS_BYTES = 200_000
_MAX_EXTRAS_DEPTH = 16


class Card(Struct, frozen=True):
    """Give a new field the default None: a card without it then stays open to the first release.

    For the same reason `name` is the short name. The full name and the group are in the extra `register`.
    """

    animal: str = ANIMALS[0]
    name: str = ""
    choices: Ticks = Ticks()
    extras: dict[str, Any] = {}

    def __post_init__(self) -> None:
        Seat(self.animal)
        if len(self.name) > MAX_NAME_LENGTH:
            raise ValueError("the name is too long")
        if not all(map(is_text, self.name)):
            raise ValueError("the name holds control characters")
        if depth(self.extras) > _MAX_EXTRAS_DEPTH or len(msgspec.json.encode(self.extras)) > MAX_EXTRAS_BYTES:
            raise ValueError("the extras are too large")

    @property
    def seat(self) -> Seat:
        return Seat(self.animal, name=self.name)


LOST_CARD = Card(name="?")


class _FirstChoices(Struct, forbid_unknown_fields=True):
    operations: tuple[Literal["+", "-", "*", "/"], ...]
    ranges: tuple[Literal[10, 20, 100, 1000], ...]
    tables: tuple[Annotated[int, Meta(ge=1, le=10)], ...]
    subjects: tuple[()] = ()


class _FirstCard(Struct, forbid_unknown_fields=True):
    """All that a reader of version 1 keeps. It drops other fields, and takes other values for damage."""

    animal: Annotated[str, Meta(pattern=f"^({'|'.join(FIRST_ANIMALS)})$")]
    name: Annotated[str, Meta(max_length=12)]
    choices: _FirstChoices
    extras: dict[str, Any]


def _as_version_1(card: Tree) -> Tree | None:
    return (
        card if fits({key: value for key, value in card.items() if value is not None}, _FirstCard) else None
    )


def _merge_windows(base: Tree, ours: Tree, theirs: Tree) -> Tree:
    extras = by_achievement(base["extras"], ours["extras"], theirs["extras"])
    return by_field(base, ours, theirs) | {"extras": extras}


# A reader of version 2 keeps what it does not know, so further fields and values need no new version.
CARD = Format(Card, LOST_CARD, Versions(Migration(down=_as_version_1)), _merge_windows)
