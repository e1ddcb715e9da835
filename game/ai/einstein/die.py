"""Which stones a roll may move, tabulated for every set of stones left. Both count from 0 here."""

import numpy as np

from .packed import FACES, STONES, Ints

_BITS = 1 << np.arange(STONES)


def _choices(left: int, face: int) -> tuple[int, int]:
    stones = [stone for stone in range(STONES) if left >> stone & 1] or [0]
    lower = max((stone for stone in stones if stone <= face), default=stones[0])
    higher = min((stone for stone in stones if stone >= face), default=stones[-1])
    return lower, higher


_TABLE = np.array([[_choices(left, face) for left in range(1 << STONES)] for face in range(FACES)])
# By face and set of stones. The two are the same stone when the roll leaves no choice.
LOWER, HIGHER = _TABLE[..., 0].copy(), _TABLE[..., 1].copy()
# By stone and set of stones: one bit for each face that may move the stone.
FACE_BITS = np.array([_BITS @ ((stone == LOWER) | (stone == HIGHER)) for stone in range(STONES)], np.uint8)


def stones_left(squares: Ints) -> Ints:
    """One bit for each stone on the board."""
    left: Ints = _BITS @ (squares != 0)
    return left
