"""Of all calculations of a number, the one that a child follows most easily."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from ...rules.arena import JOKER, Laid, Operation, Step, Term, Variant, reachable
from ...rules.arena.solver import Tiles
from ...rules.arena.sums import DIGITS
from ..right_of_way import give_way
from .situation import without

Rated = tuple[float, Term]
"""A calculation after its effort."""

_STEP_EFFORT = {Operation.ADD: 10, Operation.SUBTRACT: 11, Operation.MULTIPLY: 12, Operation.DIVIDE: 14}
_ANY_ORDER = (Operation.ADD, Operation.MULTIPLY)
_IDLE_STEP = 8
_BEYOND_TIMES_TABLES = 4
_BRACKETS = 4
_JOKER = 3


@lru_cache(maxsize=256)
def easiest_sum(variant: Variant, tiles: Tiles, target: int) -> Rated:
    """Uses all the tiles, which must be able to make the target, and stays within the arena's range."""
    known: dict[Tiles, dict[int, Rated]] = {}
    found = []
    for values, joker in _layings(variant, tiles, target):
        if rated := _sums(variant, values, known, target).get(target):
            effort, term = rated
            found.append((effort + _JOKER, _mark_joker(term, joker) or term) if joker else rated)
    return min(found, key=lambda rated: rated[0])


def _layings(variant: Variant, tiles: Tiles, target: int) -> Iterator[tuple[Tiles, int | None]]:
    """What the tiles may count, and which of these values is the joker's."""
    plain = tuple(tile for tile in tiles if tile != JOKER)
    for face in DIGITS if JOKER in tiles else (None,):
        values = tuple(sorted((*plain, face))) if face else plain
        if face and target not in reachable(variant, values):
            continue
        yield values, face
        for digit in dict.fromkeys(values) if variant.has_tens else ():
            yield (*without(values, (digit,)), 10 * digit), 10 * digit if digit == face else face


def _sums(
    variant: Variant, values: Tiles, known: dict[Tiles, dict[int, Rated]], only: int | None = None
) -> dict[int, Rated]:
    if len(values) == 1:
        return {values[0]: (0, Laid(values[0]))}
    if values in known:
        return known[values]
    best: dict[int, Rated] = {}
    for size in range(1, len(values) // 2 + 1):
        for few in dict.fromkeys(combinations(values, size)):
            others = _sums(variant, without(values, few), known)
            for a, one in _sums(variant, few, known).items():
                give_way()
                for b, other in others.items():
                    high, low, left, right = (a, b, one, other) if a > b else (b, a, other, one)
                    for operation, result in _steps(variant, high, low):
                        if result <= variant.top and only in (None, result):
                            effort = one[0] + other[0] + _effort(high, operation, low, result)
                            effort += _BRACKETS * _needs_brackets(left[1], operation, right[1])
                            if result not in best or effort < best[result][0]:
                                best[result] = effort, _join(left[1], operation, right[1])
    if only is None:
        known[values] = best
    return best


def _steps(variant: Variant, high: int, low: int) -> Iterable[tuple[Operation, int]]:
    steps = [(Operation.ADD, high + low)]
    if Operation.SUBTRACT in variant.operations:
        steps.append((Operation.SUBTRACT, high - low))
    if Operation.MULTIPLY in variant.operations:
        steps.append((Operation.MULTIPLY, high * low))
    if Operation.DIVIDE in variant.operations and low and not high % low:
        steps.append((Operation.DIVIDE, high // low))
    return steps


def _effort(high: int, operation: Operation, low: int, result: int) -> float:
    effort = _STEP_EFFORT[operation] + _size(high) + _size(low) + _size(result)
    if result in (high, low) and low <= 1:
        effort += _IDLE_STEP
    if operation is Operation.MULTIPLY and high > 10:
        effort += _BEYOND_TIMES_TABLES * _size(high)
    if operation is Operation.DIVIDE and max(low, result) > 10:
        effort += _BEYOND_TIMES_TABLES
    return effort


@lru_cache(maxsize=1024)
def _size(number: int) -> float:
    """BlitzRound numbers are nearly as easy as small ones."""
    return len(str(number).rstrip("0")) / 2 + min(number, 100) / 100


def _join(left: Term, operation: Operation, right: Term) -> Step:
    """Where the order is free, the earlier result comes first, so that the sum reads from the left."""
    if operation in _ANY_ORDER and isinstance(left, Laid) and isinstance(right, Step):
        left, right = right, left
    return Step(left, operation, right)


def _needs_brackets(left: Term, operation: Operation, right: Term) -> bool:
    if operation in (Operation.MULTIPLY, Operation.DIVIDE) and any(
        isinstance(term, Step) and term.operation in (Operation.ADD, Operation.SUBTRACT)
        for term in (left, right)
    ):
        return True
    return isinstance(right, Step) and (isinstance(left, Step) or operation not in _ANY_ORDER)


def _mark_joker(term: Term, value: int) -> Term | None:
    if isinstance(term, Laid):
        return Laid(value, joker=True) if term.value == value else None
    if left := _mark_joker(term.left, value):
        return Step(left, term.operation, term.right)
    right = _mark_joker(term.right, value)
    return Step(term.left, term.operation, right) if right else None
