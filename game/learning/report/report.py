"""The adults' report as data."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from ...i18n import Translator
from ...rules.arena import Operation
from ..attainment import TOPIC_SKILLS, Attainment, TopicState
from ..choices import TABLES
from ..facts import table_fact
from ..learner import Expectations, Learner
from ..mastery import Mastery
from ..progress import Progress, SlipTally, whole_minutes
from ..questions import Question, Result
from ..skills import Strand
from ..slips import Slip
from ..topics import Topic
from .advice import Tip, tips_for
from .tasks import can_do_without_numerals
from .worksheet import pressing_tasks, worksheet_for

WEEKS = 8
_NAMED_SLIPS, _TIMES_TO_BE_TYPICAL = 4, 2


@dataclass(frozen=True)
class MasteryTable:
    """Ten by ten. A column is the right number; a row is the left one, or the result for minus and divide."""

    operation: Operation
    rows: tuple[tuple[tuple[Question, Mastery], ...], ...]

    @property
    def name_key(self) -> str:
        return f"learning.operation.{self.operation.name.lower()}"


@dataclass(frozen=True)
class Week:
    """`known` counts the tasks that were right at once, without help. `guesses` counts answers."""

    monday: date
    tasks: int
    known: int
    guesses: int
    minutes: int


@dataclass(frozen=True)
class Report:
    """`weeks` ends with this one. `slips` and `tips` begin with the most pressing.

    With `pips`, the worksheet does without numerals.
    """

    today: date
    year: int | None
    topics: dict[Topic, TopicState]
    tables: tuple[MasteryTable, ...]
    fact_counts: Counter[Mastery]
    weeks: tuple[Week, ...]
    slips: tuple[tuple[Slip, SlipTally], ...]
    tips: tuple[Tip, ...]
    worksheet: tuple[Question, ...]
    pips: bool

    def advice(self, t: Translator) -> str:
        return " ".join(tip.text(t) for tip in self.tips)

    def topics_in(self, strand: Strand, t: Translator) -> list[tuple[str, TopicState]]:
        """By the names that head a line."""
        own = (topic for topic in self.topics if TOPIC_SKILLS[topic][0].strand is strand)
        return [(topic_heading(topic, t), self.topics[topic]) for topic in own]


def topic_heading(topic: Topic, t: Translator) -> str:
    name = t(topic.name_key)
    return t.customs.upper(name[0]) + name[1:]


def report_of(learner: Learner, today: date | None = None) -> Report:
    today, progress = today or date.today(), learner.progress
    monday = today - timedelta(days=today.weekday())
    child, attainment = Expectations(learner, progress.time or 0), Attainment(progress)
    worksheet = worksheet_for(child, pressing_tasks(child, attainment), Random(progress.turn))
    topics = attainment.topics(_due_topics(learner, worksheet))
    typical = [item for item in progress.slips.items() if item[1].count >= _TIMES_TO_BE_TYPICAL]
    return Report(
        today=today,
        year=learner.year,
        topics=topics,
        tables=tuple(_table(attainment, operation) for operation in Operation),
        fact_counts=attainment.fact_counts(),
        weeks=tuple(_week(progress, monday - timedelta(weeks=ago)) for ago in reversed(range(WEEKS))),
        slips=tuple(sorted(typical, key=lambda item: -item[1].count)[:_NAMED_SLIPS]),
        tips=tips_for(child, attainment, topics),
        worksheet=worksheet,
        pips=child.needs_pips and all(map(can_do_without_numerals, worksheet)),
    )


def _due_topics(learner: Learner, worksheet: tuple[Question, ...]) -> set[Topic]:
    """Those of the child's year and before, and those that the worksheet goes on to."""
    due = {topic for topic, skills in TOPIC_SKILLS.items() if skills[0].year <= (learner.year or 0)}
    return due | {question.topic for question in worksheet}


def _table(attainment: Attainment, operation: Operation) -> MasteryTable:
    rows = ([Result.of(table_fact(row, operation, column)) for column in TABLES] for row in TABLES)
    return MasteryTable(
        operation, tuple(tuple((question, attainment.mastery(question)) for question in row) for row in rows)
    )


def _week(progress: Progress, monday: date) -> Week:
    first = monday.toordinal()
    days = [progress.days[day] for day in range(first, first + 7) if day in progress.days]
    return Week(
        monday,
        tasks=sum(day.tasks for day in days),
        known=sum(day.known for day in days),
        guesses=sum(day.guesses for day in days),
        minutes=whole_minutes(sum(day.seconds for day in days)),
    )
