"""What an adult can tick for a child. It lies below the learner, which the title does not load."""

from enum import StrEnum

from msgspec import Struct

from ..rules.arena import Operation

RANGES = (10, 20, 100, 1000, 1_000_000)
TABLES = tuple(range(1, 11))
EXTRA_TABLES = (11, 12)
ALL_TABLES = (*TABLES, *EXTRA_TABLES)


class Subject(StrEnum):
    """What an adult can tick beside the four operations."""

    NUMBERS = "numbers"
    GROUPS = "groups"
    REMAINDERS = "remainders"
    ESTIMATING = "estimating"
    TWO_STEPS = "two_steps"


class Ticks(Struct, frozen=True):
    """As a card stores them. `Choices` says what they mean."""

    operations: frozenset[Operation] = frozenset()
    ranges: frozenset[int] = frozenset()
    tables: frozenset[int] = frozenset()
    subjects: frozenset[Subject] = frozenset()

    def __post_init__(self) -> None:
        if not (self.ranges.issubset(RANGES) and self.tables.issubset(ALL_TABLES)):
            raise ValueError("unknown range or times table")
