"""Finds what tiles can make. Every result stays within the arena's range (rule 15)."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from .sums import DIGITS, JOKER, MAX_TILES, MIN_TILES, Laid, Step, Term
from .variants import Operation, Variant

Tiles = tuple[int, ...]
"""Sorted, so that equal sets of tiles share their cache entries."""

_Part = tuple[Tiles, bool]
"""Tiles, and whether one of them lies on the tens place."""


def tile_sets(held: Iterable[int], fewest: int = MIN_TILES) -> list[Tiles]:
    """Every different choice of two to five tiles: the smallest first, and the joker as late as can be."""
    tiles = sorted(held)
    choices = {choice for size in range(fewest, MAX_TILES + 1) for choice in combinations(tiles, size)}
    return sorted(choices, key=lambda choice: (len(choice), JOKER in choice, choice))


def reachable(variant: Variant, tiles: Iterable[int]) -> frozenset[int]:
    """The numbers made by using all of these tiles."""
    return frozenset().union(*(_values(variant, part) for part in _layings(variant, tiles)))


def find_sum(variant: Variant, tiles: Iterable[int], target: int) -> Term | None:
    """A calculation of `target` that uses all of these tiles."""
    for part in _layings(variant, tiles):
        if _contains(_values(variant, part), target):
            return _build(variant, part, target)
    return None


def shortest_sums(variant: Variant, held: Iterable[int]) -> dict[int, Term]:
    """For every number that some of the tiles reach, one calculation with the fewest tiles."""
    sums: dict[int, Term] = {}
    for tiles in tile_sets(held):
        for part in _layings(variant, tiles):
            for target in set(_values(variant, part)).difference(sums):
                sums[target] = _build(variant, part, target)
    return dict(sorted(sums.items()))


def _layings(variant: Variant, tiles: Iterable[int]) -> list[_Part]:
    ordered = tuple(sorted(tiles))
    return [(ordered, False), (ordered, True)] if variant.has_tens else [(ordered, False)]


def _splits(part: _Part) -> Iterator[tuple[_Part, _Part]]:
    """Every way to share the tiles, and the tens place, between the two sides of a last step.

    Splits with a single tile come first, as chains are easier to follow than brackets.
    """
    tiles, tens = part
    for size in range(1, len(tiles) // 2 + 1):
        for few in dict.fromkeys(combinations(tiles, size)):
            rest = list(tiles)
            for tile in few:
                rest.remove(tile)
            yield (tuple(rest), tens), (few, False)
            if tens:
                yield (tuple(rest), False), (few, True)


@lru_cache(maxsize=1024)
def _values(variant: Variant, part: _Part) -> Sequence[int]:
    """Ascending, and packed: as sets, a cache full of Profi's results would take tens of megabytes."""
    tiles, tens = part
    if len(tiles) == 1:
        faces = DIGITS if tiles[0] == JOKER else tiles
        return [10 * face for face in faces if face in DIGITS] if tens else faces
    found: set[int] = set()
    for one, other in _splits(part):
        many = list(_values(variant, one))
        for b in _values(variant, other):
            found.update([a + b for a in many])
            if Operation.SUBTRACT in variant.operations:
                found.update([abs(a - b) for a in many])
            if Operation.MULTIPLY in variant.operations:
                found.update([a * b for a in many])
            if Operation.DIVIDE in variant.operations:
                found.update([a // b for a in many if b and not a % b])
                found.update([b // a for a in many if a and not b % a])
    return array("H", sorted([value for value in found if value <= variant.top]))


def _contains(ascending: Sequence[int], value: int) -> bool:
    at = bisect_left(ascending, value)
    return at < len(ascending) and ascending[at] == value


def _build(variant: Variant, part: _Part, target: int) -> Term:
    """The tree behind a `target` that is among `_values(variant, part)`."""
    if len(part[0]) == 1:
        return Laid(target, joker=part[0][0] == JOKER)
    for one, other in _splits(part):
        for operation in variant.operations:
            for left, right in ((one, other), (other, one)):
                if pair := _operands(_values(variant, left), operation, _values(variant, right), target):
                    return Step(_build(variant, left, pair[0]), operation, _build(variant, right, pair[1]))
    raise AssertionError(f"{part} cannot make {target}")


def _operands(
    lefts: Sequence[int], operation: Operation, rights: Sequence[int], target: int
) -> tuple[int, int] | None:
    for right in rights:
        match operation:
            case Operation.ADD:
                left = target - right
            case Operation.SUBTRACT:
                left = target + right
            case Operation.MULTIPLY if right == target == 0 and lefts:
                left = min(lefts)
            case Operation.MULTIPLY if right and target % right == 0:
                left = target // right
            case Operation.DIVIDE if right:
                left = target * right
            case _:
                continue
        if _contains(lefts, left):
            return left, right
    return None
