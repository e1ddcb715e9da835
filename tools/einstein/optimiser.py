"""Adam in the eigenvectors of the gradient's row and column covariances, a method known as SOAP."""

import numpy as np

from game.ai.einstein.packed import Floats

_MOMENTUM, _MEMORY = 0.95, 0.99
_STEPS_PER_SAMPLE, _STEPS_PER_BASIS = 2, 40
_WEIGHT_DECAY = 0.003


class Optimiser:
    """Changes one matrix in place."""

    def __init__(self, matrix: Floats) -> None:
        self._matrix = matrix
        self._steps = 0
        self._mean = np.zeros_like(matrix)
        self._square = np.zeros_like(matrix)
        self._covariances = [np.zeros((size, size), dtype=np.float32) for size in matrix.shape]
        self._left, self._right = (np.eye(size, dtype=np.float32) for size in matrix.shape)

    def step(self, gradient: Floats, rate: float) -> None:
        if self._steps % _STEPS_PER_SAMPLE == 0:
            for covariance, side in zip(self._covariances, (gradient, gradient.T), strict=True):
                covariance += (1 - _MEMORY) * (side @ side.T - covariance)
        if self._steps % _STEPS_PER_BASIS == 0:
            self._turn_basis()
        self._steps += 1
        turned = self._left.T @ gradient @ self._right
        self._mean += (1 - _MOMENTUM) * (turned - self._mean)
        self._square += (1 - _MEMORY) * (turned * turned - self._square)
        unbiased_rate = rate * (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        direction = self._mean / (np.sqrt(self._square) + 1e-9)
        self._matrix *= 1 - rate * _WEIGHT_DECAY
        self._matrix -= unbiased_rate * (self._left @ direction @ self._right.T)

    def _turn_basis(self) -> None:
        left, right = (np.linalg.eigh(covariance)[1] for covariance in self._covariances)
        from_left, from_right = left.T @ self._left, self._right.T @ right
        self._mean = from_left @ self._mean @ from_right
        self._square = from_left**2 @ self._square @ from_right**2
        self._left, self._right = left, right
