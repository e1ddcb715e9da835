"""Looks ahead where three in a row win. The network knows only rows of four, and here a search is cheap."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from ...rules.arena import tile_sets
from ...rules.arena.solver import Tiles
from ..right_of_way import give_way
from .features import Outcome
from .fields import members
from .situation import Situation

_TURNS_AHEAD = 2
# By the chips on a line that nobody else has touched.
_LINE_WORTH = (1, 4, 16)
# Even a hopeless position is worth playing well, as the rival may overlook the win.
_SEES_A_WIN = 0.98

Chips = tuple[int, ...]
Shares = list[float]
"""Each player's chance of the next row, in the order of play, beginning with the mover."""
Reach = list[tuple[int, float]]
"""Each set of fields that a hand may reach after drawing, with its chance."""


class ShortRowSearch:
    """Every player takes the best field that their draw allows. Of each number, one field is tried."""

    def __init__(self, situation: Situation) -> None:
        self._situation, self._fields = situation, situation.fields
        self._seats = [situation.seat, *situation.rivals]
        self._reaches: dict[tuple[int, Tiles], Reach] = {}

    def values(self, outcomes: Sequence[Outcome]) -> list[float]:
        own, *others = (self._situation.chips[seat] for seat in self._seats)
        hands = [self._situation.table.players[seat].tiles for seat in self._seats[1:]]
        values = []
        for placed, kept in outcomes:
            renewed = not placed and self._fields.variant.pass_renews_hand
            chips = (own | sum(1 << field for field in placed), *others)
            values.append(self._shares(chips, (() if renewed else kept, *hands), 1)[0])
        return values

    def _shares(self, chips: Chips, hands: tuple[Tiles, ...], turn: int) -> Shares:
        """Before the draw of the player who moves `turn` turns from now."""
        give_way()
        player, count = turn % len(chips), len(chips)
        reach = self._reach(player, hands[player])
        winning, strengths, worth = self._survey(chips, player)
        options = [(0, [strength / sum(strengths) for strength in strengths])]
        if turn <= _TURNS_AHEAD:
            # What a turn leaves in the hand is not followed up: one tile says little about the next draw.
            hands = (*hands[:player], (), *hands[player + 1 :])
            ascending = sorted(worth, key=worth.__getitem__)
            best = {
                self._fields.numbers[field]: 1 << field for field in ascending if not winning >> field & 1
            }
            options = [
                (
                    chip,
                    self._shares(
                        (*chips[:player], chips[player] | chip, *chips[player + 1 :]), hands, turn + 1
                    ),
                )
                for chip in (*best.values(), 0)
            ]
            options.sort(key=lambda option: -option[1][player])
        shares = [0.0] * count
        for fields, chance in reach:
            if fields & winning:
                shares[player] += chance * _SEES_A_WIN
                chance *= 1 - _SEES_A_WIN
            chosen = next(after for chip, after in options if chip & fields == chip)
            shares = [share + chance * more for share, more in zip(shares, chosen, strict=True)]
        return shares

    def _survey(self, chips: Chips, player: int) -> tuple[int, list[int], dict[int, int]]:
        """The fields that give the player a row, everybody's open lines, and each free field's worth."""
        taken, winning, strengths = sum(chips), 0, [1] * len(chips)
        worth = dict.fromkeys(members(~taken & (1 << len(self._fields.cells)) - 1), 0)
        for line in self._fields.lines:
            on_line = line & taken
            for owner, own in enumerate(chips):
                if on_line & own == on_line:
                    gaps, value = line ^ on_line, _LINE_WORTH[on_line.bit_count()]
                    strengths[owner] += value
                    for field in members(gaps):
                        worth[field] += value
                    if owner == player and gaps.bit_count() == 1:
                        winning |= gaps
        return winning, strengths, worth

    def _reach(self, player: int, kept: Tiles) -> Reach:
        """With nine tiles of each kind, every draw is about as likely as any other."""
        if (player, kept) not in self._reaches:
            rules, seat = self._situation.rules, self._seats[player]
            draws = list(product(rules.variant.digits, repeat=max(rules.rations[seat].limit - len(kept), 0)))
            reached: Counter[int] = Counter()
            for hand, times in Counter(tuple(sorted(kept + draw)) for draw in draws).items():
                fields = 0
                for tiles in tile_sets(hand, rules.min_tiles(seat)):
                    fields |= self._fields.reached_by(tiles)
                reached[fields] += times
            self._reaches[player, kept] = [(fields, times / len(draws)) for fields, times in reached.items()]
        return self._reaches[player, kept]
