"""Spaces the five levels evenly in every arena. `python -m tools.benchmarks.arena` measures the steps."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from ...rules.arena import ROW_LENGTH, Exchange, Variant
from .casual import CASUAL_LEVELS, SHORT_ROW_LEVELS
from .lookahead import ThriftyLookahead
from .situation import Plan, Situation


class Style(Protocol):
    def plan(self, situation: Situation, rng: Random) -> Plan: ...

    def exchange(self, situation: Situation, rng: Random) -> Exchange: ...


# For levels 1 to 4, the share of decisions made as level 5 would. Looking ahead pays more in some arenas.
FOCUS = {
    "10": (0, 0.11, 0.27, 0.61),
    "20": (0.03, 0.15, 0.33, 0.66),
    "100": (0.02, 0.11, 0.27, 0.58),
    "dezi": (0.11, 0.28, 0.46, 0.69),
    "profi": (0.21, 0.37, 0.55, 0.76),
}


@dataclass(frozen=True)
class WaveringPlayer:
    """Concentrates on some decisions, and is casual about the others."""

    casual: Style
    focus: float

    def plan(self, situation: Situation, rng: Random) -> Plan:
        return self._style(rng).plan(situation, rng)

    def exchange(self, situation: Situation, rng: Random) -> Exchange:
        return self._style(rng).exchange(situation, rng)

    def _style(self, rng: Random) -> Style:
        return ThriftyLookahead() if self.focus and rng.random() < self.focus else self.casual


def style_of(variant: Variant, level: int) -> Style:
    if level not in CASUAL_LEVELS:
        return ThriftyLookahead()
    if variant.row_length < ROW_LENGTH:
        return SHORT_ROW_LEVELS[level]
    return WaveringPlayer(CASUAL_LEVELS[level], FOCUS[variant.id][level - 1])
