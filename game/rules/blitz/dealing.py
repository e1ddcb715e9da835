"""Keeps the hand full and playable, from one row of tiles that no move can reorder."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from itertools import combinations

from ..arena import HAND_LIMIT, Variant, reachable
from ..arena.sums import DIGITS, HUNDREDS, MIN_TILES
from .state import Hand

_HUNDRED_EVERY = _PRACTISED_EVERY = 3
# After this many, the tiles that the player kept are replaced too: they may be what blocks the way.
_GENTLE_REDEALS = 3


def next_draws(variant: Variant, hand: Hand, practised: Sequence[int] = ()) -> Sequence[int]:
    """Depends on the draw's number alone. That is what gives one seed the same tiles in every round."""
    if practised and hand.draws % _PRACTISED_EVERY == 1:
        return practised
    return HUNDREDS if variant.has_hundreds and hand.draws % _HUNDRED_EVERY == 0 else DIGITS


def is_full(variant: Variant, hand: Hand) -> bool:
    return len(hand.held) == HAND_LIMIT + variant.has_hundreds


def has_easy_sum(variant: Variant, held: Iterable[int], targets: Set[int]) -> bool:
    return any(not targets.isdisjoint(reachable(variant, pair)) for pair in combinations(held, MIN_TILES))


def with_drawn(variant: Variant, hand: Hand, tile: int, targets: Set[int]) -> Hand:
    return _refilled(variant, replace(hand, waiting=(*hand.waiting, tile), draws=hand.draws + 1), targets)


def without(variant: Variant, hand: Hand, used: Iterable[int], targets: Set[int]) -> Hand:
    kept = tuple((Counter(hand.held) - Counter(used)).elements())
    return _refilled(variant, replace(hand, held=kept, kept=kept, redeals=0), targets)


def _refilled(variant: Variant, hand: Hand, targets: Set[int]) -> Hand:
    """Either full with a two-tile sum for one of the targets, or in need of another draw."""
    while is_full(variant, hand := _topped_up(hand)) and not has_easy_sum(variant, hand.held, targets):
        held = hand.kept if hand.redeals < _GENTLE_REDEALS else ()
        hand = replace(hand, held=held, redeals=hand.redeals + 1)
    return hand


def _topped_up(hand: Hand) -> Hand:
    held = list(hand.held)
    waiting: list[int] = []
    hundreds = sum(tile in HUNDREDS for tile in held)
    room = {HUNDREDS: 1 - hundreds, DIGITS: HAND_LIMIT - len(held) + hundreds}
    for tile in hand.waiting:
        kind = HUNDREDS if tile in HUNDREDS else DIGITS
        (held if room[kind] > 0 else waiting).append(tile)
        room[kind] -= 1
    return replace(hand, held=tuple(held), waiting=tuple(waiting))
