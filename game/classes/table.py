"""The class table: children by topic, in any order, with who needs help and what goes wrong most."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from ..i18n.alphabet import alphabetical
from ..i18n.languages import ENGLISH
from ..learning import Question, Slip
from ..learning.attainment import TOPIC_SKILLS, TopicState
from ..learning.topics import Topic
from .assignment import Assignment, Homework
from .overview import Overview

_MOST_PRESSING_FIRST = (
    TopicState.WEAK,
    TopicState.SLOW,
    TopicState.BEGUN,
    TopicState.LIKELY,
    TopicState.SECURE,
    None,
)
# How much a child in this state speaks for showing the topic's column first.
_INTEREST = {TopicState.WEAK: 6, TopicState.SLOW: 4, TopicState.BEGUN: 2, TopicState.SECURE: 1}
_NAMED_FACTS = 3


class Column(StrEnum):
    """Those beside the topics."""

    NAME = "name"
    HOMEWORK = "homework"
    RECENT = "recent"
    MINUTES = "minutes"
    LAST_DAY = "last_day"


class ClassRow(NamedTuple):
    """`overview` is None until the child's answers are added up, and if they cannot be read."""

    id: str
    name: str
    group: str
    overview: Overview | None
    homework: Homework | None = None

    def state_in(self, topic: Topic) -> TopicState | None:
        return self.overview.state_in(topic.id) if self.overview else None


class Need(NamedTuple):
    """The children who are weak or slow in a topic, and the questions that trouble most of them."""

    topic: Topic
    weak: tuple[ClassRow, ...]
    slow: tuple[ClassRow, ...]
    questions: tuple[Question, ...]

    @property
    def children(self) -> tuple[ClassRow, ...]:
        return self.weak + self.slow


class CommonSlip(NamedTuple):
    """None stands for guessing."""

    slip: Slip | None
    children: tuple[ClassRow, ...]

    @property
    def name_key(self) -> str:
        return self.slip.name_key if self.slip else "class_table.guessing"


class ClassTable:
    def __init__(self, rows: Sequence[ClassRow], today: date, language: str = ENGLISH) -> None:
        self.rows = sorted(rows, key=lambda row: (alphabetical(row.name, language), row.id))
        self.today = today
        self._by_topic: dict[str, dict[TopicState, list[ClassRow]]] = {}
        self._by_slip: dict[Slip, list[ClassRow]] = {}
        for row in self.rows:
            overview = row.overview or Overview()
            for topic_id, standing in overview.topics.items():
                self._by_topic.setdefault(topic_id, {}).setdefault(standing.state, []).append(row)
            for slip in overview.slips:
                self._by_slip.setdefault(slip, []).append(row)

    @property
    def topics(self) -> list[Topic]:
        """Those that any child has reached, in the order of teaching."""
        return [topic for topic in TOPIC_SKILLS if topic.id in self._by_topic]

    @cached_property
    def assignments(self) -> list[Assignment]:
        """One of each that differs in what is asked or until when."""
        given = (row.homework.assignment for row in self.rows if row.homework)
        return list({(one.work, one.until): one for one in given}.values())

    def topic_pages(self, per_page: int) -> list[list[Topic]]:
        """The first has what the class is working on. Each is in the order of teaching."""

        def interest(topic: Topic) -> int:
            return sum(
                _INTEREST.get(state, 0) * len(rows) for state, rows in self._by_topic[topic.id].items()
            )

        topics = self.topics
        ranked = sorted(topics, key=interest, reverse=True)
        pages = (ranked[start : start + per_page] for start in range(0, len(ranked), per_page))
        return [sorted(page, key=topics.index) for page in pages] or [[]]

    def sorted_by(self, column: Column | Topic, reverse: bool = False) -> list[ClassRow]:
        """Those who need attention come first: the weak, the unfinished, the long absent."""
        if column is Column.NAME:
            return self.rows[::-1] if reverse else self.rows
        return sorted(self.rows, key=lambda row: self._rank(row, column), reverse=reverse)

    def needs(self) -> list[Need]:
        """The topic with the most weak children comes first."""
        needs = (self._need_in(topic) for topic in self.topics)
        return sorted(
            (one for one in needs if one.children), key=lambda one: (-len(one.weak), -len(one.slow))
        )

    def slips(self) -> list[CommonSlip]:
        """By how many children make them. Guessing comes first, as nothing else in the table shows it."""
        ranked = sorted(self._by_slip.items(), key=lambda one: (-len(one[1]), one[0]))
        slips = [CommonSlip(slip, tuple(rows)) for slip, rows in ranked]
        guessing = tuple(row for row in self.rows if row.overview and row.overview.guesses_much)
        return [CommonSlip(None, guessing), *slips] if guessing else slips

    def homework_done(self) -> tuple[int, int]:
        """How many children have done theirs, and how many have one."""
        given = [row.homework for row in self.rows if row.homework]
        return sum(homework.is_done for homework in given), len(given)

    def _need_in(self, topic: Topic) -> Need:
        weak, slow = (self._by_topic[topic.id].get(state, []) for state in (TopicState.WEAK, TopicState.SLOW))
        troubles = (row.overview.topics[topic.id].trouble for row in weak or slow if row.overview)
        asked = Counter(question for trouble in troubles for question in trouble)
        by_key, counts = {question.key: question for question in asked}, Counter[str]()
        for question, count in asked.items():
            counts[question.key] += count
        worst = counts.most_common(_NAMED_FACTS)
        return Need(topic, tuple(weak), tuple(slow), tuple(by_key[key] for key, _ in worst))

    def _rank(self, row: ClassRow, column: Column | Topic) -> float:
        overview = row.overview or Overview()
        match column:
            case Topic():
                return _MOST_PRESSING_FIRST.index(row.state_in(column))
            case Column.HOMEWORK:
                return row.homework.share if row.homework else 2
            case Column.RECENT:
                return overview.recent_minutes(self.today)
            case Column.MINUTES:
                return overview.seconds
            case _:
                return max(overview.latest_days, default=0)
