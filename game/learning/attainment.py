"""What a child has attained, fact by fact and topic by topic, with credit for what they plainly know."""

from collections import Counter
from collections.abc import Container
from enum import StrEnum
from functools import cache
from itertools import product

from ..rules.arena import Operation
from .beliefs import chance_of
from .choices import TABLES, Choices
from .curriculum import SKILLS
from .facts import table_fact
from .learner import Expectations, Learner
from .mastery import FIRST_VARIANCE, Mastery
from .progress import UNTRIED, Progress
from .questions import Question, Result
from .skills import Skill
from .topics import Topic
from .training.stock import stock
from .traits import traits_of

ANSWERS_TO_JUDGE = 12
_GUESSING_DAYS, _GUESSING_SHARE = 5, 0.3
_PLAINLY = 0.8
_FEWEST_TIMED_FACTS = 2
_TASKS_OF_A_LOOK = 3
_STUBBORN_FACTS, _SHARE_DWELT_ON = 3, 0.2
_ANSWERS_TO_JUDGE_A_SKILL, _ANSWERS_TO_BE_SECURE = 4, 6

TOPIC_SKILLS: dict[Topic, list[Skill]] = {}
"""In the order of teaching."""
for _skill in SKILLS.values():
    if not _skill.only_if_ticked:
        TOPIC_SKILLS.setdefault(_skill.topic, []).append(_skill)


class TopicState(StrEnum):
    """`UNCHECKED` is within the child's reach, but has no answers. `LIKELY` is credit from harder work."""

    LATER = "later"
    UNCHECKED = "unchecked"
    BEGUN = "begun"
    WEAK = "weak"
    SLOW = "slow"
    LIKELY = "likely"
    SECURE = "secure"

    @property
    def name_key(self) -> str:
        return f"learning.topic_state.{self}"


