"""What an adult has set a child to practise until a date, and how much of it is done."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..i18n import Translator
from ..learning import ALL_TABLES, TABLES, Attempt, Choices
from ..learning.attempts import LAST_TIME
from ..learning.choices import TopicChoices
from ..learning.facts import ARENA_TOP
from ..learning.topics import LADDER, TOPICS, Topic
from ..rules.arena import Operation

GOALS = (20, 50, 100)


class Assignment(Struct, frozen=True, order=True):
    """To solve `goal` tasks of the tables, or else the topics, from the Unix time `since` to `until`.

    Of several, the one with the highest `stamp` holds. One with nothing to practise withdraws the others.
    """

    stamp: Annotated[int, Meta(ge=0)]
    since: Annotated[int, Meta(ge=0, le=LAST_TIME)]
    until: date
    tables: tuple[int, ...] = ()
    topics: tuple[str, ...] = ()
    goal: Annotated[int, Meta(ge=1, le=10_000)] = GOALS[1]

    @property
    def choices(self) -> Choices | None:
        """Without the tables and topics that only a newer release knows. None if nothing is left."""
        return _choices(self.tables, self.topics)

    @property
    def work(self) -> tuple[tuple[int, ...], tuple[str, ...]]:
        return self.tables, self.topics

    @property
    def operations(self) -> list[Operation]:
        wanted = {topic.operation for topic in self._topics}
        return [operation for operation in Operation if operation in wanted]

    @property
    def numbers(self) -> tuple[int, ...]:
        """For its picture: the tables, or the number range if that is short enough to show."""
        top = max((topic.top for topic in self._topics), default=0)
        return self.tables or ((top,) if top <= ARENA_TOP else ())

    @property
    def arena(self) -> str | None:
        """Where its sums come up most, if they do in any."""
        if self.tables:
            return TOPICS["multiply_tables"].arena if set(self.tables).intersection(TABLES) else None
        arenas = Counter(topic.arena for topic in self._topics if topic in LADDER)
        return max(arenas, key=arenas.__getitem__, default=None)

    @property
    def _topics(self) -> list[Topic]:
        return self.choices.topics() if self.choices else []

    def counts(self, attempt: Attempt) -> bool:
        """Any mode counts, and so does a task solved with the coach: everybody can finish."""
        if attempt.time < self.since or not attempt.right or attempt.guessed:
            return False
        choices = self.choices
        return (
            choices is not None and attempt.day <= self.until.toordinal() and choices.allow(attempt.question)
        )

    def solved_in(self, attempts: Iterable[Attempt]) -> int:
        return sum(map(self.counts, attempts))

    def replacing(self, old: "Assignment | None") -> "Assignment":
        """Newer than the old one, whatever the clock says."""
        return replace(self, stamp=max(self.stamp, old.stamp + 1)) if old else self

    def title(self, say: Translator) -> str:
        if tables := [str(table) for table in self.tables if table in ALL_TABLES]:
            return say("assignment.tables", count=len(tables), tables=", ".join(tables))
        return ", ".join(topic_name(TOPICS[topic], say) for topic in self.topics if topic in TOPICS)


class Homework(NamedTuple):
    """An assignment, and how far one child has come with it."""

    assignment: Assignment
    solved: int

    @property
    def is_done(self) -> bool:
        return self.solved >= self.assignment.goal

    @property
    def arena(self) -> str | None:
        """The one to offer, until it is done."""
        return None if self.is_done else self.assignment.arena

    @property
    def left(self) -> int:
        return max(0, self.assignment.goal - self.solved)

    @property
    def share(self) -> float:
        return min(1.0, self.solved / self.assignment.goal)

    @property
    def fraction(self) -> str:
        return f"{min(self.solved, self.assignment.goal)}/{self.assignment.goal}"

    def is_over(self, today: date) -> bool:
        return today > self.assignment.until


def topic_name(topic: Topic, say: Translator) -> str:
    """Short enough to head a column."""
    return say(f"class_table.topic.{topic.id}")


@lru_cache(maxsize=64)
def _choices(tables: tuple[int, ...], topics: tuple[str, ...]) -> Choices | None:
    if known_tables := frozenset(tables).intersection(ALL_TABLES):
        return Choices(tables=known_tables)
    known_topics = frozenset(TOPICS[topic] for topic in topics if topic in TOPICS)
    return TopicChoices.of(known_topics) if known_topics else None
