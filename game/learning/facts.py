"""One step of a calculation, as the thing a child knows or does not know yet."""

from msgspec import Struct

from ..rules import IllegalAction
from ..rules.arena import VARIANTS, Operation, calculate

ADD, SUBTRACT, MULTIPLY, DIVIDE = Operation
_WIDEST_ARENA = VARIANTS["profi"]
TOP = _WIDEST_ARENA.top


class Fact(Struct, frozen=True, order=True, array_like=True, gc=False):
    """Raises `ValueError` unless some arena allows the step. `str` gives text for `Translator.sum`."""

    left: int
    operation: Operation
    right: int

    def __post_init__(self) -> None:
        if not (0 <= self.left <= TOP and 0 <= self.right <= TOP):
            raise ValueError(f"{self} leaves the range up to {TOP}")
        try:
            calculate(_WIDEST_ARENA, self.left, self.operation, self.right)
        except IllegalAction as error:
            raise ValueError(f"no arena allows {self}") from error

    def __str__(self) -> str:
        return f"{self.left}{self.operation}{self.right}"

    @property
    def result(self) -> int:
        return calculate(_WIDEST_ARENA, self.left, self.operation, self.right)

    @property
    def key(self) -> str:
        """Shared by 3 + 4 and 4 + 3, which schools teach as one fact."""
        if self.operation in (ADD, MULTIPLY) and self.left > self.right:
            return f"{self.right}{self.operation}{self.left}"
        return str(self)

    @property
    def is_basic(self) -> bool:
        """Whether it is in the four tables that are learnt by heart."""
        first = self.left if self.operation in (ADD, MULTIPLY) else self.result
        return first <= 10 and self.right <= 10


def table_fact(number: int, operation: Operation, right: int) -> Fact:
    """The entry of a table, where `number` is the result of a subtraction or division."""
    left = {SUBTRACT: number + right, DIVIDE: number * right}.get(operation, number)
    return Fact(left, operation, right)


def place_parts(number: int) -> tuple[int, ...]:
    """305 is (300, 5)."""
    parts = (number // unit % 10 * unit for unit in (1000, 100, 10, 1))
    return tuple(part for part in parts if part)
