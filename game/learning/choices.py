"""What an adult has ticked for a child to practise."""

from ..play.ticks import ALL_TABLES as ALL_TABLES
from ..play.ticks import EXTRA_TABLES, Subject, Ticks
from ..play.ticks import RANGES as RANGES
from ..play.ticks import TABLES as TABLES
from ..rules.arena import Operation
from .facts import ADD, ARENA_TOP, DIVIDE, MULTIPLY, SUBTRACT
from .questions import Question
from .topics import TOPICS, Topic


class Choices(Ticks, frozen=True):
    """With nothing ticked, everything is practised but the 11 and 12 tables.

    Ticking only tables means multiplying in them. Once anything is ticked, the `subjects` and the
    operations beyond 1000 come only if they are ticked themselves.
    """

    def topics(self) -> list[Topic]:
        """Never empty: what is ticked but has nothing in the ticked ranges keeps its easiest topic."""
        if not (self.operations or self.ranges or self.tables or self.subjects):
            return list(TOPICS.values())
        ticked: list[Operation | Subject] = [*self._operations(), *self.subjects]
        chosen = {topic for subject in ticked for topic in self._topics_of(subject)}
        return [topic for topic in TOPICS.values() if topic in chosen]

    def asks_for(self, operation: Operation) -> bool:
        """Whether an adult wants it practised, met or not. A range alone asks only for plus and minus."""
        if self.operations or self.tables or self.subjects:
            return True
        return bool(self.ranges) and operation in (ADD, SUBTRACT)

    def within_tables(self, question: Question) -> bool:
        if not self.tables or question.topic.operation not in (MULTIPLY, DIVIDE):
            return True
        return not self.tables.isdisjoint(question.tables)

    def allow(self, question: Question) -> bool:
        if self.tables.intersection(EXTRA_TABLES, question.tables):
            return question.topic.operation in (self.operations or (MULTIPLY,))
        return self.within_tables(question) and question.topic in self.topics()

    def _operations(self) -> frozenset[Operation]:
        if self.operations:
            return self.operations
        if self.ranges and not self.subjects:
            return frozenset(Operation)
        return frozenset({MULTIPLY} if self.tables else ())

    def _topics_of(self, subject: Operation | Subject) -> list[Topic]:
        own = [topic for topic in TOPICS.values() if topic.subject is subject]
        if self.tables and isinstance(subject, Operation) and subject not in (ADD, SUBTRACT):
            return [
                topic for topic in own if topic.arena == "100" and (self.operations or subject is MULTIPLY)
            ]
        if not self.ranges:
            return [topic for topic in own if topic.top <= ARENA_TOP or subject in self.subjects]
        in_range = [topic for topic in own if topic.top in self.ranges]
        return in_range or (own[:1] if subject in self.operations or subject in self.subjects else [])


class TopicChoices(Choices, frozen=True):
    """Just these topics, which is finer than ticks can say. For assignments; a card never holds one."""

    only: frozenset[Topic] = frozenset()

    @classmethod
    def of(cls, topics: frozenset[Topic]) -> "TopicChoices":
        return cls(
            operations=frozenset(topic.operation for topic in topics if topic.operation),
            ranges=frozenset(topic.top for topic in topics),
            subjects=frozenset(topic.subject for topic in topics if isinstance(topic.subject, Subject)),
            only=topics,
        )

    def topics(self) -> list[Topic]:
        return [topic for topic in TOPICS.values() if topic in self.only]
