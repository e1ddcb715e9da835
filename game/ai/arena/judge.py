"""Hints and verdicts for the arena."""

from random import Random

from ...rules.arena import Action, ArenaRules, Claim, Phase, Table, format_sum
from ..protocol import Advice, Reason, Verdict
from .claims import first_action
from .fields import fields_of
from .reference import ReferencePlayer
from .scores import WIN, Scores
from .situation import Situation

_TOLERANCE = 0.08


class ArenaJudge:
    def __init__(self, rules: ArenaRules) -> None:
        self._rules = rules

    def advise(self, state: Table) -> Advice[Action]:
        situation = Situation(self._rules, fields_of(self._rules), state)
        player = ReferencePlayer(saves=False)
        if state.phase is Phase.EXCHANGE:
            exchange = player.exchange(situation, Random(0))
            return Advice(exchange, Reason(f"arena_advice.hint_{'swap' if exchange.tiles else 'keep'}"))
        action = first_action(situation, player.plan(situation, Random(0)))
        return Advice(action, _reason(situation, "hint", action))

    def judge(self, state: Table, played: Action) -> Verdict[Action]:
        if state.phase is Phase.EXCHANGE:
            return Verdict(played, Reason("arena_advice.good_exchange"), True, 0, 0)
        situation = Situation(self._rules, fields_of(self._rules), state)
        best = self.advise(state).action
        loss = _worth(situation, best) - _worth(situation, played)
        if loss > _TOLERANCE:
            return Verdict(best, _reason(situation, "missed", best), False, loss, 0)
        return Verdict(played, _reason(situation, "good", played), True, 0, _worth(situation, played) / 2)

    def chance(self, state: Table) -> float | None:
        return None


def _score(situation: Situation, claim: Claim) -> float:
    return Scores(situation).of[situation.fields.index[claim.cell]]


def _worth(situation: Situation, action: Action) -> float:
    score = _score(situation, action) if isinstance(action, Claim) else 0
    return score / (score + 300)


def _reason(situation: Situation, mood: str, action: Action) -> Reason:
    if not isinstance(action, Claim):
        return Reason(f"arena_advice.{mood}_{'save' if situation.ways() else 'nothing'}")
    blocks = situation.threats >> situation.fields.index[action.cell] & 1
    point = "win" if _score(situation, action) >= WIN else "block" if blocks else "field"
    return Reason(f"arena_advice.{mood}_{point}", {"sum": format_sum(action.sum, joker_mark="")})
