"""The arena's computer player."""

from random import Random

from ...rules.arena import Action, ArenaRules, Phase, Table
from ..protocol import LEVELS
from .claims import first_action
from .fields import fields_of
from .ladder import Style, style_of
from .reference import ReferencePlayer
from .situation import Situation


class StyledBot:
    """Plans afresh at every decision, so that undoing cannot confuse it."""

    def __init__(self, rules: ArenaRules, style: Style) -> None:
        self._rules, self._style = rules, style

    def choose(self, state: Table, rng: Random) -> Action:
        # The tables load here, on the thinking thread, and not when a scene builds its bots.
        situation = Situation(self._rules, fields_of(self._rules), state)
        if state.phase is Phase.EXCHANGE:
            return self._style.exchange(situation, rng)
        return first_action(situation, self._style.plan(situation, rng))


class ArenaBot(StyledBot):
    def __init__(self, rules: ArenaRules, level: int) -> None:
        if level not in LEVELS:
            raise ValueError(f"the levels are 1 to 5, not {level}")
        super().__init__(rules, style_of(rules.variant, level))


class ReferenceBot(StyledBot):
    def __init__(self, rules: ArenaRules, saves: bool = True) -> None:
        super().__init__(rules, ReferencePlayer(saves))
