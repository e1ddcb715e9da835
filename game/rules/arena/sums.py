"""Calculations as trees of tiles and steps, and what makes one correct (rules 13 to 19).

A tile is a plain int: 1 to 9, a hundred-tile from 100 to 900, or `JOKER` for the bonus tile.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ..protocol import IllegalAction
from .variants import Operation, Variant

JOKER = 0
DIGITS = range(1, 10)
HUNDREDS = range(100, 1000, 100)
TENS = range(10, 100, 10)
MIN_TILES, MAX_TILES = 2, 5


@dataclass(frozen=True)
class Laid:
    """A tile in a calculation. `value` is what it counts there: 40 for a 4 on the tens place."""

    value: int
    joker: bool = False

    @property
    def on_tens(self) -> bool:
        return self.value in TENS

    @property
    def tile(self) -> int:
        if self.joker:
            return JOKER
        return self.value // 10 if self.on_tens else self.value


@dataclass(frozen=True)
class Step:
    left: "Term"
    operation: Operation
    right: "Term"


Term = Laid | Step


def laid_tiles(term: Term) -> list[Laid]:
    return [term] if isinstance(term, Laid) else laid_tiles(term.left) + laid_tiles(term.right)


def steps_of(term: Term) -> list[Step]:
    """The steps in an order in which they can be worked out, the last one being `term`."""
    return [] if isinstance(term, Laid) else [*steps_of(term.left), *steps_of(term.right), term]


def calculate(variant: Variant, left: int, operation: Operation, right: int) -> int:
    """One step. Raises `IllegalAction` if the arena does not allow it."""
    if operation not in variant.operations:
        raise IllegalAction("operation_not_here")
    match operation:
        case Operation.ADD:
            result = left + right
        case Operation.SUBTRACT:
            result = left - right
        case Operation.MULTIPLY:
            result = left * right
        case Operation.DIVIDE:
            if right == 0:
                raise IllegalAction("divide_by_zero")
            result, remainder = divmod(left, right)
            if remainder:
                raise IllegalAction("remainder", left=left, right=right)
    if result < 0:
        raise IllegalAction("below_zero")
    if variant.capped and result > variant.top:
        raise IllegalAction("too_big", top=variant.top)
    return result


def evaluate(variant: Variant, term: Term) -> int:
    if isinstance(term, Laid):
        return term.value
    return calculate(variant, evaluate(variant, term.left), term.operation, evaluate(variant, term.right))


def check_tiles(variant: Variant, term: Term, held: Iterable[int]) -> None:
    """Raises `IllegalAction` unless `term` can be laid from the tiles held."""
    laid = laid_tiles(term)
    if len(laid) < MIN_TILES:
        raise IllegalAction("single_tile")
    if len(laid) > MAX_TILES:
        raise IllegalAction("too_many_tiles")
    on_tens = sum(tile.on_tens for tile in laid)
    if on_tens and not variant.has_tens:
        raise IllegalAction("no_tens_here")
    if on_tens > 1:
        raise IllegalAction("tens_once")
    if any(tile.value not in DIGITS and not tile.on_tens for tile in laid if tile.tile == JOKER):
        raise IllegalAction("joker_is_a_digit")
    if Counter(tile.tile for tile in laid) - Counter(held):
        raise IllegalAction("tile_not_held")
