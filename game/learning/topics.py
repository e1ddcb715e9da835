"""The ladder from sums within 10 up to Profi. Every fact belongs to one topic."""

from typing import NamedTuple

from ..rules.arena import Operation
from .facts import ADD, DIVIDE, MULTIPLY, SUBTRACT, Fact

CORE_TABLES = (1, 2, 5, 10)


class Topic(NamedTuple):
    """`arena` lends its tiles and its look. `top` is the number range that an adult can tick."""

    id: str
    operation: Operation
    arena: str
    top: int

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
_BY_ID = {topic.id: topic for topic in LADDER}


def topic_of(fact: Fact) -> Topic:
    largest = max(fact.left, fact.right, fact.result)
    if fact.operation in (ADD, SUBTRACT):
        stage = next(str(top) for top in (10, 20, 100, 1000) if largest <= top)
    elif fact.is_basic:
        stage = "core" if any(table in CORE_TABLES for table in tables_of(fact)) else "tables"
    else:
        stage = "100" if largest <= 100 else "1000"
    return _BY_ID[f"{fact.operation.name.lower()}_{stage}"]


def tables_of(fact: Fact) -> tuple[int, ...]:
    """The times tables in which a multiplication or division is found."""
    if not fact.is_basic or fact.operation in (ADD, SUBTRACT):
        return ()
    return (fact.left, fact.right) if fact.operation is MULTIPLY else (fact.right,)
