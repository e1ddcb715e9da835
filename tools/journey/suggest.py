"""Prints random puzzles for a stop, ready to paste into a region's file."""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from game.catalog import ARENAS, builtin_board
from game.journey.goals import CHILD, RIVAL, Goal, Idea, gaps
from game.journey.puzzle_data import PuzzleData, arena_puzzle, on_numbers
from game.journey.puzzles import ArenaPuzzle, MovePuzzle
from game.rules import Cell
from game.rules.arena import VARIANTS, ArenaRules, laid_tiles
from game.rules.arena.sums import HUNDREDS
from game.rules.einstein import BOARD, GOALS, LIGHT, NUMBERS, EinsteinRules, Move, Position, format_position

from .exact import lead, move_chances
from .ideas import turns_on
from .shapes import numbered, shapes_for
from .simulated import blind_chance, tries_needed

MOST_BLIND_CHANCE = 0.25
FEWEST_WRONG_FIELDS = 1
# Twice the lead that the tests demand, and a real chance of winning, so that the point is clear.
_LEAD, _CHANCE = 0.1, 0.5
# Keeps the exact search to a fraction of a second.
_MOST_STEPS_LEFT = 16
_DRAWS = 200_000
_CHIPS_A_SIDE = {Goal.TWO: (6, 8), Goal.ALL: (6, 8)}


def is_trivial(puzzle: ArenaPuzzle) -> bool:
    """Blind tinkering solves it too often, or no field that can be taken is a wrong one.

    Three pip tiles make four numbers at most, so there only the choice of the field can be asked for.
    """
    right = {claims[0].cell for claims in puzzle.solutions(puzzle.start)}
    wrong = {claim.cell for claim in puzzle.claims(puzzle.start)} - right
    is_guessed = not puzzle.rules.variant.pips and blind_chance(puzzle, puzzle.start) > MOST_BLIND_CHANCE
    return len(wrong) < FEWEST_WRONG_FIELDS or is_guessed


def arena_puzzles(
    arena: str, goal: Goal, ideas: Sequence[Idea], tiles: int, rng: Random
) -> Iterator[tuple[PuzzleData, ArenaPuzzle]]:
    rules = ArenaRules(VARIANTS[arena], builtin_board(arena))
    digits = rules.variant.digits
    for _ in range(_DRAWS):
        numbers = numbered(rng.choice(shapes_for(arena)), arena, rng)
        data = PuzzleData(
            numbers,
            _scatter_chips(on_numbers(rules, numbers), goal, Idea.PAIR in ideas, rng),
            tuple(rng.choices(digits, k=tiles) if rules.variant.pips else rng.sample(digits, tiles)),
            rng.choice(HUNDREDS) if rules.variant.has_hundreds else None,
            Idea.JOKER in ideas,
        )
        try:
            puzzle = arena_puzzle(data, goal, rules)
        except ValueError:
            continue
        if _suits(puzzle, ideas) and all(turns_on(puzzle, idea) for idea in ideas) and not is_trivial(puzzle):
            yield data, puzzle


def move_puzzles(ideas: Sequence[Idea], stones: int, rng: Random) -> Iterator[tuple[PuzzleData, MovePuzzle]]:
    rules = EinsteinRules()
    squares_in_play = [cell for cell in BOARD.cells() if cell not in GOALS]
    for _ in range(_DRAWS):
        light = rng.sample(squares_in_play, (stones + 1) // 2)
        dark = rng.sample(squares_in_play, stones // 2)
        if set(light) & set(dark):
            continue
        sides = [dict(zip(rng.sample(NUMBERS, len(cells)), cells, strict=True)) for cells in (light, dark)]
        squares = (tuple(map(sides[0].get, NUMBERS)), tuple(map(sides[1].get, NUMBERS)))
        start = Position(squares, LIGHT, rng.choice(NUMBERS))
        moves = [move for move in rules.actions(start) if isinstance(move, Move)]
        fitting = [move for move in moves if all(turns_on(MovePuzzle(start, move), idea) for idea in ideas)]
        if len(moves) < 3 or not fitting or _steps_left(start) > _MOST_STEPS_LEFT:
            continue
        answer, chance = next(iter(move_chances(start).items()))
        if answer in fitting and chance >= _CHANCE and lead(start, answer) >= _LEAD:
            puzzle = MovePuzzle(start, answer)
            yield PuzzleData(position=format_position(start), answer=rules.notate(answer)), puzzle


def _steps_left(position: Position) -> int:
    return sum(
        abs(cell.column - GOALS[stone.side].column) + abs(cell.row - GOALS[stone.side].row)
        for stone, cell in position.stones()
    )


def as_toml(data: PuzzleData) -> str:
    values = ((name, getattr(data, name)) for name in data.__struct_fields__)
    return "{ " + ", ".join(f"{name} = {json.dumps(value)}" for name, value in values if value) + " }"


def _scatter_chips(rules: ArenaRules, goal: Goal, pair: bool, rng: Random) -> str:
    marks: dict[Cell, str] = {}
    length = rules.variant.row_length
    if goal in (Goal.ROW, Goal.BLOCK):
        line = rng.sample(rng.choice(rules.lines), length)
        marks = dict.fromkeys(line, ".") | dict.fromkeys(
            line[: length - 1 - pair], "x" if goal is Goal.ROW else "o"
        )
    count = min(rng.randint(*_CHIPS_A_SIDE.get(goal, (length - 1, length))), (len(rules.fields) - 1) // 3)
    for mark in "xo":
        free = [cell for cell in rules.fields if cell not in marks]
        marks |= dict.fromkeys(rng.sample(free, count - [*marks.values()].count(mark)), mark)
    area = rules.area
    return "/".join("".join(marks.get(Cell(x, y), ".") for x in area.columns) for y in area.rows)


def _suits(puzzle: ArenaPuzzle, ideas: Sequence[Idea]) -> bool:
    """Nothing on the board distracts from the goal, and no calculation is longer than the idea calls for."""
    threats = [len(gaps(puzzle.rules, puzzle.start, seat)) for seat in (CHILD, RIVAL)]
    if threats != [puzzle.goal is Goal.ROW and Idea.PAIR not in ideas, puzzle.goal is Goal.BLOCK]:
        return False
    solution = puzzle.shortest_solution(puzzle.start)
    if solution is None or puzzle.goal is Goal.ALL:
        return solution is not None
    lengths = [len(laid_tiles(claim.sum)) for claim in solution]
    return lengths == (
        [2, 2] if puzzle.goal is Goal.TWO or Idea.PAIR in ideas else [2 + (Idea.CHAIN in ideas)]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("goal", type=Goal, choices=[goal for goal in Goal if goal.has_puzzles])
    parser.add_argument("--arena", choices=ARENAS, default="10")
    parser.add_argument("--ideas", type=Idea, choices=list(Idea), nargs="*", default=[])
    parser.add_argument("--pieces", type=int, choices=range(2, 6), default=4, help="number tiles, or stones")
    parser.add_argument("--count", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    rng = Random(given.seed)
    if given.goal is Goal.MOVE:
        for data, found in islice(move_puzzles(given.ideas, given.pieces, rng), given.count):
            print(f"{as_toml(data)},  # leads by {lead(found.start, found.answer):.0%}", flush=True)
        return
    puzzles = arena_puzzles(given.arena, given.goal, given.ideas, given.pieces, rng)
    for data, puzzle in islice(puzzles, given.count):
        print(f"{as_toml(data)},  # {tries_needed(puzzle):.0f} tries", flush=True)


if __name__ == "__main__":
    main()
