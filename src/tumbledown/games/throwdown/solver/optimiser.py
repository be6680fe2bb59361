"""Adam, run along each matrix's principal axes: the method known as SOAP."""

from typing import Final

import numpy as np

from tumbledown.games.throwdown.solver.hands import Array

_MOMENTUM: Final = 0.9
_MEMORY: Final = 0.99
_STEPS_BETWEEN_TURNS: Final = 40


class Optimiser:
    """Moves one matrix, in place."""

    def __init__(self, matrix: Array) -> None:
        self._matrix = matrix
        self._mean = np.zeros_like(matrix)
        self._square = np.zeros_like(matrix)
        self._spreads = [np.zeros((size, size), np.float32) for size in matrix.shape]
        self._axes: list[Array] = []
        self._steps = 0

    def step(self, gradient: Array, rate: float) -> None:
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += (1 - _MEMORY) * (side @ side.T - spread)
        if self._steps % _STEPS_BETWEEN_TURNS == 0:
            self._axes = [
                np.linalg.eigh(spread.astype(float))[1].astype(np.float32) for spread in self._spreads
            ]
        self._steps += 1
        left, right = self._axes
        self._mean += (1 - _MOMENTUM) * (gradient - self._mean)
        self._square += (1 - _MEMORY) * ((left.T @ gradient @ right) ** 2 - self._square)
        size = np.sqrt(self._square / (1 - _MEMORY**self._steps)) + 1e-9
        # Just after a turn, the old sizes may be far too small for some of the new axes.
        move = (left.T @ self._mean @ right / size).clip(-1, 1)
        self._matrix -= rate * (left @ move @ right.T)
        self._mean[np.abs(self._mean) < 1e-20] = 0  # a dead unit's would decay into slow, subnormal numbers
