"""Exact winning chances in EinStein endings, by trying every roll and move. It needs no trained weights."""

from functools import cache

from game.rules import Cell
from game.rules.einstein import BOARD, GOALS, NUMBERS, EinsteinRules, Move, Position, targets

_Side = tuple[tuple[int, Cell], ...]
"""Each stone's number and square, in ascending order."""

_RULES = EinsteinRules()
_TARGETS = [{cell: targets(side, cell) for cell in BOARD.cells()} for side in (0, 1)]


def move_chances(position: Position) -> dict[Move, float]:
    """The mover's winning chance after each legal move, the best first."""
    mover, rival = (
        tuple((stone.number, cell) for stone, cell in position.stones() if stone.side == side)
        for side in (position.mover, 1 - position.mover)
    )
    moves = [action for action in _RULES.actions(position) if isinstance(action, Move)]
    chances = {move: _after(position.mover, mover, rival, move.origin, move.target) for move in moves}
    return dict(sorted(chances.items(), key=lambda item: -item[1]))


def lead(position: Position, answer: Move) -> float:
    """How far the answer is ahead of the next best move."""
    chances = move_chances(position)
    return chances.pop(answer) - max(chances.values(), default=1)


def _after(side: int, mover: _Side, rival: _Side, origin: Cell, target: Cell) -> float:
    rival = tuple([stone for stone in rival if stone[1] != target])
    if target == GOALS[side] or not rival:
        return 1
    moved = tuple([(number, target if cell == origin else cell) for number, cell in mover if cell != target])
    return 1 - _before_roll(1 - side, rival, moved)


@cache
def _before_roll(side: int, mover: _Side, rival: _Side) -> float:
    best = [max([_after(side, mover, rival, cell, to) for to in _TARGETS[side][cell]]) for _, cell in mover]
    return sum([max(best[lower], best[higher]) for lower, higher in _choices(tuple(dict(mover)))]) / len(
        NUMBERS
    )


@cache
def _choices(numbers: tuple[int, ...]) -> list[tuple[int, int]]:
    """For each roll, the places in `numbers` of the nearest stone below and above."""
    last = len(numbers) - 1
    return [
        (max(0, sum(n <= roll for n in numbers) - 1), min(last, sum(n < roll for n in numbers)))
        for roll in NUMBERS
    ]
