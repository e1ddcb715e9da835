"""Fits the network to examples with Adam and a cross-entropy loss."""

from itertools import pairwise
from math import sqrt
from random import Random

import numpy as np

from game.ai.arena.network import ArenaNetwork
from game.ai.arena.outlook import Floats

_HIDDEN = (64, 32)
_BATCH = 256
_WEIGHT_DECAY = 0.05
_SMALLEST_SPREAD = 0.2


class Fitter:
    """Learns on standardised features. `network()` folds that scaling into the first layer."""

    def __init__(self, sample: Floats, rng: Random, start: ArenaNetwork | None = None) -> None:
        self._rng = rng
        self._mean = sample.mean(axis=0, dtype=np.float32)
        self._spread = np.maximum(sample.std(axis=0, dtype=np.float32), _SMALLEST_SPREAD)
        self._layers = [
            np.array([[rng.gauss() / sqrt(ins) for _ in range(outs)] for _ in range(ins + 1)], np.float32)
            for ins, outs in pairwise((sample.shape[1], *_HIDDEN, 1))
        ]
        if start:
            first, *rest = start.layers
            unfolded = np.vstack([first[:-1] * self._spread[:, None], first[-1] + self._mean @ first[:-1]])
            self._layers = [unfolded, *(layer.copy() for layer in rest)]
        self._moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in self._layers]
        self._steps = 0

    def network(self) -> ArenaNetwork:
        weights = self._layers[0][:-1] / self._spread[:, None]
        first = np.vstack([weights, self._layers[0][-1] - self._mean @ weights])
        return ArenaNetwork([first, *(layer.copy() for layer in self._layers[1:])])

    def fit(self, features: Floats, targets: Floats, steps: int, rate: float) -> None:
        for step in range(steps):
            batch = np.frombuffer(self._rng.randbytes(4 * _BATCH), "<u4") % len(targets)
            gradients = self._gradients((features[batch] - self._mean) / self._spread, targets[batch])
            self._descend(gradients, rate * (1 - step / steps))

    def _gradients(self, features: Floats, targets: Floats) -> list[Floats]:
        inputs = [features]
        for layer in self._layers[:-1]:
            inputs.append(np.maximum(inputs[-1] @ layer[:-1] + layer[-1], 0))
        error = (ArenaNetwork(self._layers[-1:])(inputs[-1]) - targets)[:, None] / len(targets)
        gradients = []
        for layer, values in zip(reversed(self._layers), reversed(inputs), strict=True):
            gradients.append(np.vstack([values.T @ error, error.sum(axis=0)]))
            error = error @ layer[:-1].T * (values > 0)
        return gradients[::-1]

    def _descend(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        unbiased = sqrt(1 - 0.999**self._steps) / (1 - 0.9**self._steps)
        for layer, gradient, (mean, square) in zip(self._layers, gradients, self._moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            layer -= rate * (unbiased * mean / (np.sqrt(square) + 1e-8) + _WEIGHT_DECAY * layer)
