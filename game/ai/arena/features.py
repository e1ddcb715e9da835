"""Describes the table after each of a batch of turns, in terms that hold on every board."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...rules.arena import JOKER, ROW_LENGTH
from ...rules.arena.solver import Tiles
from ...rules.arena.sums import HUNDREDS, MIN_TILES
from .fields import Fields, members
from .outlook import CACHE_BYTES, DRAWS, FIRST_ROUND_DRAW, FULL_DRAW, Draws, Floats, Hand, Outlooks, chance
from .situation import Situation

FEATURES = 3 * 50 + 8
"""For the mover, the next player and the other players, and then for the setting."""

_BUILDING = np.array([1, 6, 30, 0], np.float32) / 30
_BLOCKING = np.array([0, 2.5, 22, 0], np.float32) / 30
_CHIPS_ON_LINE = np.arange(ROW_LENGTH, dtype=np.float32)[:, None]
_NEVER = np.float32(0.02)
"""Stands in for a chance of zero, which has no logarithm."""


class Outcome(NamedTuple):
    """The end of the mover's turn: the fields taken and the tiles kept."""

    placed: tuple[int, ...]
    kept: Tiles


class Lens:
    """A board's lines as matrices, and the outlooks on it."""

    def __init__(self, fields: Fields, cache_bytes: int = CACHE_BYTES) -> None:
        self.outlooks = Outlooks(fields, cache_bytes)
        line_fields = np.array(fields.line_fields, np.intp).reshape(-1, ROW_LENGTH)
        self.line_numbers = np.arange(len(line_fields))
        # A line's pattern has one bit for each of its fields that is free.
        self.pattern_bits = np.zeros((len(fields.cells), len(line_fields)), np.float32)
        self.pattern_bits[line_fields, self.line_numbers[:, None]] = 1 << np.arange(ROW_LENGTH)
        self.on_line = np.sign(self.pattern_bits)
        patterns = range(1 << ROW_LENGTH)
        self.first_gap = line_fields[:, [(pattern & -pattern).bit_length() - 1 for pattern in patterns]]
        self.last_gap = line_fields[:, [pattern.bit_length() - 1 for pattern in patterns]]
        hands = ((), (2, 7), (3, 8), (4, 6), (5, 9))
        singles = [
            chance(self.outlooks.next_turn(Hand(hand, FULL_DRAW, MIN_TILES)).diagonal()) for hand in hands
        ]
        self.ease: Floats = (singles[0] + np.mean(singles[1:], axis=0)) / 2
        variant = fields.variant
        self.constants = [singles[0].mean(), self.ease.mean(), variant.has_bonus, variant.has_hundreds]

    def line_products(self, free: Floats, chances: Floats) -> Floats:
        """For each line, the product of the chances on its free fields."""
        products: Floats = np.exp((free * np.log(np.maximum(chances, _NEVER))) @ self.on_line)
        return products


lens_of = lru_cache(maxsize=1)(Lens)


