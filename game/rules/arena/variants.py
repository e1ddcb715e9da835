"""The five arenas, as data."""

from dataclasses import dataclass
from enum import StrEnum


class Operation(StrEnum):
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"


@dataclass(frozen=True)
class Variant:
    """`top` ends the arena's range. With `capped`, no result of any step may exceed it.

    `pro_draws` is how many number tiles a Pro draws in a turn.
    """

    id: str
    top: int
    operations: tuple[Operation, ...]
    capped: bool = False
    has_bonus: bool = False
    has_tens: bool = False
    has_hundreds: bool = False
    pro_draws: int = 3


_PLUS_MINUS = (Operation.ADD, Operation.SUBTRACT)
_ALL_FOUR = tuple(Operation)

VARIANTS = {
    variant.id: variant
    for variant in (
        Variant("10", 10, _PLUS_MINUS),
        Variant("20", 20, _PLUS_MINUS),
        Variant("100", 100, _ALL_FOUR, capped=True, pro_draws=2),
        Variant("dezi", 100, _ALL_FOUR, capped=True, has_bonus=True, has_tens=True),
        Variant("profi", 1000, _ALL_FOUR, capped=True, has_bonus=True, has_hundreds=True),
    )
}
