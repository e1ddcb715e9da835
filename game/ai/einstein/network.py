"""The value network: it corrects the race evaluation for captures.

The first layer sees each side alone. A search meets the same sides again and again in new pairs, so
that layer, by far the largest, is worked out once for each different side.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...resources import ASSETS
from ..right_of_way import give_way
from .features import describe
from .packed import Floats, Ints, distinct, split
from .race import shared_race

WEIGHTS_FILE = ASSETS / "weights" / "einstein.npz"
# These first units multiply the two sides instead of adding them: a threat is "my reach times your stone".
PRODUCTS = 64
# A batch shares the first layer. The other layers take it in chunks that fit the processor's cache.
_BATCH, _CHUNK = 2000, 250
# The race ignores captures and is too sure of itself, so its odds are softened.
_RACE_DOUBT = 0.1


class Weights(NamedTuple):
    mover: Floats
    waiting: Floats
    second: Floats
    second_bias: Floats
    third: Floats
    third_bias: Floats
    output: Floats


class Layers(NamedTuple):
    first: Floats
    second: Floats
    third: Floats
    chances: Floats


class EinsteinNetwork:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._race = shared_race()

    @classmethod
    def load(cls, path: Path) -> "EinsteinNetwork":
        with np.load(path) as stored:
            return cls(Weights(*(stored[name] for name in Weights._fields)))

    def __call__(self, positions: Ints) -> Floats:
        """The mover's winning chance. Quickest when the positions are sorted."""
        chances = np.empty(len(positions), dtype=np.float32)
        for start in range(0, len(positions), _BATCH):
            self._evaluate(positions[start : start + _BATCH], chances[start : start + _BATCH])
        return chances

    def layers(self, mover: Floats, waiting: Floats, mover_paces: Ints, waiting_paces: Ints) -> Layers:
        """Everything after each side's share of the first layer. Overwrites `mover`."""
        race = self._race.chance(mover_paces, waiting_paces)
        race_logit = np.log((race + _RACE_DOUBT) / (1 - race + _RACE_DOUBT))
        products = mover[:, :PRODUCTS] * waiting[:, :PRODUCTS]
        first = _rectify(np.add(mover, waiting, out=mover))
        first[:, :PRODUCTS] = products
        first[:, -1] = race_logit
        second = _rectify(first @ self.weights.second + self.weights.second_bias)
        third = _rectify(second @ self.weights.third + self.weights.third_bias)
        logit = (third @ self.weights.output)[:, 0] + race_logit
        return Layers(first, second, third, 0.5 + 0.5 * np.tanh(logit / 2))

    def _evaluate(self, positions: Ints, chances: Floats) -> None:
        movers, waiting = split(positions)
        (movers, mover_rows), (waiting, waiting_rows) = distinct(movers), distinct(waiting)
        give_way()
        inputs, paces = describe(np.concatenate([movers, waiting]))
        by_mover = inputs[:, : len(movers)].T @ self.weights.mover
        by_waiting = inputs[:, len(movers) :].T @ self.weights.waiting
        mover_paces, waiting_paces = paces.take(mover_rows), paces[len(movers) :].take(waiting_rows)
        for start in range(0, len(positions), _CHUNK):
            give_way()
            part = slice(start, start + _CHUNK)
            chances[part] = self.layers(
                by_mover.take(mover_rows[part], axis=0),
                by_waiting.take(waiting_rows[part], axis=0),
                mover_paces[part],
                waiting_paces[part],
            ).chances


def _rectify(units: Floats) -> Floats:
    # Against a row of zeros numpy uses vector instructions; against a plain 0 it does not.
    np.maximum(units, np.zeros(units.shape[1], dtype=np.float32), out=units)
    return units


@cache
def shared_network() -> EinsteinNetwork:
    return EinsteinNetwork.load(WEIGHTS_FILE)
