"""The arena's computer player."""

from random import Random
from typing import Protocol

from ...rules.arena import Action, ArenaRules, Exchange, Phase, Table
from ..protocol import LEVELS
from .casual import CASUAL_LEVELS
from .claims import first_action
from .fields import fields_of
from .lookahead import Lookahead
from .reference import ReferencePlayer
from .situation import Plan, Situation


class Style(Protocol):
    def plan(self, situation: Situation, rng: Random) -> Plan: ...

    def exchange(self, situation: Situation, rng: Random) -> Exchange: ...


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
        super().__init__(rules, CASUAL_LEVELS.get(level) or Lookahead())


class ReferenceBot(StyledBot):
    def __init__(self, rules: ArenaRules, saves: bool = True) -> None:
        super().__init__(rules, ReferencePlayer(saves))
