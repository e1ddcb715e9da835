"""Puzzles as a region's file writes them. Whatever makes no sense raises `ValueError`."""

from collections import Counter
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct

from ..rules import Cell, Decision
from ..rules.arena import HAND_LIMIT, ArenaRules, Board, Phase, Player, Table
from ..rules.arena.sums import HUNDREDS
from ..rules.einstein import LIGHT, EinsteinRules, Move, parse_position
from .goals import CHILD, RIVAL, Goal
from .puzzles import ArenaPuzzle, MovePuzzle

MARKS = {"x": CHILD, "o": RIVAL}
HOLE = "-"


class PuzzleData(Struct, frozen=True, forbid_unknown_fields=True):
    numbers: str = ""
    chips: str = ""
    tiles: Annotated[tuple[Annotated[int, Meta(ge=1, le=9)], ...], Meta(max_length=HAND_LIMIT)] = ()
    hundred: int | None = None
    joker: bool = False
    position: str = ""
    answer: str = ""


def arena_puzzle(data: PuzzleData, goal: Goal, rules: ArenaRules) -> ArenaPuzzle:
    """It is played on the board of the `rules`, unless it has `numbers` of its own."""
    variant = rules.variant
    if data.numbers:
        rules = on_numbers(rules, data.numbers)
    chips = _chips(data.chips, rules)
    placed = Counter(seat for _, seat in chips)
    if max(placed.values(), default=0) >= variant.chips:
        raise ValueError(f"a side has more than {variant.chips - 1} chips on the board")
    if any(all((cell, seat) in chips for cell in line) for line in rules.lines for seat in placed):
        raise ValueError("there is a row on the board already")
    child = Player(data.tiles, data.hundred, data.joker, variant.chips - placed[CHILD])
    _check_hand(child, rules)
    # With a full hand, the rival draws nothing when the turn passes, so the puzzle ends at once.
    rival = Player(tuple(variant.digits[: variant.hand_limit]), chips=variant.chips - placed[RIVAL])
    start = Table((child, rival), CHILD, Phase.CALCULATE, chips, 3)
    puzzle = ArenaPuzzle(goal, rules, start)
    if puzzle.is_solved(start):
        raise ValueError("the goal is met before the first move")
    return puzzle


def move_puzzle(data: PuzzleData) -> MovePuzzle:
    rules, start = EinsteinRules(), parse_position(data.position)
    if rules.turn(start) != Decision(LIGHT):
        raise ValueError("light must be to move, with the die rolled")
    answer = rules.parse(data.answer)
    if not isinstance(answer, Move) or answer not in rules.actions(start):
        raise ValueError(f"the answer {data.answer} is not a legal move")
    return MovePuzzle(start, answer)


def on_numbers(rules: ArenaRules, text: str) -> ArenaRules:
    variant, rows = rules.variant, [row.split() for row in text.split("/")]
    allowed = {HOLE, *map(str, range(variant.lowest, variant.top + 1))}
    if stray := [word for row in rows for word in row if word not in allowed]:
        raise ValueError(f"numbers holds {variant.lowest} to {variant.top} or {HOLE}, not {stray[0]!r}")
    holes = (Cell(x, y) for y, row in enumerate(rows) for x, word in enumerate(row) if word == HOLE)
    numbers = tuple(tuple(0 if word == HOLE else int(word) for word in row) for row in rows)
    return replace(rules, board=Board(numbers, holes=tuple(holes)))


def _chips(text: str, rules: ArenaRules) -> frozenset[tuple[Cell, int]]:
    area, rows = rules.area, text.split("/")
    if [len(row) for row in rows] != [area.width] * area.height or set(text) - {*MARKS, ".", "/"}:
        raise ValueError(f"chips needs {area.height} rows of {area.width} marks (x, o or .), parted by /")
    marked = zip(area.cells(), "".join(rows), strict=True)
    chips = frozenset((cell, MARKS[mark]) for cell, mark in marked if mark in MARKS)
    if any(cell not in rules.fields for cell, _ in chips):
        raise ValueError("a chip lies on a hole")
    return chips


def _check_hand(child: Player, rules: ArenaRules) -> None:
    variant = rules.variant
    if child.hundred is not None and not (variant.has_hundreds and child.hundred in HUNDREDS):
        raise ValueError(f"this arena has no hundred-tile {child.hundred}")
    if child.bonus and not variant.has_bonus:
        raise ValueError("this arena has no joker")
    if len(child.held) < rules.min_tiles(CHILD):
        raise ValueError("a calculation needs two tiles")
    if max(Counter(child.held).values()) > variant.copies:
        raise ValueError(f"there are only {variant.copies} of each tile")
    if len(child.tiles) > variant.hand_limit or not set(child.tiles) <= set(variant.digits):
        raise ValueError(f"a hand here is at most {variant.hand_limit} tiles of 1 to {variant.digits[-1]}")
