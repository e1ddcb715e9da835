"""Sets up the stones before the first roll."""

from itertools import permutations
from random import Random

import numpy as np

from ...rules.einstein import HOMES, NUMBERS, Arrange, Position
from .packed import Floats, Ints, join, pack_side, pack_square
from .search import Effort, Evaluation, search

_ORDERS = tuple(permutations(NUMBERS))
_SHORTLIST = 16
_LIKELY_REPLIES = 12
_EFFORT = Effort(nodes=3000, tolerance=2e-4)


def any_arrangement(rng: Random) -> Arrange:
    return Arrange(rng.choice(_ORDERS))


def best_arrangement(position: Position, evaluate: Evaluation, rng: Random) -> Arrange:
    side = position.to_arrange[0]
    # Mirror images are equally good, so chance decides which of them comes first.
    orders = rng.sample(_ORDERS, len(_ORDERS))
    homes = np.array([pack_square(side, cell) for cell in HOMES[side]])
    sides = (homes << 5 * (np.array(orders) - 1)).sum(axis=1)
    begins = position.mover == side

    if other := pack_side(position, 1 - side):
        others = np.array([other])
        shortlist = np.argsort(-_mean_chances(sides, others, begins, evaluate))[:_SHORTLIST]
        weights = np.ones(_SHORTLIST, dtype=np.float32)
        values = search(_pairs(sides[shortlist], others, begins), weights, evaluate, _EFFORT)
        return Arrange(orders[shortlist[values.argmax() if begins else values.argmin()]])
    # The other side is yet to be set up: expect one that is good against a sample of ours.
    their_chances = _mean_chances(sides, sides[:_LIKELY_REPLIES], not begins, evaluate)
    others = sides[np.argsort(-their_chances)[:_LIKELY_REPLIES]]
    return Arrange(orders[_mean_chances(sides, others, begins, evaluate).argmax()])


def _pairs(sides: Ints, others: Ints, begins: bool) -> Ints:
    return (join(sides[:, None], others) if begins else join(others, sides[:, None])).ravel()


def _mean_chances(sides: Ints, others: Ints, begins: bool, evaluate: Evaluation) -> Floats:
    values: Floats = evaluate(_pairs(sides, others, begins)).reshape(len(sides), -1).mean(axis=1)
    return values if begins else 1 - values
