"""Hints and verdicts for giving tiles back."""

from statistics import fmean

from ...rules.arena import Action, Exchange
from ..protocol import Advice, Reason, Verdict
from .candidates import gives_up
from .claims import claim_for, easiest
from .lookahead import Lookahead
from .reasons import Mood, reason
from .situation import Plan, Situation
from .turn_review import LEAST_LOSS, TOLERANCE

_KEEP_ALL = Exchange()


class ExchangeReview:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._values = Lookahead().value_exchanges(situation)
        self._urgent = _win_or_block(situation)
        self._best = _KEEP_ALL if self._urgent else max(self._values, key=self._values.__getitem__)

    def advice(self) -> Advice[Action]:
        return Advice(self._best, self._explain("hint"))

    def verdict(self, played: Exchange) -> Verdict[Action]:
        value = self._values[Exchange(tuple(sorted(played.tiles)))]
        loss = self._values[self._best] - value
        if self._gives_away_the_point(played) or loss > TOLERANCE:
            return Verdict(self._best, self._explain("missed"), False, max(loss, LEAST_LOSS), 0)
        praise = reason("good", "swap" if played.tiles else "keep")
        return Verdict(played, praise, True, 0, max(value - fmean(self._values.values()), 0))

    def _gives_away_the_point(self, played: Exchange) -> bool:
        before = self._situation
        table = before.table.with_player(before.seat, before.player.without(played.tiles))
        still_sure = _win_or_block(Situation(before.rules, before.fields, table))
        return before.urgency(still_sure) < before.urgency(self._urgent)

    def _explain(self, mood: Mood) -> Reason:
        situation = self._situation
        if self._urgent:
            if not situation.wins:
                point = "keep_to_block"
            else:
                point = "keep_to_win" if len(self._urgent) == 1 else "keep_to_win_in_two"
            return reason(mood, point, claim_for(situation, self._urgent[0]).sum)
        if self._best.tiles:
            return reason(mood, "swap", tiles=", ".join(map(str, self._best.tiles)))
        return reason(mood, "keep")


def _win_or_block(situation: Situation) -> Plan:
    """The easiest row that the tiles in hand make, or else the easiest block."""
    blocks = [
        plan
        for field in situation.ways()
        if situation.threats >> field & 1 and not gives_up(situation, 1 << field)
        for plan in situation.plans_for(field)
    ]
    return easiest(situation, plans) if (plans := situation.wins or blocks) else ()
