"""Rates the moves of one roll, spending the search on those that may be the best."""

from collections.abc import Sequence

import numpy as np

from .choices import Choice
from .packed import Floats
from .search import Effort, Evaluation, search, static_values

# A move that trails by more than this after one search is left out of the next.
_STILL_IN_DOUBT = 0.01
_FIRST_DOUBT = 0.04


def rate(choices: Sequence[Choice], evaluate: Evaluation, searches: Sequence[Effort]) -> list[float]:
    """The mover's winning chance after each choice."""
    positions = np.array([choice.packed for choice in choices])
    chances = 1 - static_values(positions, evaluate)
    first, *further = searches
    chances = 1 - search(positions, _weights(chances, _FIRST_DOUBT), evaluate, first)
    for effort in further:
        close = np.flatnonzero(chances >= chances.max() - _STILL_IN_DOUBT)
        if len(close) == 1 or any(choice.wins for choice in choices):
            break
        chances[close] = 1 - search(
            positions[close], _weights(chances[close], _STILL_IN_DOUBT), evaluate, effort
        )
    return [float(chance) for chance in chances]


def _weights(chances: Floats, doubt: float) -> Floats:
    weights: Floats = np.exp((chances - chances.max()) / doubt)
    return weights
