"""The rules that a plan asks for, with a dragon as strong as the group needs."""

from math import sqrt
from random import Random
from typing import Any

from ...level_files.party import TrackLevel
from ...match import derive_seed
from ...rules.dragon import DragonRules
from ...rules.dragon.breath import BREEDS, PHASES
from ...rules.party import ROUND, SECOND, PartyRules
from ...rules.race import RaceRules
from ...rules.rush import RushRules
from .computers import COMPUTER_LEVELS
from .earnings import PLAIN_WORTH, paid_share, usual_answers, usual_worth
from .pace import SPREAD, UsualPace
from .plan import RUSH, DragonSetting, RoundPlan

# Found with the benchmark: the dragon's strength for each point that a group usually earns with answers.
_STRENGTH = 2.05
# Each answer is one more chance to aim at a row or a threatened field.
_AIM = 0.002
_SETTINGS = {DragonSetting.SLEEPY: 0.65, DragonSetting.HUNGRY: 1.0, DragonSetting.FURIOUS: 1.35}
# Four quick players are so steady that a fixed dragon would always win or always lose. Its mood of the day
# gives every group at least this much spread.
_LEAST_SPREAD, _MOST_SPREAD = 0.2, 0.4
# A group whose rounds vary much needs more room to spare.
_LENIENCE = 0.75


def rules_for(plan: RoundPlan) -> PartyRules[Any]:
    level, seats = plan.level, len(plan.seats)
    if isinstance(level, TrackLevel):
        return RaceRules(seats=seats, track=level.track, ghost=plan.ghost)
    if plan.game == RUSH:
        return RushRules(seats=seats, field=level.field, teams=plan.in_teams)
    strength = _dragon_strength(plan)
    return DragonRules(seats=seats, field=level.field, strength=strength, breaths=BREEDS[level.breed])


def _dragon_strength(plan: RoundPlan) -> int:
    worth = variance = 0.0
    for seat, pace in zip(plan.seats, plan.paces, strict=True):
        computer = COMPUTER_LEVELS[seat.level] if seat.level else None
        pace = computer.pace if computer else pace
        share = computer.form if computer else 1.0
        if not plan.settings.levelled:
            share = PLAIN_WORTH / usual_worth(pace, plan.walk)
        share *= 1 + _AIM * usual_answers(pace, plan.walk)
        worth += share
        variance += share**2 * _variance(pace, plan.walk)
    spread = min(sqrt(variance) / worth, _MOST_SPREAD)
    moodiness = sqrt(3 * max(0.0, _LEAST_SPREAD**2 - spread**2))
    mood = 1 + Random(derive_seed(plan.seed, "mood")).uniform(-moodiness, moodiness)
    usual = worth * ROUND / SECOND * _STRENGTH * (1 - _LENIENCE * spread)
    return max(PHASES, round(usual * _SETTINGS[plan.settings.dragon] * mood))


def _variance(pace: UsualPace, walk: float) -> float:
    """Of a round's earnings, as a share of their mean."""
    return (1 / paid_share(pace.chance) - 1 + SPREAD**2) / usual_answers(pace, walk)
