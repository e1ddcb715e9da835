"""Deals the chosen numbers onto a board, then mixes hard and easy ones along every line."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice, zip_longest
from math import log
from operator import itemgetter
from random import Random
from statistics import fmean, pstdev

from ..rules.arena import Board
from ..rules.arena.sums import DIGITS
from ..rules.grid import Area, Cell
from .chances import chances
from .topics import NumberGroup

_WHOLE, _TWO_PLAYERS = Area(0, 0, 7, 7), Area(1, 1, 5, 5)
_CELLS = sorted(_WHOLE.cells(), key=lambda cell: not _TWO_PLAYERS.holds(cell))
# Fields go by their place in `_CELLS`, which is far quicker to look up.
_FIELDS = range(len(_CELLS))
_INNER = [field for field in _FIELDS if _TWO_PLAYERS.holds(_CELLS[field])]
_OUTER = [field for field in _FIELDS if field not in _INNER]
_LINES = [[_CELLS.index(cell) for cell in line] for line in _WHOLE.lines(4)]
_LINES_THROUGH = [frozenset(index for index, line in enumerate(_LINES) if field in line) for field in _FIELDS]
# A field appears once for every line that it shares, so close neighbours weigh most.
_LINE_MATES = [
    itemgetter(*(mate for index in lines for mate in _LINES[index] if mate != field))
    for field, lines in enumerate(_LINES_THROUGH)
]
_SWAPS = 2500
_COST_OF_A_REPEAT = 2.0


def make_board(arena: str, topics: Sequence[NumberGroup], rng: Random) -> Board:
    """Every number appears equally often, give or take one, also in the two-player area."""
    if not topics:
        raise ValueError("a board needs at least one topic")
    numbers = list(islice(cycle(_taking_turns(topics, rng)), len(_FIELDS)))
    layout = _Layout(numbers, _hardness(arena, numbers))
    for _ in range(_SWAPS):
        layout.swap_unless_worse(*rng.choices(_INNER if rng.random() < 0.5 else _OUTER, k=2))
    laid = dict(zip(_CELLS, numbers, strict=True))
    rows = tuple(tuple(laid[Cell(column, row)] for column in _WHOLE.columns) for row in _WHOLE.rows)
    tiles = {topic.tile for topic in topics if topic.tile}
    return Board(rows, _TWO_PLAYERS, practised=() if tiles == set(DIGITS) else tuple(sorted(tiles)))


def _taking_turns(topics: Sequence[NumberGroup], rng: Random) -> list[int]:
    """Each number once, and from topic after topic, so that all get their share of a full board."""
    decks = [rng.sample(topic.numbers, len(topic.numbers)) for topic in rng.sample(topics, len(topics))]
    return list(
        dict.fromkeys(number for turn in zip_longest(*decks) for number in turn if number is not None)
    )


def _hardness(arena: str, numbers: Sequence[int]) -> dict[int, float]:
    """In standard deviations from the board's mean. Logarithms, because a line needs all four."""
    surprises = {number: -log(chances(arena)[number]) for number in numbers}
    on_board = [surprises[number] for number in numbers]
    mean, spread = fmean(on_board), pstdev(on_board) or 1
    return {number: (surprise - mean) / spread for number, surprise in surprises.items()}


class _Layout:
    """Its cost is each line's squared distance from average hardness, plus the repeats within lines."""

    def __init__(self, numbers: list[int], hardness: Mapping[int, float]) -> None:
        self._numbers = numbers
        self._hardness = hardness
        self._totals = [sum(hardness[numbers[field]] for field in line) for line in _LINES]

    def swap_unless_worse(self, one: int, other: int) -> None:
        if self._numbers[one] == self._numbers[other]:
            return
        shift = self._hardness[self._numbers[other]] - self._hardness[self._numbers[one]]
        rising, falling = (
            _LINES_THROUGH[one] - _LINES_THROUGH[other],
            _LINES_THROUGH[other] - _LINES_THROUGH[one],
        )
        total = self._totals.__getitem__
        lead = sum(map(total, rising)) - sum(map(total, falling))
        change = shift * (2 * lead + shift * (len(rising) + len(falling)))
        repeats = self._repeats(one) + self._repeats(other)
        if change > _COST_OF_A_REPEAT * repeats:
            return
        self._swap(one, other)
        if change + _COST_OF_A_REPEAT * (self._repeats(one) + self._repeats(other) - repeats) > 0:
            self._swap(one, other)
            return
        for lines, step in ((rising, shift), (falling, -shift)):
            for line in lines:
                self._totals[line] += step

    def _swap(self, one: int, other: int) -> None:
        self._numbers[one], self._numbers[other] = self._numbers[other], self._numbers[one]

    def _repeats(self, field: int) -> int:
        return tuple.count(_LINE_MATES[field](self._numbers), self._numbers[field])
