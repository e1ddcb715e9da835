"""Makes every move of many packed positions at once."""

import numpy as np

from .die import FACE_BITS, HIGHER, LOWER, stones_left
from .packed import EACH_STONE, LOST, SQUARES, STONES, Floats, Ints, join, occupied_fields, split, squares_of

_STEPS = ((1, 1), (1, 0), (0, 1))
_OFF_BOARD = -1
_NO_MOVE = -1.0


def _target(square: int, step: tuple[int, int]) -> int:
    columns, rows = square // 5 - step[0], square % 5 - step[1]
    return 5 * columns + rows if min(columns, rows) >= 0 else _OFF_BOARD


_TARGETS = np.array([[_target(square, step) for square in range(SQUARES)] for step in _STEPS])
_BESIDE_GOAL = (_TARGETS == 0).any(axis=0)


def _without(sides: Ints, squares: Ints) -> Ints:
    """Captures whatever stands on the squares."""
    remaining: Ints = sides & occupied_fields(sides ^ squares * EACH_STONE) * 31
    return remaining


class Moves:
    """Move `i` leads from position number `parents[i]` to `children[i]`, on the die faces in `faces[i]`.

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
        stones, self.parents = np.divmod(self._slots % squares.size, len(positions))
        targets = targets.take(self._slots)
        self.faces = faces[stones, self.parents]

        shifts = 5 * stones
        moved = _without(movers[self.parents], targets) & ~(31 << shifts) | targets << shifts
        others = _without(waiting[self.parents], SQUARES - 1 - targets)
        self.children: Ints = np.where((targets == 0) | (others == 0), LOST, join(others, moved))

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
