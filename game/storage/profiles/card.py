"""The small part of a profile: who it is, and what was chosen and earned."""

from functools import lru_cache
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from ...learning import Choices
from ...play.names import is_text, tidy_name
from ...play.seats import ANIMALS, MAX_NAME_LENGTH, Seat
from ..formats.format import Format
from ..formats.merging import best_of_both, by_achievement, by_field
from ..formats.trees import Tree, completed, depth, fits
from ..formats.versions import Migration, Versions

ID_PATTERN = r"\A[0-9a-f]{16}\Z"
MAX_EXTRAS_BYTES = 200_000
_MAX_EXTRAS_DEPTH = 16
REGISTER = "register"


class Card(Struct, frozen=True):
    """Give a new field the default None: a card without it then stays open to the first release.

    For the same reason `name` is the short name. The full name and the group are in the extra `register`.
    """

    animal: str = ANIMALS[0]
    name: str = ""
    choices: Choices = Choices()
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

    @property
    def full_name(self) -> str:
        """An older release renames only the short name, and the full one is then out of date."""
        return (self._registered("short") == self.name and self._registered("name")) or self.name

    @property
    def group(self) -> str:
        return self._registered("group")

    def _registered(self, key: str) -> str:
        register = self.extras.get(REGISTER)
        value = register.get(key) if isinstance(register, dict) else None
        return _tidied(value) if isinstance(value, str) else ""


_tidied = lru_cache(maxsize=2048)(tidy_name)


def with_name(card: Tree, name: str, short: str) -> Tree:
    is_whole = name == short
    return _registering(card, name="" if is_whole else name, short="" if is_whole else short) | {
        "name": short
    }


def with_group(card: Tree, group: str) -> Tree:
    return _registering(card, group=group)


def _registering(card: Tree, **entries: str) -> Tree:
    extras = dict(card["extras"])
    old = extras.pop(REGISTER, None)
    register = {
        key: value for key, value in ((old if isinstance(old, dict) else {}) | entries).items() if value
    }
    return card | {"extras": extras | ({REGISTER: register} if register else {})}


LOST_CARD = Card(name="?")


class _FirstChoices(Struct, forbid_unknown_fields=True):
    operations: tuple[Literal["+", "-", "*", "/"], ...]
    ranges: tuple[Literal[10, 20, 100, 1000], ...]
    tables: tuple[Annotated[int, Meta(ge=1, le=10)], ...]
    subjects: tuple[()] = ()


class _FirstCard(Struct, forbid_unknown_fields=True):
    """All that a reader of version 1 keeps. It drops other fields, and takes other values for damage."""

    animal: Annotated[
        str, Meta(pattern="^(fox|frog|cat|bunny|panda|penguin|pig|lion|koala|monkey|tiger|unicorn)$")
    ]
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


def merged_cards(own: Tree, other: Tree) -> Tree:
    """For an import. The name, animal and choices here stay, unless they were lost."""
    kept = completed(other, own) if own["name"] == LOST_CARD.name else completed(own, other)
    unset = {key: value for key, value in other.items() if kept[key] is None}
    return kept | unset | {"extras": best_of_both(own["extras"], other["extras"])}
