"""The coarse groups that adults tick and reports name. Every question belongs to one."""

from typing import NamedTuple

from ..play.ticks import EXTRA_TABLES as EXTRA_TABLES
from ..play.ticks import Subject as Subject
from ..rules.arena import Operation
from .facts import ADD, DIVIDE, MILLION, MULTIPLY, SUBTRACT, Fact

CORE_TABLES = (1, 2, 5, 10)


class Topic(NamedTuple):
    """`arena` lends its tiles and its look. `top` is the number range that an adult can tick."""

    id: str
    subject: Operation | Subject
    arena: str
    top: int

    @property
    def operation(self) -> Operation | None:
        return self.subject if isinstance(self.subject, Operation) else None

    @property
    def name_key(self) -> str:
        return f"learning.topic.{self.id}"


LADDER = (
    Topic("add_10", ADD, "10", 10),
    Topic("subtract_10", SUBTRACT, "10", 10),
    Topic("add_20", ADD, "20", 20),
    Topic("subtract_20", SUBTRACT, "20", 20),
    Topic("multiply_core", MULTIPLY, "100", 100),
    Topic("divide_core", DIVIDE, "100", 100),
    Topic("multiply_tables", MULTIPLY, "100", 100),
    Topic("divide_tables", DIVIDE, "100", 100),
    Topic("add_100", ADD, "dezi", 100),
    Topic("subtract_100", SUBTRACT, "dezi", 100),
    Topic("multiply_100", MULTIPLY, "dezi", 100),
    Topic("divide_100", DIVIDE, "dezi", 100),
    Topic("add_1000", ADD, "profi", 1000),
    Topic("subtract_1000", SUBTRACT, "profi", 1000),
    Topic("multiply_1000", MULTIPLY, "profi", 1000),
    Topic("divide_1000", DIVIDE, "profi", 1000),
)
"""The topics of the arenas' steps, from sums within 10 up to Profi."""
_BEYOND_THE_ARENAS = (
    Topic("numbers_10", Subject.NUMBERS, "10", 10),
    Topic("numbers_20", Subject.NUMBERS, "20", 20),
    Topic("double_halve", Subject.GROUPS, "20", 20),
    Topic("numbers_100", Subject.NUMBERS, "dezi", 100),
    Topic("equal_groups", Subject.GROUPS, "100", 100),
    Topic("numbers_1000", Subject.NUMBERS, "profi", 1000),
    Topic("remainders", Subject.REMAINDERS, "100", 100),
    Topic("numbers_million", Subject.NUMBERS, "profi", MILLION),
    Topic("add_million", ADD, "profi", MILLION),
    Topic("subtract_million", SUBTRACT, "profi", MILLION),
    Topic("estimating", Subject.ESTIMATING, "profi", MILLION),
    Topic("multiply_million", MULTIPLY, "profi", MILLION),
    Topic("divide_million", DIVIDE, "profi", MILLION),
    Topic("two_steps", Subject.TWO_STEPS, "100", 100),
)
TOPICS = {topic.id: topic for topic in (*LADDER, *_BEYOND_THE_ARENAS)}


def range_name(largest: int, tops: tuple[int, ...] = (10, 20, 100, 1000)) -> str:
    """How the ids of topics and skills end: the first of the `tops` that holds the number, or `million`."""
    return next((str(top) for top in tops if largest <= top), "million")


def topic_of(fact: Fact) -> Topic:
    largest = max(fact.left, fact.right, fact.result)
    if fact.operation in (ADD, SUBTRACT):
        stage = range_name(largest)
    elif fact.is_basic:
        stage = "core" if any(table in CORE_TABLES for table in tables_of(fact)) else "tables"
    else:
        stage = range_name(largest, (100, 1000))
    return TOPICS[f"{fact.operation.name.lower()}_{stage}"]


def tables_of(fact: Fact) -> tuple[int, ...]:
    """The times tables in which a multiplication or division is found. 7 · 11 is in the 11 table alone."""
    if fact.operation in (ADD, SUBTRACT) or max(fact.pair) > EXTRA_TABLES[-1]:
        return ()
    tables = (fact.left, fact.right) if fact.operation is MULTIPLY else (fact.right,)
    return tables if fact.is_basic else tuple(table for table in tables if table in EXTRA_TABLES)
