"""Which skills a child may be asked: no operation not met, and nothing far beyond what they have shown."""

from collections.abc import Iterable

from ..choices import Choices
from ..learner import Expectations
from ..skills import Skill, Strand
from .placement import is_placing
from .stock import Stock

_ALWAYS_OPEN_BELOW = 0.7
_OPEN_ABOVE_THE_FLOOR = 0.25
_FIRST_STRIDE, _STRIDE, _LONG_STRIDE = 0.55, 0.75, 1.05
_LEAD_OF_OTHERS = 0.9
_LEAST_CHANCE = 0.55
_READY_CHANCE = 0.78
_TOP_WITH_PIPS = 10
_BEYOND_THE_YEAR = 1.4


def open_skills(child: Expectations, stock: Stock) -> dict[Skill, float]:
    """Each with the chance of a right answer, in the order of teaching. Never empty."""
    chances = {skill: child.skill_chance(skill) for skill in stock.skills if skill.operations <= child.met}
    limits = {strand: _limit(child, strand, chances) for strand in Strand}
    is_little = child.year == 0 and child.needs_pips
    is_new_to_year_0 = any(not skill.year and skill.id not in child.progress.skills for skill in chances)

    def is_open(skill: Skill) -> bool:
        # Ticked tables are this week's homework: they wait for nothing.
        if child.choices.tables and skill in stock.facts and skill.strand is Strand.TIMES_DIVIDE:
            return True
        if is_little and (skill.topic.top > _TOP_WITH_PIPS or (skill.year and is_new_to_year_0)):
            return False
        if skill.level < _ALWAYS_OPEN_BELOW:
            return True
        if skill.level > limits[skill.strand]:
            return False
        floor = child.floors[skill.strand]
        if chances[skill] >= _LEAST_CHANCE or 0 < floor <= skill.level < floor + _OPEN_ABOVE_THE_FLOOR:
            return True
        is_ready = all(chances.get(need, 0) >= _READY_CHANCE for need in stock.needs[skill])
        return is_ready and not child.is_beyond(skill)

    first = next(iter(chances), stock.skills[0])
    return {skill: chance for skill, chance in chances.items() if is_open(skill)} or {
        first: child.skill_chance(first)
    }


def _limit(child: Expectations, strand: Strand, allowed: Iterable[Skill]) -> float:
    """The next skill is within it, however wide a gap the ticks have left."""
    own, anywhere = child.proven(strand), child.proven()
    reached = max(own, child.year or 0, anywhere if anywhere < 1 else anywhere - _LEAD_OF_OTHERS)
    following = (skill.level for skill in allowed if skill.strand is strand and skill.level > own)
    stride = _FIRST_STRIDE if reached < 1 else _LONG_STRIDE if child.progress.lead > 1 else _STRIDE
    limit = max(reached + stride, next(following, 0))
    if child.year is not None and is_placing(child) and child.choices == Choices():
        # A few quick answers are no reason to show 107 + 128 to a child who said that they are in year 1.
        return min(limit, child.year + _BEYOND_THE_YEAR)
    return limit
