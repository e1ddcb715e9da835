"""Hints and verdicts for the arena."""

from ...rules.arena import Action, ArenaRules, Claim, Exchange, Phase, Table
from ..protocol import Advice, Verdict
from .exchange_review import ExchangeReview
from .fields import fields_of
from .situation import Situation
from .turn_review import TurnReview


class ArenaJudge:
    def __init__(self, rules: ArenaRules) -> None:
        self._rules = rules

    def advise(self, state: Table) -> Advice[Action]:
        review = ExchangeReview if state.phase is Phase.EXCHANGE else TurnReview
        return review(self._situation(state)).advice()

    def judge(self, state: Table, played: Action) -> Verdict[Action]:
        if isinstance(played, Exchange):
            return ExchangeReview(self._situation(state)).verdict(played)
        review = TurnReview(self._situation(state))
        return review.verdict_on_claim(played) if isinstance(played, Claim) else review.verdict_on_stopping()

    def chance(self, state: Table) -> float | None:
        """The network's estimates rank moves well, but are too rough to show as a figure."""
        return None

    def _situation(self, state: Table) -> Situation:
        return Situation(self._rules, fields_of(self._rules), state)
