"""What the computer players are asked, as jobs that a thinker can send to another process."""

from random import Random
from typing import Any

from ..ai.protocol import Advice, Verdict
from ..catalog import bot_for, judge_for
from ..rules import Rules


def choose(rules: Rules[Any, Any], level: int, state: object, rng: Random) -> Any:
    return bot_for(rules, level).choose(state, rng)


def advise(rules: Rules[Any, Any], state: object) -> Advice[Any]:
    return judge_for(rules).advise(state)


def judge(rules: Rules[Any, Any], state: object, played: object) -> Verdict[Any]:
    return judge_for(rules).judge(state, played)


def chance(rules: Rules[Any, Any], state: object) -> float | None:
    return judge_for(rules).chance(state)
