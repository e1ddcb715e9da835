"""Puzzles as a region's file writes them. Whatever makes no sense raises `ValueError`."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct

from ..rules import Cell, Decision
from ..rules.arena import CHIPS, HAND_LIMIT, ROW_LENGTH, ArenaRules, Phase, Player, Table
from ..rules.arena.sums import HUNDREDS
from ..rules.einstein import LIGHT, EinsteinRules, Move, parse_position
from .goals import CHILD, RIVAL, Goal
from .puzzles import ArenaPuzzle, MovePuzzle

MARKS = {"x": CHILD, "o": RIVAL}
_COPIES_OF_A_TILE = 3
# With a full hand, the rival draws nothing when the turn passes, so the puzzle ends at once.
_RIVALS_TILES = tuple(range(1, HAND_LIMIT + 1))


class PuzzleData(Struct, frozen=True, forbid_unknown_fields=True):
    chips: str = ""
    tiles: Annotated[tuple[Annotated[int, Meta(ge=1, le=9)], ...], Meta(max_length=HAND_LIMIT)] = ()
    hundred: int | None = None
    joker: bool = False
    position: str = ""
    answer: str = ""


def arena_puzzle(data: PuzzleData, goal: Goal, rules: ArenaRules) -> ArenaPuzzle:
    chips = _chips(data.chips, rules)
    placed = Counter(seat for _, seat in chips)
    if max(placed.values(), default=0) >= CHIPS:
        raise ValueError(f"a side has more than {CHIPS - 1} chips on the board")
    if any(
        sum((cell, seat) in chips for cell in line) == ROW_LENGTH for line in rules.lines for seat in placed
    ):
        raise ValueError("there is a row on the board already")
    child = Player(data.tiles, data.hundred, data.joker, CHIPS - placed[CHILD])
    _check_hand(child, rules)
    start = Table(
        (child, Player(_RIVALS_TILES, chips=CHIPS - placed[RIVAL])), CHILD, Phase.CALCULATE, chips, 3
    )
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
    if child.hundred is not None and not (rules.variant.has_hundreds and child.hundred in HUNDREDS):
        raise ValueError(f"this arena has no hundred-tile {child.hundred}")
    if child.bonus and not rules.variant.has_bonus:
        raise ValueError("this arena has no joker")
    if len(child.held) < rules.min_tiles(CHILD):
        raise ValueError("a calculation needs two tiles")
    if max(Counter(child.held).values()) > _COPIES_OF_A_TILE:
        raise ValueError(f"there are only {_COPIES_OF_A_TILE} of each tile")
