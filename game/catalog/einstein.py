"""EinStein würfelt nicht!"""

from __future__ import annotations

from typing import Any

from ..ai.protocol import Bot, Judge
from ..rules import einstein
from .kind import GameKind, TableOptions


class EinsteinKind(GameKind, frozen=True):
    screens = "einstein"
    seat_counts = range(2, 3)
    names_starter = can_arrange = has_die = fits_half_screen = True

    def has_rules(self, rules: object) -> bool:
        return isinstance(rules, einstein.EinsteinRules)

    def rules(self, options: TableOptions) -> einstein.EinsteinRules:
        return einstein.EinsteinRules(options.starters[0] if options.starters else 0, options.arrange)

    def bot(self, rules: einstein.EinsteinRules, level: int) -> Bot[Any, Any]:
        from ..ai.einstein import EinsteinBot

        return EinsteinBot(level)

    def judge(self, rules: einstein.EinsteinRules) -> Judge[Any, Any]:
        from ..ai.einstein import EinsteinJudge

        return EinsteinJudge()

    def is_reviewed(self, action: object) -> bool:
        return not isinstance(action, einstein.Arrange)


EINSTEIN = "einstein"
EINSTEIN_KIND = EinsteinKind(EINSTEIN, setting="hilltop", music="einstein", courses=(EINSTEIN,))
