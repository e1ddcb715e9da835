"""Collects training examples from games that level 5 plays against itself and the reference."""

from dataclasses import dataclass
from random import Random

import numpy as np

from game.ai.arena.bot import ReferenceBot, StyledBot
from game.ai.arena.candidates import outcome_of
from game.ai.arena.features import describe
from game.ai.arena.lens import Lens
from game.ai.arena.lookahead import Lookahead, survival
from game.ai.arena.network import ArenaNetwork
from game.ai.arena.outlook import Floats
from game.ai.arena.situation import Plan, Situation
from game.rules.arena import ArenaRules

from .games import decisions

_TRACE_DECAY = 0.7
_RANDOM_TURNS = 0.06
_VALUE_NOISE = 0.015
_REFERENCE_SEATS = 0.15

Example = tuple[Floats, float]


@dataclass(frozen=True)
class _Turn:
    number: int
    features: Floats
    survival: float
    value: float
    best_value: float


class _Explorer(Lookahead):
    """Strays from the best turn now and then, so that the network also learns the positions of novices."""

    def __init__(self, network: ArenaNetwork, lens: Lens) -> None:
        super().__init__(network, lambda fields: lens)
        self._estimate, self._lens = network, lens
        self._rest: Plan = ()
        self.turns: list[_Turn] = []

    def plan(self, situation: Situation, rng: Random) -> Plan:
        if situation.wins:
            return situation.wins[0]
        if situation.table.claims_made:
            return self._rest
        plans = self.choices(situation)
        outcomes = [outcome_of(situation, plan) for plan in plans]
        features, danger = describe(self._lens, situation, outcomes)
        alive = survival(danger)
        values = (alive * self._estimate(features)).tolist()
        noise = 10 if rng.random() < _RANDOM_TURNS else _VALUE_NOISE
        at = int(np.argmax([value + noise * rng.gauss() for value in values]))
        number = situation.table.turns_begun
        self.turns.append(_Turn(number, features[at].astype(np.float16), alive[at], values[at], max(values)))
        self._rest = plans[at][1:]
        return plans[at]


def play_for_examples(rules: ArenaRules, network: ArenaNetwork, lens: Lens, seed: str) -> list[Example]:
    """Plays up to the first row. The targets are TD(λ) returns, corrected for the turns that strayed.

    A game without a winner is worth nothing. With a share for it, two such players often block each other
    to a standstill.
    """
    rng = Random(seed)
    explorers = {
        seat: _Explorer(network, lens) for seat in range(rules.seats) if rng.random() >= _REFERENCE_SEATS
    }
    bots = [
        StyledBot(rules, explorers[seat]) if seat in explorers else ReferenceBot(rules)
        for seat in range(rules.seats)
    ]
    for before, _, after in decisions(rules, bots, seed):  # noqa: B007
        if after.winner is not None:
            break

    examples = []
    for seat, explorer in explorers.items():
        target = float(after.winner == seat)
        for turn in reversed(explorer.turns):
            if after.winner not in (None, seat) and before.turns_begun == turn.number + 1:
                # The outlook already covers a row in the very next turn.
                target = turn.best_value
            else:
                examples.append((turn.features, min(max(target, 0), 1)))
                target = turn.best_value + _TRACE_DECAY * (turn.survival * target - turn.value)
    return examples
