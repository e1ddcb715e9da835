"""Level 5: values the end of each promising turn by what every player may draw next."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from ...rules.arena import ROW_LENGTH, Exchange
from ..right_of_way import give_way
from .candidates import candidate_plans, outcome_of
from .claims import easiest
from .exchanges import value_exchanges
from .features import Outcome, describe
from .fields import Fields
from .lens import Lens, lens_of
from .network import ArenaNetwork, shipped_network
from .outlook import Floats
from .short_rows import ShortRowSearch
from .situation import Plan, Situation, fields_in

PATIENCE = 2
"""After so many passes with no chip from anyone, level 5 takes a field if it can."""

# Even a hopeless position is worth playing well, as the rival may overlook the win.
_RIVAL_SEES_A_WIN = 0.98
# The winning chance given up for a calculation that is easier to follow.
_PRICE_OF_EASE = 0.01
_PRICE_OF_A_CHIP = 0.012
# Keeps the arrays of one batch under a megabyte, whatever the size of the board.
_FIELD_PAIRS_PER_BATCH = 60_000


class Lookahead:
    def __init__(
        self, network: ArenaNetwork | None = None, lenses: Callable[[Fields], Lens] = lens_of
    ) -> None:
        self._network, self._lenses = network, lenses

    def plan(self, situation: Situation, rng: Random) -> Plan:
        if situation.wins:
            return easiest(situation, situation.wins)
        plans = self.choices(situation)
        if len(plans) == 1:
            return plans[0]
        values = dict(zip(plans, self.value_plans(situation, plans).tolist(), strict=True))
        best = max(plans, key=values.__getitem__)
        if not best:
            return best
        alike = [plan for plan in plans if fields_in(plan) == fields_in(best)]
        return easiest(situation, [plan for plan in alike if values[plan] >= values[best] - _PRICE_OF_EASE])

    def exchange(self, situation: Situation, rng: Random) -> Exchange:
        if situation.wins:
            return Exchange()
        values = self.value_exchanges(situation)
        return max(values, key=values.__getitem__)

    def choices(self, situation: Situation) -> list[Plan]:
        plans = candidate_plans(situation)
        return plans if plans and situation.player.passes >= PATIENCE else [*plans, ()]

    def value_plans(self, situation: Situation, plans: Sequence[Plan]) -> Floats:
        return self.value_outcomes(situation, [outcome_of(situation, plan) for plan in plans])

    def value_exchanges(self, situation: Situation) -> dict[Exchange, float]:
        return value_exchanges(situation, self.value_outcomes)

    def value_outcomes(self, situation: Situation, outcomes: Sequence[Outcome]) -> Floats:
        """The mover's chance of making the next row. A draw counts as nothing."""
        if situation.rules.variant.row_length < ROW_LENGTH:
            return np.array(ShortRowSearch(situation).values(outcomes), np.float32)
        lens, network = self._lenses(situation.fields), self._network or shipped_network()
        values, batch = [], _FIELD_PAIRS_PER_BATCH // len(situation.fields.cells) ** 2
        for start in range(0, len(outcomes), batch):
            give_way()
            features, danger = describe(lens, situation, outcomes[start : start + batch])
            values.append(survival(danger) * network(features))
        return np.concatenate(values)


def survival(danger: Floats) -> Floats:
    """The network only values what follows if the next player makes no row at once."""
    return 1 - np.float32(_RIVAL_SEES_A_WIN) * danger


class ThriftyLookahead(Lookahead):
    """Level 5 at the table. Two players who spend their chips freely often end with too few for any row."""

    def value_outcomes(self, situation: Situation, outcomes: Sequence[Outcome]) -> Floats:
        spent = np.array([len(outcome.placed) for outcome in outcomes], np.float32)
        return super().value_outcomes(situation, outcomes) - np.float32(_PRICE_OF_A_CHIP) * spent
