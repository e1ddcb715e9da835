"""How easy each number of an arena is to make."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, partial
from itertools import combinations, product

from ..ai.right_of_way import give_way
from ..rules.arena import VARIANTS, reachable, tile_sets
from ..rules.arena.sums import DIGITS, HUNDREDS

# As on the built-in boards. It is also what a turn draws, so no field needs tiles to be saved up.
MOST_TILES = 3
_COPIES_OF_A_DIGIT = 3


@cache
def chances(arena: str) -> Mapping[int, float]:
    """For every number that at most three tiles make, the share of fresh draws that make it."""
    variant = VARIANTS[arena]
    made_by = cache(partial(reachable, variant))
    draws = Counter(combinations(sorted([*DIGITS] * _COPIES_OF_A_DIGIT), MOST_TILES))
    mats = [(hundred,) for hundred in HUNDREDS] if variant.has_hundreds else [()]
    hits: Counter[int] = Counter()
    for (draw, ways), mat in product(draws.items(), mats):
        give_way()
        choices = (tiles for tiles in tile_sets((*draw, *mat)) if len(tiles) <= MOST_TILES)
        for number in frozenset().union(*map(made_by, choices)):
            hits[number] += ways
    return {number: count / (draws.total() * len(mats)) for number, count in hits.items()}
