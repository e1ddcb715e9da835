"""The playing area as bit masks. A field is an index into `cells`, and a set of fields is an int."""

from collections.abc import Iterator
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from ...rules.arena import ArenaRules, Board, Table, Variant
from ...rules.arena.solver import Tiles
from ...rules.grid import Area
from .tile_table import TileTable, tile_table


def members(fields: int) -> Iterator[int]:
    while fields:
        lowest = fields & -fields
        yield lowest.bit_length() - 1
        fields ^= lowest


class Fields:
    def __init__(self, variant: Variant, board: Board, area: Area) -> None:
        self.variant = variant
        self.cells = tuple(board.fields(area))
        self.index = {cell: field for field, cell in enumerate(self.cells)}
        self.numbers = tuple(board.number_at(cell) for cell in self.cells)
        lines = board.lines(area, variant.row_length)
        self.line_fields = tuple(tuple(self.index[cell] for cell in line) for line in lines)
        self.lines = tuple(sum(1 << field for field in line) for line in self.line_fields)
        self.lines_through: list[list[int]] = [[] for _ in self.cells]
        for line, fields in enumerate(self.line_fields):
            for field in fields:
                self.lines_through[field].append(line)
        self.tile_table = tile_table(variant)
        self.makes = self.tile_table.makes(self.numbers)
        self.reached_by = lru_cache(maxsize=2048)(partial(_reached_by, self.tile_table, self.makes))

    def chips_by_seat(self, table: Table) -> list[int]:
        chips = [0] * len(table.players)
        for cell, seat in table.chips:
            chips[seat] |= 1 << self.index[cell]
        return chips


def _reached_by(table: TileTable, makes: NDArray[np.uint8], tiles: Tiles) -> int:
    """The fields whose number a calculation with all of these tiles gives."""
    column = makes[:, table.number_of(tiles)]
    return int.from_bytes(np.packbits(column, bitorder="little").tobytes(), "little")


_shared_fields = lru_cache(maxsize=1)(Fields)


def fields_of(rules: ArenaRules) -> Fields:
    """All bots and the judge of a match share one copy."""
    return _shared_fields(rules.variant, rules.board, rules.area)
