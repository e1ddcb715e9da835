"""The units in which the curriculum is taught. Each kind of question declares its own."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import cache
from typing import Any

from msgspec import Struct

from ..rules.arena import Operation
from .facts import ADD, SUBTRACT
from .topics import TOPICS, Subject, Topic

Ways = Sequence[tuple[Any, ...]]
"""The fields of some questions of one kind."""


class Strand(StrEnum):
    NUMBERS = "numbers"
    PLUS_MINUS = "plus_minus"
    TIMES_DIVIDE = "times_divide"

    @property
    def name_key(self) -> str:
        return f"learning.strand.{self}"


_STRANDS: dict[Operation | Subject, Strand] = {
    Subject.NUMBERS: Strand.NUMBERS,
    **dict.fromkeys((ADD, SUBTRACT, Subject.ESTIMATING), Strand.PLUS_MINUS),
}
_STRAND_OF_TOPIC = {name: _STRANDS.get(topic.subject, Strand.TIMES_DIVIDE) for name, topic in TOPICS.items()}


class Skill(Struct, frozen=True, eq=False):
    """There is one object for each, so compare with `is`, and store the `id`.

    `level` is when German schools teach it: 2.5 is the middle of year 2, and year 0 is before school.
    `needs` holds the ids of the skills that come first, and `signs` the operations that it takes for granted
    or introduces. One that is learnt `by_heart` is a short list of facts; any other is a procedure.
    `ways` gives every question that it asks with one of its `answers`, which for a few may be none.
    """

    id: str
    level: float
    topic_id: str
    answers: Sequence[int]
    ways: Callable[[int], Ways]
    needs: tuple[str, ...] = ()
    signs: str = ""
    by_heart: bool = False
    only_if_ticked: bool = False

    def __repr__(self) -> str:
        return f"<Skill {self.id}>"

    @property
    def year(self) -> int:
        return int(self.level)

    @property
    def topic(self) -> Topic:
        """That of its questions. Those of the times tables may lie in a neighbouring one."""
        return TOPICS[self.topic_id]

    @property
    def strand(self) -> Strand:
        return _STRAND_OF_TOPIC[self.topic_id]

    @property
    def operations(self) -> frozenset[Operation]:
        """What the child must have met."""
        return _operations_in(self.signs)

    @property
    def name_key(self) -> str:
        """Of the name for adults."""
        return f"learning.skill.{self.id}"


@cache
def _operations_in(signs: str) -> frozenset[Operation]:
    return frozenset(map(Operation, signs))


def by_id(*skills: Skill) -> dict[str, Skill]:
    return {skill.id: skill for skill in skills}
