"""Positions as integers, so that numpy can handle thousands at once.

Each side sees the board from its own goal: a square is `5 * columns + rows` still to go. A side is six
five-bit squares, stone 1 lowest, with 0 for a captured stone. A position, before the roll, is the mover's
side above the waiting side. Arrays put the position last, because numpy is slow over short rows.
"""

import numpy as np
from numpy.typing import NDArray

from ...rules.einstein import GOALS, Position
from ...rules.grid import Cell

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

STONES = FACES = 6
SQUARES = 25
SIDE_BITS = 30
SHIFTS = 5 * np.arange(STONES)
EACH_STONE = int((1 << SHIFTS).sum())
# The mover has no stones left, or the other side has reached its goal.
LOST = 0


def pack_square(side: int, cell: Cell) -> int:
    return 5 * abs(cell.column - GOALS[side].column) + abs(cell.row - GOALS[side].row)


def pack_side(position: Position, side: int) -> int:
    cells = enumerate(position.squares[side])
    return sum(pack_square(side, cell) << 5 * stone for stone, cell in cells if cell is not None)


def pack(position: Position) -> int:
    """Leaves out the roll. The game must not be over."""
    return pack_side(position, position.mover) << SIDE_BITS | pack_side(position, 1 - position.mover)


def join(movers: Ints, waiting: Ints) -> Ints:
    return movers << SIDE_BITS | waiting


def split(positions: Ints) -> tuple[Ints, Ints]:
    return positions >> SIDE_BITS, positions & (1 << SIDE_BITS) - 1


def squares_of(sides: Ints) -> Ints:
    """Indexed by stone and side."""
    return sides >> SHIFTS[:, None] & 31


def occupied_fields(sides: Ints) -> Ints:
    """The lowest bit of each five-bit field that is not zero, found for all six at once."""
    low_bits = 15 * EACH_STONE
    occupied: Ints = ((sides & low_bits) + low_bits | sides) >> 4 & EACH_STONE
    return occupied


def count_stones(positions: Ints) -> Ints:
    return np.bitwise_count(join(*map(occupied_fields, split(positions)))).astype(np.int64)


def distinct(values: Ints) -> tuple[Ints, Ints]:
    """The different values in order, and each value's place among them. Leaner than `np.unique`."""
    order = values.argsort()
    ordered = values[order]
    is_new = np.ones(len(values), dtype=np.bool_)
    is_new[1:] = ordered[1:] != ordered[:-1]
    places = np.empty_like(order)
    places[order] = is_new.cumsum() - 1
    return ordered[is_new], places
