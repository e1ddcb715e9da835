"""What can be ticked in the board maker."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from ..rules.arena import VARIANTS, Operation, Variant
from ..rules.arena.sums import DIGITS
from .chances import chances

_TABLES = tuple(range(1, 11))
_PROFI_TABLES = (20, 25, 30, 40, 50, 60, 70, 80, 90, 100)
_RANGES = 10
# Of a hundred in Profi, the rest come up so rarely that a game would drag.
_MOST_NUMBERS = 25


class Kind(StrEnum):
    TABLES = "tables"
    NUMBERS = "numbers"


class NumberGroup(NamedTuple):
    """One number or times table (`first` equals `last`), or a range. `numbers` are its reachable ones.

    `tile` is the one with which a times table is practised.
    """

    first: int
    last: int
    numbers: tuple[int, ...]
    tile: int | None = None


def kinds_in(arena: str) -> tuple[Kind, ...]:
    return tuple(Kind) if Operation.MULTIPLY in VARIANTS[arena].operations else (Kind.NUMBERS,)


def topics_in(arena: str, kind: Kind) -> list[NumberGroup]:
    variant = VARIANTS[arena]

    def topic(first: int, last: int, numbers: Iterable[int]) -> NumberGroup:
        chance = chances(arena)
        easiest_first = sorted(chance.keys() & numbers, key=lambda number: (-chance[number], number))
        return NumberGroup(first, last, tuple(sorted(easiest_first[:_MOST_NUMBERS])))

    if kind is Kind.TABLES:
        tables = _PROFI_TABLES if variant.has_hundreds else _TABLES
        groups = (topic(table, table, range(table, 10 * table + 1, table)) for table in tables)
        return [group._replace(tile=_tile_for(group.first, variant)) for group in groups]
    if Kind.TABLES not in kinds_in(arena):
        return [topic(number, number, [number]) for number in range(variant.top + 1)]
    span = variant.top // _RANGES
    return [
        topic(first, first + span - 1, range(first, first + span)) for first in range(1, variant.top, span)
    ]


def _tile_for(table: int, variant: Variant) -> int:
    """No tile shows a table beyond 9. On the tens place 1 is ten; elsewhere all have the factor 5."""
    if table in DIGITS:
        return table
    return table // 10 if variant.has_tens else 5
