"""The race evaluation (Hsueh and Hsu's Zweistein): who gets home first if nothing is ever captured?

A side's *pace* is its six distances to the goal as a number in base five, with 0 for a captured stone.
"""

from functools import cache

import numpy as np

from .die import HIGHER, LOWER, stones_left
from .packed import FACES, SQUARES, STONES, Floats, Ints, split, squares_of

DISTANCES = np.array([max(divmod(square, 5)) for square in range(SQUARES)])
PLACE_VALUES = 5 ** np.arange(STONES)
# Six stones can each take three steps before one of them has to arrive.
_LONGEST_RACE = 19
_CHUNK = 2048


class Race:
    def __init__(self) -> None:
        # By pace: the chance of still being on the way after 0, 1, 2... turns. Row 0 stands for "home".
        self.on_the_way = np.zeros((5**STONES, _LONGEST_RACE + 1), dtype=np.float32)
        self.mean_turns = np.zeros(5**STONES, dtype=np.float32)
        paces = np.arange(5**STONES)
        steps_left = sum(paces // place % 5 for place in PLACE_VALUES)
        for total in range(1, 4 * STONES + 1):
            self._fill(np.flatnonzero(steps_left == total))

    def __call__(self, positions: Ints) -> Floats:
        """The mover's winning chance."""
        chances = np.empty(len(positions), dtype=np.float32)
        for start in range(0, len(positions), _CHUNK):
            movers, waiting = split(positions[start : start + _CHUNK])
            chances[start : start + _CHUNK] = self.chance(_paces(movers), _paces(waiting))
        return chances

    def chance(self, mover_paces: Ints, waiting_paces: Ints) -> Floats:
        mover, waiting = (self.on_the_way.take(paces, axis=0) for paces in (mover_paces, waiting_paces))
        chances: Floats = np.einsum("ij,ij->i", mover[:, :-1] - mover[:, 1:], waiting[:, :-1])
        return chances.clip(0, 1)

    def _fill(self, paces: Ints) -> None:
        """Needs the rows of all paces that are one step further on."""
        distances = paces // PLACE_VALUES[:, None] % 5
        after_step = paces_after_step(paces, distances)
        left, each = stones_left(distances), np.arange(len(paces))
        lower, higher = after_step[LOWER[:, left], each], after_step[HIGHER[:, left], each]
        quicker = np.where(self.mean_turns[lower] <= self.mean_turns[higher], lower, higher)
        self.on_the_way[paces, 0] = 1
        self.on_the_way[paces, 1:] = sum(self.on_the_way[after, :-1] for after in quicker) / FACES
        self.mean_turns[paces] = self.on_the_way[paces].sum(axis=1)


def paces_after_step(paces: Ints, distances: Ints) -> Ints:
    """By the stone that steps; 0 if it gets home."""
    return np.where(distances > 1, paces - PLACE_VALUES[:, None], 0)


def _paces(sides: Ints) -> Ints:
    paces: Ints = PLACE_VALUES @ DISTANCES.take(squares_of(sides))
    return paces


@cache
def shared_race() -> Race:
    return Race()
