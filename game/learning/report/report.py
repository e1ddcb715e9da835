"""The adults' report as data."""

from dataclasses import dataclass
from datetime import date, timedelta

from ...i18n import Translator
from ...rules.arena import Operation
from ..choices import TABLES, Choices
from ..facts import Fact, table_fact
from ..mastery import Mastery, TopicStanding
from ..progress import Progress, SlipTally
from ..slips import Slip
from ..topics import Topic, topic_of
from ..training.stock import stock

WEEKS = 8
WORKSHEET_TASKS = 24
_NAMED_SLIPS = 4
_NAMED_FACTS = 3


@dataclass(frozen=True)
class MasteryTable:
    """Ten by ten. A column is the right number; a row is the left one, or the result for minus and divide."""

    operation: Operation
    rows: tuple[tuple[tuple[Fact, Mastery], ...], ...]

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
    """`weeks` ends with this one. `slips` and `weak` begin with the most pressing."""

    today: date
    tables: tuple[MasteryTable, ...]
    weeks: tuple[Week, ...]
    slips: tuple[tuple[Slip, SlipTally], ...]
    weak: tuple[Fact, ...]
    next_topic: Topic | None
    worksheet: tuple[Fact, ...]

    def advice(self, t: Translator) -> str:
        """One sentence on what to practise next."""
        if self.weak:
            return t(
                "learning.advice.weak",
                topic=t(topic_of(self.weak[0]).name_key),
                facts=", ".join(t.sum(str(fact)) for fact in self.weak[:_NAMED_FACTS] if self._leads(fact)),
            )
        if self.next_topic:
            return t("learning.advice.next_topic", topic=t(self.next_topic.name_key))
        return t("learning.advice.keep_going")

    def _leads(self, fact: Fact) -> bool:
        return topic_of(fact) == topic_of(self.weak[0])


def report_of(progress: Progress, choices: Choices, today: date | None = None) -> Report:
    today = today or date.today()
    monday = today - timedelta(days=today.weekday())
    facts = stock(choices)
    unpassed = [topic for topic in facts if not progress.topics.get(topic.id, TopicStanding()).passed]
    weak = _weak_facts(progress, choices)
    # Too few weak facts for a sheet are topped up from the topic in hand.
    spare = facts[unpassed[0] if unpassed else list(facts)[-1]]
    spare = sorted(spare, key=lambda fact: (progress.mastery(fact) is Mastery.SECURE, _scatter(fact)))
    sheet = {fact.key: fact for fact in (*weak, *spare)}
    return Report(
        today=today,
        tables=tuple(_table(progress, operation) for operation in Operation),
        weeks=tuple(_week(progress, monday - timedelta(weeks=ago)) for ago in reversed(range(WEEKS))),
        slips=tuple(sorted(progress.slips.items(), key=lambda item: -item[1].count)[:_NAMED_SLIPS]),
        weak=weak,
        next_topic=unpassed[0] if unpassed else None,
        worksheet=tuple(sheet.values())[:WORKSHEET_TASKS],
    )


def _weak_facts(progress: Progress, choices: Choices) -> tuple[Fact, ...]:
    shaky = [one for one in progress.standings() if one.misses and one.mastery is not Mastery.SECURE]
    shaky.sort(key=lambda one: (one.strength, -one.misses, -one.day))
    return tuple(one.fact for one in shaky if choices.allow(one.fact))


def _scatter(fact: Fact) -> int:
    """A fixed order in which one answer does not give away the next."""
    return (fact.left * 37 + fact.right * 59) % 101


def _table(progress: Progress, operation: Operation) -> MasteryTable:
    rows = ([table_fact(row, operation, column) for column in TABLES] for row in TABLES)
    return MasteryTable(
        operation, tuple(tuple((fact, progress.mastery(fact)) for fact in row) for row in rows)
    )


def _week(progress: Progress, monday: date) -> Week:
    first = monday.toordinal()
    days = [progress.days[day] for day in range(first, first + 7) if day in progress.days]
    return Week(
        monday,
        tasks=sum(day.tasks for day in days),
        known=sum(day.known for day in days),
        guesses=sum(day.guesses for day in days),
        minutes=round(sum(day.seconds for day in days) / 60),
    )
