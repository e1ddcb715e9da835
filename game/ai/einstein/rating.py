"""Rates the moves of one roll, spending the search on those that may be the best."""

from collections.abc import Sequence

import numpy as np

from .choices import MoveOption
from .packed import Floats, Ints
from .search import Effort, Evaluation, likely_errors, plausibility, search, static_values

# All in multiples of the static value's likely error.
_DOUBT_BEFORE_SEARCH, _DOUBT_AFTER_SEARCH = 3.0, 0.4
# A prime, so that every stone counts for the slot.
_SLOTS = 16_381


class _Remembering:
    """Each search goes over the ground of the one before. A position takes over the slot of an older one."""

    def __init__(self, evaluate: Evaluation) -> None:
        self._evaluate = evaluate
        self._positions = np.zeros(_SLOTS, dtype=np.int64)
        self._values = np.empty(_SLOTS, dtype=np.float32)

    def __call__(self, positions: Ints) -> Floats:
        slots = positions % _SLOTS
        values, new = self._values.take(slots), np.flatnonzero(self._positions.take(slots) != positions)
        if len(new):
            positions, slots = positions.take(new), slots.take(new)
            values[new] = self._values[slots] = self._evaluate(positions)
            self._positions[slots] = positions
        return values


def rate(choices: Sequence[MoveOption], evaluate: Evaluation, searches: Sequence[Effort]) -> list[float]:
    """The mover's winning chance after each choice. Each search leaves out the moves that trail too far."""
    positions = np.array([choice.packed for choice in choices])
    evaluate = _Remembering(evaluate) if len(searches) > 1 else evaluate
    chances, errors = 1 - static_values(positions, evaluate), likely_errors(positions)
    rivals, doubt = np.arange(len(choices)), _DOUBT_BEFORE_SEARCH
    for effort in searches:
        weights = plausibility(chances.max() - chances, doubt * errors)
        chances[rivals] = 1 - search(positions[rivals], weights[rivals], evaluate, effort)
        rivals = np.flatnonzero(chances.max() - chances <= effort.margin * errors)
        doubt = _DOUBT_AFTER_SEARCH
        if len(rivals) == 1 or any(choice.wins for choice in choices):
            break
    return [float(chance) for chance in chances]
