"""Picks the question that teaches most in its time, while about four first tries in five stay right."""

from collections.abc import Iterator
from functools import cached_property
from math import exp, sqrt
from random import Random

from ..choices import Choices
from ..learner import Expectations, Learner
from ..mastery import NIGHT
from ..questions import Question
from ..skills import Skill, Strand
from ..traits import Traits, traits_of
from .offers import Offer, fact_offers, procedure_offers
from .placement import first_looks, is_placing, probes
from .reach import open_skills
from .stock import stock
from .wish import ANYTHING, Wish

_CAUTION = 4.0
_WARM_UP = 2
_VARIETY = 0.2
_SUCCESS_TOLERANCE = 0.07
_DRAWS = 3
_TASKS_BETWEEN_SPOT_CHECKS = 12
_BEYOND_DOUBT = 0.98
_FACTS_IN_A_ROW, _FAIR_CHANCE = 2, 0.7


def prepare(learner: Learner) -> None:
    """Lists the questions, which the first choice would otherwise do. For a game that must not stall."""
    for choices in (learner.choices, Choices()):
        stock(choices)


def choose(learner: Learner, time: float, rng: Random, wish: Wish = ANYTHING) -> Question | None:
    """`time` is Unix time. Choosing changes nothing. Where the ticks and the wish clash, the wish wins.

    None only if no operation that the child has met gives any of the wished answers.
    """
    return ChoosingMoment(learner, time).choose(rng, wish)


class ChoosingMoment:
    """For many choices in a row, which share their groundwork. Make a new one after each answer."""

    def __init__(self, learner: Learner, time: float) -> None:
        self.child = Expectations(learner, time)
        self._learner, self._time = learner, time

    def choose(self, rng: Random, wish: Wish) -> Question | None:
        question = Chooser(self.child, self._skills, rng, wish).choose()
        if question is None and self._learner.choices != Choices():
            return self._without_ticks.choose(rng, wish)
        return question

    @cached_property
    def _skills(self) -> dict[Skill, float]:
        return open_skills(self.child, stock(self.child.choices))

    @cached_property
    def _without_ticks(self) -> "ChoosingMoment":
        return ChoosingMoment(self._learner._replace(choices=Choices()), self._time)