class _Side:
    """One player in each of the batch's tables.

    `lines[:, k]` marks their open lines with k chips, and `through[:, k]` counts them on each free field.
    """

    def __init__(
        self, lens: Lens, own: Floats, free: Floats, chips: Floats, passes: Floats, hands: Sequence[Hand]
    ) -> None:
        self.lens, self.free, self.chips, self.passes = lens, free, chips, passes
        different = {hand: number for number, hand in enumerate(dict.fromkeys(hands))}
        self.hand = np.broadcast_to([different[hand] for hand in hands], len(free))
        self.outlooks = np.stack([lens.outlooks.next_turn(hand) for hand in different])
        self.singles: Draws = self.outlooks.diagonal(axis1=1, axis2=2)[self.hand]
        self.reach = chance(self.singles)
        self.pair_chance = np.bitwise_count(self.outlooks).mean(axis=(1, 2))[self.hand] / DRAWS
        self.tiles = np.array([_describe_hand(hand) for hand in different], np.float32)[self.hand]

        self.count = own @ lens.on_line
        gaps = free @ lens.on_line
        is_open = (self.count + gaps == ROW_LENGTH) & (gaps <= chips[:, None])
        self.lines = (is_open[:, None] & (self.count[:, None] == _CHIPS_ON_LINE)).astype(np.float32)
        self.through: Floats = self.lines @ lens.on_line.T * free[:, None]

        pattern = (free @ lens.pattern_bits).astype(np.intp)
        first, last = lens.first_gap[lens.line_numbers, pattern], lens.last_gap[lens.line_numbers, pattern]
        finishing = self.outlooks[self.hand[:, None], first, last]
        self.win_chance = _chance_of_any(finishing, is_open & (gaps <= 2))

    def describe(self, others: Sequence["_Side"]) -> Floats:
        lens, free, through = self.lens, self.free, self.through
        theirs = sum((other.through for other in others), np.zeros_like(through))
        defended = np.max([other.reach for other in others], axis=0) if others else np.zeros_like(free)
        soon, later = lens.line_products(free, self.reach), lens.line_products(free, lens.ease)
        unguarded = lens.line_products(free, 1 - np.float32(0.9) * defended)
        by_line = np.stack([np.ones_like(soon), soon, later, unguarded, later * unguarded], axis=2)
        line_sums = (self.lines @ by_line).reshape(len(free), -1)

        threats, their_threats = through[:, 3] > 0, theirs[:, 3] > 0
        worth = _BUILDING @ through + _BLOCKING @ theirs
        second, best = worth.argsort(axis=1, kind="stable").take([-2, -1], axis=1, mode="wrap").T
        last_threat = their_threats.shape[1] - 1 - their_threats[:, ::-1].argmax(axis=1)
        stops_all = chance(self.outlooks[self.hand, their_threats.argmax(axis=1), last_threat])
        threat_count = their_threats.sum(axis=1)
        targets = np.stack(
            [
                threats,
                through[:, 2] > 0,
                through[:, 2] > 1,
                their_threats,
                theirs[:, 2] > 0,
                theirs[:, 2] > 1,
            ],
            axis=1,
        )
        columns = [
            self.win_chance,
            threats.sum(axis=1),
            stops_all * ((threat_count == 1) | (threat_count == 2)),
            (worth * self.reach).max(axis=1),
            (worth * self.reach).sum(axis=1) / 8,
            (worth * lens.ease).max(axis=1),
            (through[:, 2] * self.reach).max(axis=1),
            (through[:, 1] * self.reach).max(axis=1),
            chance(self.outlooks[self.hand, best, second]),
            self.reach.mean(axis=1),
            self.pair_chance,
            # These two count once a rival runs out of chips and leaves the board.
            np.minimum(self.count.max(axis=1, initial=0) + self.chips - ROW_LENGTH, 3),
            self.count.max(axis=1, initial=0),
            self.chips,
            self.chips == 1,
            self.chips == 2,
            self.passes,
        ]
        blocks = [
            np.array(columns, np.float32).T,
            np.sqrt(line_sums),
            _chance_of_any(self.singles[:, None], targets),
            self.tiles,
        ]
        return np.concatenate(blocks, axis=1)


def describe(lens: Lens, situation: Situation, outcomes: Sequence[Outcome]) -> tuple[Floats, Floats]:
    """Each outcome's features, and the chance that the next player makes a row at once."""
    rules, table, batch = situation.rules, situation.table, len(outcomes)
    owned = np.zeros((rules.seats, len(lens.ease)), np.float32)
    for seat, chips in enumerate(situation.chips):
        owned[seat, list(members(chips))] = 1
    placed = np.zeros((batch, len(lens.ease)), np.float32)
    for row, outcome in enumerate(outcomes):
        for field in outcome.placed:
            placed[row, field] = 1
    free = 1 - owned.sum(axis=0) - placed
    spent = placed.sum(axis=1)
    passed = ((spent == 0) & (table.claims_made == 0)).astype(np.float32)

    hands = [Hand(outcome.kept, FULL_DRAW, rules.min_tiles(situation.seat)) for outcome in outcomes]
    chips_left, passes = situation.player.chips - spent, passed * (situation.player.passes + 1)
    sides = [_Side(lens, owned[situation.seat] + placed, free, chips_left, passes, hands)]
    for wait, seat in enumerate(situation.rivals, 1):
        rival = table.players[seat]
        allowance = FIRST_ROUND_DRAW if table.turns_begun + wait <= rules.seats else FULL_DRAW
        hand = Hand(tuple(sorted(rival.held)), allowance, rules.min_tiles(seat))
        own, chips_left = np.broadcast_to(owned[seat], free.shape), np.full(batch, rival.chips, np.float32)
        sides.append(_Side(lens, own, free, chips_left, passed * rival.passes, [hand]))

    mover, *rivals = (side.describe([other for other in sides if other is not side]) for side in sides)
    nobody = np.zeros_like(mover)
    following = rivals[0] if rivals else nobody
    rest = np.max(rivals[1:], axis=0) if rivals[1:] else nobody
    setting = np.array([*lens.constants, *(len(rivals) == count for count in range(4))], np.float32)
    features = np.concatenate([mover, following, rest, np.tile(setting, (batch, 1))], axis=1)
    return features, sides[1].win_chance if rivals else np.zeros(batch, np.float32)


def _describe_hand(hand: Hand) -> list[int]:
    digits = len(hand.digits)
    hundred = any(tile in HUNDREDS for tile in hand.tiles)
    return [
        digits > 0,
        digits > 1,
        digits > 2,
        digits > 4,
        JOKER in hand.tiles,
        hundred,
        hand.fewest > MIN_TILES,
    ]


def _chance_of_any(draws: Draws, wanted: NDArray[np.bool_]) -> Floats:
    return chance(np.bitwise_or.reduce(draws * wanted, axis=-1))
