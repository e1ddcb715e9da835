"""Hints and verdicts for calculations and passes."""

from collections.abc import Sequence
from statistics import fmean

from ...rules.arena import Action, Claim, EndTurn, laid_tiles
from ..protocol import Advice, Verdict
from .candidates import candidate_plans, gives_up
from .claims import easiest, first_action
from .lookahead import Lookahead
from .reasons import Mood, main_point, point_of_difference, reason
from .scores import Scores
from .situation import Plan, Situation, Take, fields_in, tile_cost, without

TOLERANCE = 0.1
"""Smaller differences in winning chance are not worth a word."""

LEAST_LOSS = 0.05
"""A missed win or block costs at least this, however the game stands."""

# The longer the better calculation, the more a child is forgiven for missing it.
_TOLERANCE_PER_TILE = 0.02
_SHORT_SUM = 3
# A hint gives up two points in an even game for an easier calculation, and less in a one-sided game.
_PRICE_OF_EASE = 0.08


class TurnReview:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._values: dict[Plan, float] = {}
        self._plans = candidate_plans(situation)
        self._weigh([(), *self._plans, *situation.wins])
        self._best = self._advised_plan()

    def advice(self) -> Advice[Action]:
        return self._explain("hint", main_point(self._situation, self._best), self._best)

    def verdict_on_stopping(self) -> Verdict[Action]:
        value = self._values[()]
        if self._misses_the_point(()) or self._falls_short(value):
            return self._blame((), value)
        praise = reason("good", main_point(self._situation, ()))
        return Verdict(EndTurn(), praise, True, 0, self._merit(value))

    def verdict_on_claim(self, claim: Claim) -> Verdict[Action]:
        situation = self._situation
        tiles = tuple(sorted(laid.tile for laid in laid_tiles(claim.sum)))
        take = Take(situation.fields.index[claim.cell], tiles)
        if gives_up(situation, 1 << take.field) and not situation.makes_row(1 << take.field):
            return self._blame((take,), 0)
        played = self._best_sequel(take)
        value = self._values[played]
        if self._misses_the_point(played):
            return self._blame(played, value)
        # The field is judged as if it had been reached with the most suitable tiles.
        through_field = [plan for plan in self._plans if fields_in(plan) >> take.field & 1]
        value = max([value, *self._weigh(through_field + candidate_plans(situation, take.field))])
        if self._falls_short(value):
            return self._blame(played, value)
        point = main_point(situation, played if situation.makes_row(fields_in(played)) else (take,))
        return Verdict(claim, reason("good", point, claim.sum), True, 0, self._merit(value))

    def _advised_plan(self) -> Plan:
        situation = self._situation
        if situation.wins:
            return easiest(situation, situation.wins)
        if not self._plans:
            return ()
        blocks = max(map(situation.blocks, self._plans))
        plans = [plan for plan in self._plans if situation.blocks(plan) == blocks]
        top = max(self._values[plan] for plan in plans)
        # The game is about calculating, so a hint only advises stopping after a first field.
        if situation.table.claims_made and not blocks and self._values[()] > top + TOLERANCE:
            return ()
        good = [plan for plan in plans if self._values[plan] >= top - _PRICE_OF_EASE * top * (1 - top)]
        chosen = min(good, key=lambda plan: (tile_cost(plan), -self._values[plan]))
        scores = Scores(situation).of
        fields = sorted(
            (take.field for take in chosen), key=lambda at: (-(situation.threats >> at & 1), -scores[at])
        )
        best = easiest(situation, situation.plans_for(*fields))
        # Like a played claim, the advice is valued by its fields.
        self._values[best] = self._values[chosen]
        return best

    def _best_sequel(self, take: Take) -> Plan:
        """The best that the turn can still become with the tiles left."""
        situation = self._situation
        plans: list[Plan] = [(take,)]
        if situation.partners[take.field] and not situation.makes_row(1 << take.field):
            for field, sets in situation.ways(without(situation.held, take.tiles)).items():
                both = 1 << take.field | 1 << field
                if field != take.field and (situation.makes_row(both) or not gives_up(situation, both)):
                    plans.append((take, Take(field, sets[0])))
        self._weigh(plans)
        return max(plans, key=lambda plan: (situation.urgency(plan), self._values[plan]))

    def _weigh(self, plans: Sequence[Plan]) -> list[float]:
        situation = self._situation
        self._values |= {plan: 1 for plan in plans if situation.makes_row(fields_in(plan))}
        if new := [plan for plan in plans if plan not in self._values]:
            self._values.update(zip(new, Lookahead().value_plans(situation, new).tolist(), strict=True))
        return [self._values[plan] for plan in plans]

    def _misses_the_point(self, played: Plan) -> bool:
        return self._situation.urgency(played) < self._situation.urgency(self._best)

    def _falls_short(self, value: float) -> bool:
        extra_tiles = max(tile_cost(self._best)[0] - _SHORT_SUM, 0)
        return self._values[self._best] - value > TOLERANCE + _TOLERANCE_PER_TILE * extra_tiles

    def _merit(self, value: float) -> float:
        by_field = dict.fromkeys(self._situation.ways(), 0.0)
        for plan in self._plans + self._situation.wins:
            for take in plan:
                by_field[take.field] = max(by_field[take.field], self._values[plan])
        return max(value - fmean([self._values[()], *by_field.values()]), 0)

    def _blame(self, played: Plan, value: float) -> Verdict[Action]:
        situation, best = self._situation, self._best
        if fields_in(best[:1]) & fields_in(played[1:]) and not self._misses_the_point(played):
            # The main field was still to come, so the lesson lies in the other one.
            best = best[::-1]
        advice = self._explain("missed", point_of_difference(situation, best, played), best)
        loss = max(self._values[self._best] - value, LEAST_LOSS)
        return Verdict(advice.action, advice.reason, False, loss, 0)

    def _explain(self, mood: Mood, point: str, plan: Plan) -> Advice[Action]:
        action = first_action(self._situation, plan)
        return Advice(action, reason(mood, point, action.sum if isinstance(action, Claim) else None))
