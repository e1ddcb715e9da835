"""Turns plans into the rules' actions."""

from collections.abc import Sequence

from ...rules.arena import Claim, EndTurn
from .easy_sums import Rated, easiest_sum
from .situation import Plan, Situation, Take, tile_cost

# Long calculations are slow to rate, and one is about as hard as another.
_RATED_PLANS = 6
_RATED_LONG_PLANS = 2


def first_action(situation: Situation, plan: Plan) -> Claim | EndTurn:
    return claim_for(situation, plan[0]) if plan else EndTurn()


def claim_for(situation: Situation, take: Take) -> Claim:
    return Claim(situation.fields.cells[take.field], _rate(situation, take)[1])


def easiest(situation: Situation, plans: Sequence[Plan]) -> Plan:
    """Of the plans that spend the fewest tiles, the one with the easiest calculations."""
    cost = min(map(tile_cost, plans))
    cheapest = [plan for plan in plans if tile_cost(plan) == cost]
    long = any(len(take.tiles) > 4 for take in cheapest[0])
    rated = cheapest[: _RATED_LONG_PLANS if long else _RATED_PLANS]
    return min(rated, key=lambda plan: sum(_rate(situation, take)[0] for take in plan))


def _rate(situation: Situation, take: Take) -> Rated:
    return easiest_sum(situation.fields.variant, take.tiles, situation.fields.numbers[take.field])
