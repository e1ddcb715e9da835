"""Where rolls and drawn tiles come from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from math import log
from typing import Protocol


def derive_seed(*parts: object) -> int:
    """48 bits that depend on all the parts, are the same on every computer, and fit any JSON reader."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=6).digest())


class Luck(Protocol):
    def pick(self, draw_number: int, weights: Mapping[str, int]) -> str:
        """One of the notated outcomes."""


@dataclass(frozen=True)
class SeededLuck:
    """Each draw depends on the seed and its number alone, so undoing cannot reroll it."""

    seed: int

    def pick(self, draw_number: int, weights: Mapping[str, int]) -> str:
        # The outcomes race with exponential times. That is a fair weighted draw, and its winner
        # seldom changes when a replayed turn leaves slightly different tiles in the supply.
        def arrival(outcome: str) -> float:
            return -log((derive_seed(self.seed, draw_number, outcome) + 1) / 2**48) / weights[outcome]

        return min(weights, key=arrival)


@dataclass(frozen=True)
class ScriptedLuck:
    """Set outcomes, for tutorials and tests. Seeded ones follow when they run out."""

    outcomes: Sequence[str]

    def pick(self, draw_number: int, weights: Mapping[str, int]) -> str:
        if draw_number < len(self.outcomes):
            return self.outcomes[draw_number]
        return SeededLuck(0).pick(draw_number, weights)
