"""The numbers on a board or a gate."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from ...rules.grid import Cell
from ...rules.party import Direction, FieldState, Playfield
from .questions import PartyQuestion, QuestionSource

# With more different numbers, a board takes long to search and rows are rare.
_FEWEST, _MOST = 6, 8
_LOWEST_TOP, _HIGHEST_TOP, _COMPUTERS_TOP = 5, 1000, 10
_CANDIDATES = 14


def board_numbers(source: QuestionSource[Any], people: Sequence[int], rng: Random) -> list[int]:
    """A few numbers that the first of `people` is at home with, and that as many as possible can be asked."""
    top = source.highest_answer(people[0]) if people else _COMPUTERS_TOP
    unused = set(range(1, min(max(top, _LOWEST_TOP), _HIGHEST_TOP) + 1))
    for_all: list[int] = []
    for_some: list[int] = []
    while people and unused and len(for_all) < _MOST and len(for_all + for_some) < _CANDIDATES:
        question = source.question_among(people[0], frozenset(unused))
        if question is None or question.answer not in unused:
            break
        unused.remove(question.answer)
        suits_all = all(source.question_among(seat, {question.answer}) for seat in people[1:])
        (for_all if suits_all else for_some).append(question.answer)
    spare = for_some + rng.sample(sorted(unused), len(unused))
    return (for_all + spare)[: max(len(for_all), _FEWEST)]


def spread_out(numbers: Sequence[int], field: Playfield, rng: Random) -> tuple[int, ...]:
    """Each number about equally often, and none beside itself."""
    laid: dict[Cell, int] = {}
    uses = Counter[int]()
    for cell in field.cells:
        beside = {laid.get(direction.beside(cell)) for direction in Direction}
        laid[cell] = min(numbers, key=lambda number: (number in beside, uses[number] + 2 * rng.random()))
        uses[laid[cell]] += 1
    return tuple(laid.values())


def making_room(state: FieldState, question: PartyQuestion[Any], rng: Random) -> tuple[int, ...]:
    """The board's numbers with the question's answer, and a wrong one so as not to give it away.

    Such lone numbers give way first to the next ones, so the board stays the one that suits the youngest.
    """
    numbers, uses = dict(state.numbers), Counter(state.numbers.values())
    needed = {animal.answer for animal in state.animals}
    cells = [cell for cell, number in numbers.items() if number not in needed]
    cells.sort(key=lambda cell: (uses[numbers[cell]] > 1, -uses[numbers[cell]], rng.random()))
    newcomers = [number for number in offers(question, 2, rng) if number not in uses]
    return tuple((numbers | dict(zip(cells, newcomers, strict=False))).values())


def offers(question: PartyQuestion[Any], count: int, rng: Random) -> tuple[int, ...]:
    """The answer among wrong ones, in any order."""
    chosen = list(_distinct([question.answer, *question.wrong]))[:count]
    # The answer lies anywhere in the run of made-up numbers, or it would always be the middle one.
    first = max(0, question.answer - rng.randrange(count))
    chosen = list(_distinct([*chosen, *range(first, first + count)]))[:count]
    return tuple(rng.sample(chosen, count))


def _distinct(numbers: Iterable[int]) -> Iterable[int]:
    return dict.fromkeys(number for number in numbers if number >= 0)
