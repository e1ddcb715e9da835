"""EinStein würfelt nicht!"""

from typing import Any

from ..ai.protocol import Bot, Judge
from ..rules.einstein import Arrange, EinsteinRules
from .kind import GameKind, TableOptions


class EinsteinKind(GameKind):
    rules_type = EinsteinRules
    screens = "einstein"
    seat_counts = range(2, 3)
    names_starter = can_arrange = has_die = fits_half_screen = True

    def rules(self, options: TableOptions) -> EinsteinRules:
        return EinsteinRules(options.starters[0] if options.starters else 0, options.arrange)

    def bot(self, rules: EinsteinRules, level: int) -> Bot[Any, Any]:
        from ..ai.einstein import EinsteinBot

        return EinsteinBot(level)

    def judge(self, rules: EinsteinRules) -> Judge[Any, Any]:
        from ..ai.einstein import EinsteinJudge

        return EinsteinJudge()

    def is_reviewed(self, action: object) -> bool:
        return not isinstance(action, Arrange)


EINSTEIN = "einstein"
EINSTEIN_KIND = EinsteinKind(EINSTEIN, setting="hilltop", music="einstein", courses=(EINSTEIN,))