class Chooser:
    def __init__(self, child: Expectations, skills: dict[Skill, float], rng: Random, wish: Wish) -> None:
        self._child, self._progress, self._rng, self._wish = child, child.progress, rng, wish
        self._stock = stock(child.choices)
        self._skills = skills
        self._needs_pips = child.needs_pips
        self._beneath = child.beneath
        self._is_doing_well = self._progress.lead >= 0 and not is_placing(child)
        # The further the child is behind the target, the more a sure question is worth.
        self._caution = _CAUTION * (max(0.0, -self._progress.lead) + (self._progress.turn < _WARM_UP))

    def choose(self) -> Question | None:
        repeat = None
        for question in self._in_order_of_use():
            if self._wish.fits(question, self._needs_pips):
                if question.key not in self._wish.avoid:
                    return question
                repeat = repeat or question
        return repeat

    def _in_order_of_use(self) -> Iterator[Question]:
        child, is_free = self._child, self._wish.success is None
        if is_free:
            yield from self._missed_on_earlier_days()
        yield from first_looks(child, self._stock, self._rng)
        if is_free and is_placing(child):
            fitting = {skill: chance for skill, chance in self._skills.items() if skill not in self._beneath}
            for skill in probes(child, fitting, self._rng):
                yield from self._drawn(skill)
        offers = [
            *fact_offers(child, self._stock, self._skills, self._wish, self._rng),
            *procedure_offers(child, self._stock, self._skills),
        ]
        offers.sort(key=self._merit, reverse=True)
        if self._beneath:
            offers.sort(key=lambda offer: self._depth(offer.subject))
        if is_free:
            yield from self._spot_checks(offers)
            yield from self._changes_from_facts(offers)
        for *_, subject in offers:
            yield from self._drawn(subject) if isinstance(subject, Skill) else (subject.question,)
        for skill in self._stock.skills:
            if skill not in self._skills and skill.operations <= child.met:
                yield from self._drawn(skill)

    def _spot_checks(self, offers: list[Offer]) -> Iterator[Question]:
        """A child who is far ahead may still count on their fingers, or never have learnt 7 · 8."""
        progress = self._progress
        between = _TASKS_BETWEEN_SPOT_CHECKS + 4 * max(0, progress.lead)
        due = {
            strand
            for strand in Strand
            if progress.turns_since(one for one in self._stock.facts if one.strand is strand) >= between
        }
        for _, chance, fact in offers if progress.lead > -1 else ():
            is_due = fact.strand in due and chance < _BEYOND_DOUBT
            if is_due and isinstance(fact, Traits) and fact.key not in progress.questions:
                yield fact.question

    def _changes_from_facts(self, offers: list[Offer]) -> Iterator[Question]:
        """Facts are many and quick, and would leave no time for 38 + 25. Ticked tables may take it all."""
        procedures = (skill for skill in self._stock.skills if skill not in self._stock.facts)
        if self._progress.turns_since(procedures) >= _FACTS_IN_A_ROW and not self._child.choices.tables:
            for _, chance, skill in offers:
                if isinstance(skill, Skill) and chance >= _FAIR_CHANCE and not self._depth(skill):
                    yield from self._drawn(skill)

    def _missed_on_earlier_days(self) -> Iterator[Question]:
        """From any mode. They wait while the child is a task or more behind.

        Ticked tables have no need of this, as their facts come round anyway.
        """
        child, progress = self._child, self._progress
        standings = progress.big_questions.values() if child.choices.tables else progress.standings()
        for standing in standings if progress.lead > -1 else ():
            if standing.missed and standing.misses == 1 and child.now - standing.seen >= NIGHT:
                question = standing.question
                skill = traits_of(question).skill
                is_ticked = skill in self._stock.skills and child.choices.allow(question)
                if is_ticked and skill.operations <= child.met and not child.is_beyond(skill):
                    yield question

    def _depth(self, subject: Traits | Skill) -> int:
        """Work below the floor is a check for a child who is doing well, and no refuge after misses.

        It comes only if nothing else fits, and year 0 last of all. A fact that was begun is carried on.
        """
        skill = subject.skill if isinstance(subject, Traits) else subject
        if skill not in self._beneath:
            return 0
        if not skill.year:
            return 2
        is_begun = isinstance(subject, Traits) and subject.key in self._progress.questions
        return 0 if is_begun or self._is_doing_well else 1

    def _merit(self, offer: Offer) -> float:
        wanted = self._wish.success
        if wanted is None:
            return offer.worth * exp(self._caution * offer.chance + _VARIETY * self._rng.random())
        miss = (offer.chance - wanted) / _SUCCESS_TOLERANCE
        # In a game, variety counts for more than the last bit of teaching.
        return sqrt(max(offer.worth, 0)) * exp(2 * self._rng.random() - miss * miss / 2)

    def _drawn(self, skill: Skill) -> Iterator[Question]:
        """A few of its questions, beginning with the one whose chance is nearest to what is wanted."""
        curriculum, answers, rng = self._stock.curriculum, self._wish.answers, self._rng
        drawn: list[Traits] = []
        for _ in range(_DRAWS):
            question = (
                curriculum.draw(skill, rng) if answers is None else curriculum.draw(skill, rng, answers)
            )
            if question is None or not self._wish.fits(question, self._needs_pips):
                break
            drawn.append(traits_of(question))
        wanted = self._wish.success or min(0.75 + 0.03 * self._caution, 0.95)
        drawn.sort(key=lambda traits: abs(self._child.chance(traits) - wanted))
        return (traits.question for traits in drawn)
