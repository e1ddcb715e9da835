"""Makes every move of many packed positions at once."""

import numpy as np

from .die import FACE_BITS, HIGHER, LOWER, stones_left
from .packed import LOST, SHIFTS, SQUARES, STONES, Floats, Ints, join, split, squares_of

_STEPS = ((1, 1), (1, 0), (0, 1))
_OFF_BOARD = -1
_NO_MOVE = -1.0
_EACH_STONE = int((1 << SHIFTS).sum())


def _target(square: int, step: tuple[int, int]) -> int:
    columns, rows = square // 5 - step[0], square % 5 - step[1]
    return 5 * columns + rows if min(columns, rows) >= 0 else _OFF_BOARD


_TARGETS = np.array([[_target(square, step) for square in range(SQUARES)] for step in _STEPS])
_BESIDE_GOAL = (_TARGETS == 0).any(axis=0)


def _without(sides: Ints, squares: Ints) -> Ints:
    """Captures whatever stands on the squares, by comparing all six five-bit fields at once."""
    difference = sides ^ squares * _EACH_STONE
    low_bits = 15 * _EACH_STONE
    differs = ((difference & low_bits) + low_bits | difference) >> 4 & _EACH_STONE
    remaining: Ints = sides & differs * 31
    return remaining


class Moves:
    """Move `i` takes `stones[i]` of position `parents[i]` to `targets[i]`, which gives `children[i]`.

    A move is left out if every roll that allows it also allows a step into the goal.
    """

    def __init__(self, positions: Ints) -> None:
        movers, waiting = split(positions)
        squares = squares_of(movers)
        self._left = stones_left(squares)
        faces = FACE_BITS.take(self._left, axis=1)
        winning_faces = np.bitwise_or.reduce(faces * _BESIDE_GOAL.take(squares), axis=0)
        targets = _TARGETS.take(squares, axis=1)
        self._slots = np.flatnonzero((targets == 0) | (targets > 0) & (faces & ~winning_faces != 0))
        self.stones, self.parents = np.divmod(self._slots % squares.size, len(positions))
        self.targets: Ints = targets.take(self._slots)
        self.faces = faces[self.stones, self.parents]

        shifts = 5 * self.stones
        moved = _without(movers[self.parents], self.targets) & ~(31 << shifts) | self.targets << shifts
        others = _without(waiting[self.parents], SQUARES - 1 - self.targets)
        self.children: Ints = np.where((self.targets == 0) | (others == 0), LOST, join(others, moved))

    def table(self, chances: Floats) -> Floats:
        """One figure for each move, laid out by step, stone and position; negative where there is no move."""
        table = np.full((len(_STEPS), STONES, len(self._left)), _NO_MOVE, dtype=np.float32)
        table.put(self._slots, chances)
        return table

    def best_by_face(self, chances: Floats) -> Floats:
        """Given the mover's chance after each move, the best one by face and position."""
        by_stone = self.table(chances).max(axis=0)
        count = len(self._left)
        lower, higher = (
            by_stone.take(stones.take(self._left, axis=1) * count + np.arange(count))
            for stones in (LOWER, HIGHER)
        )
        best: Floats = np.maximum(lower, higher)
        return best