class Attainment:
    """As of the latest answer. It goes by the answers alone: neither a year nor a tick earns credit."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._child = Expectations(Learner(progress), progress.time or 0)
        self.can_judge = sum(progress.practised.values()) >= ANSWERS_TO_JUDGE
        self._mastered = {skill for skill in SKILLS.values() if self.can_judge and self._is_mastered(skill)}

    def mastery(self, question: Question) -> Mastery:
        """What the child plainly knows is `LIKELY`, if it was never asked or was missed just once."""
        traits = traits_of(question)
        standing = self._progress.questions.get(traits.key) or self._progress.big_questions.get(traits.key)
        own = standing.mastery if standing else Mastery.UNSEEN
        is_open = standing is None or (own is Mastery.WEAK and standing.misses == 1)
        if not (is_open and traits.skill in self._mastered):
            return own
        if not traits.is_fact:
            return Mastery.LIKELY
        recall = chance_of(self._child.first_strength(traits), FIRST_VARIANCE)
        is_timed = len(self._progress.questions) >= _FEWEST_TIMED_FACTS
        return Mastery.LIKELY if is_timed and recall >= _PLAINLY else own

    def fact_counts(self) -> Counter[Mastery]:
        """Of the four tables to ten, where 3 + 4 and 4 + 3 are one fact."""
        return Counter(map(self.mastery, _table_facts()))

    def is_beyond(self, skill: Skill) -> bool:
        return self._child.is_beyond(skill)

    def is_weak(self, skill: Skill) -> bool:
        """Training works at the edge of what a child can do, so only what lies behind that is a gap."""
        standing = self._progress.skills.get(skill.id, UNTRIED)
        is_failing = standing.answers >= _ANSWERS_TO_JUDGE_A_SKILL and standing.rate < 0.5
        return is_failing and skill.level <= self._child.strands[skill.strand].level - 0.4

    def _is_begun(self, skill: Skill) -> bool:
        """A look ahead that failed is no beginning."""
        standing = self._progress.skills.get(skill.id)
        if standing is None or self.is_beyond(skill):
            return False
        return standing.rate >= 0.35 or skill.level <= self._child.strands[skill.strand].level

    def topics(self, due: Container[Topic]) -> dict[Topic, TopicState]:
        """All of them, in the order of teaching. None that is `due` comes later."""
        return {topic: self._state_of(skills, topic in due) for topic, skills in TOPIC_SKILLS.items()}

    def _state_of(self, skills: list[Skill], is_due: bool) -> TopicState:
        records, by_skill = self._progress.skills, stock(Choices()).facts
        answers = sum(records[one.id].answers for one in skills if self._is_begun(one))
        facts = Counter(self.mastery(ways[0].question) for one in skills for ways in by_skill.get(one, ()))
        judged = facts.total() - facts[Mastery.UNSEEN]
        weak, slow = facts[Mastery.WEAK], facts[Mastery.SLOW]
        if self._is_stuck(skills):
            return TopicState.WEAK
        if answers and (any(map(self.is_weak, skills)) or (weak >= max(3, 0.25 * judged) and weak > slow)):
            return TopicState.WEAK
        if answers and slow >= max(3, 0.25 * judged):
            return TopicState.SLOW
        if self._mastered.issuperset(skills) and judged - weak - slow >= 0.85 * facts.total():
            return TopicState.SECURE if answers >= _ANSWERS_TO_BE_SECURE else TopicState.LIKELY
        # "Adding within 20 is under way" would be odd beside secure sums to 1000.
        is_far_behind = skills[-1].level <= self._child.strands[skills[-1].strand].at_least - 1
        if self._mastered.issuperset(skills) and is_far_behind and weak + slow <= 1:
            return TopicState.LIKELY
        is_due = is_due or skills[0].level <= self._child.proven(skills[0].strand)
        tasks = sum(self._progress.practised.get(one.id, 0) for one in skills)
        if answers or tasks > (0 if is_due else _TASKS_OF_A_LOOK):
            return TopicState.BEGUN
        return TopicState.UNCHECKED if is_due or self._mastered.intersection(skills) else TopicState.LATER

    def _is_stuck(self, skills: list[Skill]) -> bool:
        """Training only glances at what lies ahead. Lasting failure is in what was set, or in old facts."""
        progress, by_skill = self._progress, stock(Choices()).facts
        keys = [ways[0].key for one in skills for ways in by_skill.get(one, ())]
        facts = filter(None, map(progress.questions.get, keys))
        missed_again = sum(one.mastery is Mastery.WEAK and one.misses > max(1, one.hits) for one in facts)
        records = [progress.skills[one.id] for one in skills if one.id in progress.skills]
        is_failing = sum(one.answers * (one.rate - 0.5) for one in records) < 0
        tasks = sum(progress.practised.get(one.id, 0) for one in skills)
        is_dwelt_on = tasks >= _SHARE_DWELT_ON * sum(progress.practised.values())
        is_left_behind = bool(keys) and skills[-1].level <= self._child.proven(skills[-1].strand)
        keeps_failing = is_failing and tasks >= ANSWERS_TO_JUDGE and (is_dwelt_on or is_left_behind)
        return keeps_failing or missed_again >= _STUBBORN_FACTS

    def _is_mastered(self, skill: Skill) -> bool:
        """Shown in the skill itself, or by harder work."""
        child, own = self._child, self._progress.skills.get(skill.id, UNTRIED)
        if own.answers >= _ANSWERS_TO_JUDGE_A_SKILL and own.rate >= 0.85:
            return True
        is_overtaken = skill.level <= child.proven() - 1 and skill.year <= 1
        is_shown = skill.operations <= child.met and (
            skill.level < child.proven(skill.strand) or own.rate > 0
        )
        return (is_overtaken or is_shown) and child.skill_chance(skill) >= _PLAINLY


@cache
def _table_facts() -> tuple[Question, ...]:
    facts = (Result.of(table_fact(*entry)) for entry in product(TABLES, Operation, TABLES))
    return tuple({question.key: question for question in facts}.values())


def guesses_much(progress: Progress) -> bool:
    """On the last few days of practice. Guesses mark no topic, so such a child would look like a new one."""
    days = [day for _, day in sorted(progress.days.items())[-_GUESSING_DAYS:]]
    tasks = max(ANSWERS_TO_JUDGE, sum(day.tasks for day in days))
    return sum(day.guesses for day in days) > _GUESSING_SHARE * tasks
