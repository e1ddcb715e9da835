"""All that is taught, and the way to get questions of it.

    curriculum = Curriculum(profile.choices)
    for skill in curriculum.skills:  # in the order of teaching
        curriculum.facts(skill)  # every question, if it is learnt by heart
        curriculum.draw(skill, rng)  # any question
        curriculum.draw(skill, rng, answers={3, 6})  # or None, if it has none with such an answer

A question tells its `skill`, `difficulty`, `family` and `choice_count`.
"""

from collections.abc import Collection, Container, Iterator
from functools import cache, lru_cache
from itertools import compress
from random import Random
from typing import overload

from .choices import Choices
from .questions import KINDS, Question, Result
from .skills import Skill, Ways
from .topics import EXTRA_TABLES

_KIND_OF = {skill: kind for kind in KINDS for skill in kind.skills.values()}
SKILLS = {skill.id: skill for skill in sorted(_KIND_OF, key=lambda skill: skill.level)}
"""By id, in the order of teaching: each comes after those that it needs."""
_NOTHING_TICKED = Choices()


class Curriculum:
    """What is left of it under an adult's choices. `skills` is never empty, but may lack one's `needs`."""

    def __init__(self, choices: Choices = _NOTHING_TICKED) -> None:
        self._choices = choices
        self._topics = set(choices.topics())
        self._facts: dict[Skill, tuple[Question, ...]] = {}
        self._answers: dict[Skill, list[int]] = {}
        self.skills = tuple(filter(self._is_chosen, SKILLS.values()))

    def facts(self, skill: Skill) -> tuple[Question, ...]:
        """Empty for a procedure. 3 + 4 and 4 + 3 are both there, and share their `key`."""
        if skill not in self._facts:
            self._facts[skill] = tuple(filter(self._admits, _all_facts(skill)))
        return self._facts[skill]

    @overload
    def draw(self, skill: Skill, rng: Random) -> Question: ...

    @overload
    def draw(self, skill: Skill, rng: Random, answers: Collection[int]) -> Question | None: ...

    def draw(self, skill: Skill, rng: Random, answers: Collection[int] | None = None) -> Question | None:
        """A question of one of the `skills`. None means that it has none with any of the `answers`."""
        if skill.by_heart:
            facts = self.facts(skill)
            if answers is not None:
                if skill not in self._answers:
                    self._answers[skill] = [fact.answer for fact in facts]
                facts = tuple(compress(facts, map(answers.__contains__, self._answers[skill])))
            return rng.choice(facts) if facts else None
        for answer in _in_random_order(skill, rng, answers):
            if ways := _ways_to(skill, answer):
                return _KIND_OF[skill](*rng.choice(ways))
        return None

    def _is_chosen(self, skill: Skill) -> bool:
        if self._choices.tables and skill.by_heart:
            return bool(self.facts(skill))
        return skill.topic in self._topics and not skill.only_if_ticked

    def _admits(self, question: Question) -> bool:
        tables = self._choices.tables
        if question.skill.only_if_ticked:
            return bool(tables.intersection(EXTRA_TABLES)) and self._choices.allow(question)
        # A ticked table is its ten facts, without times zero.
        in_tables = self._choices.within_tables(question) and not (tables and 0 in question.tables)
        return in_tables and question.topic in self._topics


def related(question: Question) -> tuple[Question, ...]:
    """The plain calculations of its fact family, one for each `key` other than its own."""
    family = map(Result.of, question.fact.family if question.fact else ())
    return tuple({member.key: member for member in family if member.key != question.key}.values())


@cache
def _all_facts(skill: Skill) -> tuple[Question, ...]:
    answers = skill.answers if skill.by_heart else ()
    return tuple(_KIND_OF[skill](*fields) for answer in answers for fields in skill.ways(answer))


@lru_cache(maxsize=32)
def _ways_to(skill: Skill, answer: int) -> Ways:
    """A party's board asks for the same answer several times over, for player after player."""
    return skill.ways(answer)


@cache
def _answers_of(skill: Skill) -> Container[int]:
    """For looking one up quickly."""
    return skill.answers if isinstance(skill.answers, range) else frozenset(skill.answers)


def _in_random_order(skill: Skill, rng: Random, answers: Collection[int] | None) -> Iterator[int]:
    while answers is None:
        yield rng.choice(skill.answers)
    own = _answers_of(skill)
    possible = sorted(answer for answer in set(answers) if answer in own)
    yield from rng.sample(possible, len(possible))
