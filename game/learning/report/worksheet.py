"""The tasks of a sheet to print: what needs practice, and then what suits the child."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, cycle, islice
from operator import attrgetter
from random import Random

from ..attainment import Attainment
from ..choices import Choices
from ..learner import Expectations
from ..mastery import Mastery
from ..questions import Question
from ..skills import Skill
from ..training.reach import open_skills
from ..training.stock import stock
from .advice import questions_that_are
from .tasks import can_do_without_numerals

WORKSHEET_TASKS = 24
Tasks = tuple[Question, ...]
_PRESSING_TASKS = 9
_SKILLS_AT_A_TIME, _DRAWS, _DRAWS_OF_A_TWIN = 6, 72, 12
_FITTING_CHANCE = 0.8


def pressing_tasks(child: Expectations, attainment: Attainment) -> Tasks:
    both = (questions_that_are(mastery, child, attainment) for mastery in (Mastery.WEAK, Mastery.SLOW))
    return tuple(question for some in both for question in some[:_PRESSING_TASKS])


def worksheet_for(child: Expectations, pressing: Tasks, rng: Random) -> Tasks:
    """Always full. Where there is little to ask, facts come both ways round, and in the end again."""

    def gathered(suits: Callable[[Question], bool]) -> list[Question]:
        sheet: list[Question] = []
        for identity in (attrgetter("key"), attrgetter("text")):
            seen = set(map(identity, sheet))
            for question in filter(suits, chain(pressing, _fitting(child, rng))):
                if len(sheet) == WORKSHEET_TASKS:
                    return sheet
                if identity(question) not in seen:
                    seen.add(identity(question))
                    sheet.append(question)
        return sheet

    sheet = gathered(can_do_without_numerals) if child.needs_pips else []
    return tuple(islice(cycle(sheet or gathered(lambda question: True)), WORKSHEET_TASKS))


def two_versions(child: Expectations, pressing: Tasks, rng: Random) -> tuple[Tasks, Tasks]:
    """Each from easy to hard, with the same skills. Both hold what is pressing, but in other places."""
    first = _from_easy_to_hard(worksheet_for(child, pressing, rng), rng)
    second: list[Question] = []
    for question in first:
        second.append(question if question in pressing else _twin(question, child, first, second, rng))
    return first, _not_to_be_copied(_from_easy_to_hard(second, rng), first)


def _fitting(child: Expectations, rng: Random) -> Iterator[Question]:
    offered = stock(child.choices)
    chances = open_skills(child, offered)
    fitting = sorted(
        chances, key=lambda skill: (skill in child.beneath, abs(chances[skill] - _FITTING_CHANCE))
    )
    further = [skill for skill in offered.skills if skill not in chances and skill.operations <= child.met]
    if child.choices == Choices():
        # A task twice is better than rounding for a five-year-old.
        further = [skill for skill in further if skill.year <= child.reached]
    at_a_time = 3 if child.needs_pips else _SKILLS_AT_A_TIME
    for some in (fitting, further):
        skills = [skill for skill in some if not _is_one_rule(skill)] or some
        for first in range(0, len(skills), at_a_time):
            for skill in islice(cycle(skills[first : first + at_a_time]), _DRAWS):
                yield offered.curriculum.draw(skill, rng)


def _is_one_rule(skill: Skill) -> bool:
    """A block of sums with nought practises nothing."""
    return skill.id.endswith("_zero")


def _twin(
    question: Question, child: Expectations, first: Tasks, second: Sequence[Question], rng: Random
) -> Question:
    """Of the same skill, and on neither sheet yet if that can be had."""
    offered, without_numerals = stock(child.choices), child.needs_pips and can_do_without_numerals(question)
    draws = range(_DRAWS_OF_A_TWIN if question.skill in offered.skills else 0)
    drawn = [*(offered.curriculum.draw(question.skill, rng) for _ in draws), question]
    keys, other_keys = {one.key for one in second}, {one.key for one in first}
    return min(
        (one for one in drawn if not without_numerals or can_do_without_numerals(one)),
        key=lambda one: (one in second, one.key in keys, one.key in other_keys, one in first),
    )


def _from_easy_to_hard(tasks: Sequence[Question], rng: Random) -> Tasks:
    return tuple(sorted(rng.sample(tasks, len(tasks)), key=lambda question: question.skill.level))


def _not_to_be_copied(tasks: Tasks, other: Tasks) -> Tasks:
    """Swaps tasks with near ones, until no answer stands where the other sheet has it."""
    sheet = list(tasks)
    for here, taken in enumerate(other):
        for there in sorted(range(len(sheet)), key=lambda place: abs(place - here)):
            if sheet[there].answer != taken.answer and sheet[here].answer != other[there].answer:
                sheet[here], sheet[there] = sheet[there], sheet[here]
                break
    return tuple(sheet)
