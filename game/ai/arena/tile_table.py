"""Which numbers each set of tiles makes. Solving Profi's 11,000 sets would take too long for a turn."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import ceil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...resources import ASSETS
from ...rules.arena import JOKER, Variant
from ...rules.arena.solver import Tiles
from ...rules.arena.sums import DIGITS, HUNDREDS, MAX_TILES

COPIES = 3
NO_TILES = 0
"""The number of the empty set."""

# A set's key is the sum of these, with three bits to count each digit and the joker.
_KEYS = {tile: 8**tile for tile in (JOKER, *DIGITS)} | {tile: 8**10 * (100 + tile) for tile in HUNDREDS}


def table_path(variant: Variant) -> Path:
    """The file has a row for each number from 0 up, with one bit for each set."""
    return ASSETS / "arena" / f"reach-{variant.id}.bits"


def all_tile_sets(variant: Variant) -> Iterator[Tiles]:
    """Every set of up to five tiles that a player can hold, in the order of the table's columns."""
    jokers: list[Tiles] = [(), (JOKER,)] if variant.has_bonus else [()]
    hundreds: list[Tiles] = [(), *((tile,) for tile in HUNDREDS if variant.has_hundreds)]
    copies = variant.copies
    for size in range(MAX_TILES + 1):
        for digits in combinations_with_replacement(variant.digits, size):
            if all(digits[at] != digits[at + copies] for at in range(size - copies)):
                for joker in jokers:
                    for hundred in hundreds:
                        if size + len(joker) + len(hundred) <= MAX_TILES:
                            yield joker + digits + hundred


class TileTable:
    """Numbers the sets of tiles. `plus[tile, set]` is the set with that tile added.

    One more number, after the last, stands for all sets that are too large to be a calculation.
    """

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        keys = np.fromiter((sum(map(_KEYS.__getitem__, tiles)) for tiles in all_tile_sets(variant)), np.int64)
        self._count = len(keys)
        self.plus = np.full((len(_KEYS), self._count + 1), self._count, np.int16)
        order = np.argsort(keys)
        ascending = keys[order]
        for tile, key in _KEYS.items():
            found = np.searchsorted(ascending, ascending + key) % self._count
            exists = ascending[found] == ascending + key
            self.plus[kind_of(tile), order[exists]] = order[found[exists]]

    def number_of(self, tiles: Tiles) -> int:
        number = NO_TILES
        for tile in tiles:
            number = self.plus.item(kind_of(tile), number)
        return number

    def makes(self, targets: Sequence[int]) -> NDArray[np.uint8]:
        """By target and set: 1 if a calculation with all of the set's tiles gives the target."""
        rows = np.zeros((len(targets), ceil(self._count / 8)), np.uint8)
        with table_path(self._variant).open("rb") as file:
            for row, target in zip(rows, targets, strict=True):
                if 0 <= target <= self._variant.top:
                    file.seek(target * len(row))
                    row[:] = np.frombuffer(file.read(len(row)), np.uint8)
        return np.unpackbits(rows, axis=1, count=self._count + 1)


def kind_of(tile: int) -> int:
    """The joker is 0, the digits are themselves and the hundreds follow."""
    return tile if tile < 100 else 9 + tile // 100


tile_table = lru_cache(maxsize=6)(TileTable)
