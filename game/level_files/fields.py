"""Reads and checks what a map says about the game: an arena's numbers, or EinStein's squares."""

import re
from collections.abc import Collection, Sequence

from ..rules.arena import ROW_LENGTH, Board, Variant
from ..rules.arena.board import MAX_FIELDS_A_SIDE
from ..rules.einstein import DARK, GOALS, HOMES, LIGHT
from ..rules.grid import Area, Cell
from .errors import LevelError
from .tiled_map import Mark

_SQUARES = {
    "light-home": set(HOMES[LIGHT]),
    "dark-home": set(HOMES[DARK]),
    "light-goal": {GOALS[LIGHT]},
    "dark-goal": {GOALS[DARK]},
}
_FOR_TWO = re.compile("(?<![a-z])(two|zwei)")


def arena_board(marks: Sequence[Mark], variant: Variant, inside: Area) -> tuple[Board, Area]:
    """The board, and where it lies in the map."""
    numbers = _numbers(marks, variant, inside)
    area = bounds(numbers)
    if max(area.width, area.height) > MAX_FIELDS_A_SIDE:
        raise LevelError("board_too_big", width=area.width, height=area.height, limit=MAX_FIELDS_A_SIDE)
    holes = {cell for mark in marks if mark.kind == "hole" for cell in covered(mark)}
    for cell in area.cells():
        if cell not in numbers and cell not in holes:
            raise LevelError("missing_number", cell)
    rows = tuple(tuple(numbers.get(Cell(column, row), 0) for column in area.columns) for row in area.rows)
    gaps = tuple(Cell(cell.column - area.left, cell.row - area.top) for cell in area.cells() if cell in holes)
    board = Board(rows, _small_area(marks, area), gaps)
    for part in (board.whole, board.area_for(2)):
        if not board.lines(part, variant.row_length):
            corner = Cell(area.left + part.left, area.top + part.top)
            cause = "no_room" if variant.row_length == ROW_LENGTH else "no_room_for_three"
            raise LevelError(cause, corner, width=part.width, height=part.height)
    return board, area


def practised_tiles(text: str, variant: Variant) -> tuple[int, ...]:
    """From the map property `practise`, such as `3, 7`."""
    tiles = set(re.findall(r"[^\s,;]+", text))
    if not tiles <= set(map(str, variant.digits)):
        raise LevelError("not_tiles", text=text[:20], top=max(variant.digits))
    return tuple(sorted(map(int, tiles)))


def einstein_area(marks: Sequence[Mark]) -> Area:
    marked = {
        kind: {cell for mark in marks if mark.kind == kind for cell in covered(mark)} for kind in _SQUARES
    }
    for kind, cells in marked.items():
        if not cells:
            raise LevelError("wrong_squares", kind=kind)
    area = bounds([cell for cells in marked.values() for cell in cells])
    for kind, cells in marked.items():
        if {Cell(cell.column - area.left, cell.row - area.top) for cell in cells} != _SQUARES[kind]:
            raise LevelError("wrong_squares", kind=kind)
    return area


def covered(mark: Mark) -> list[Cell]:
    small = 0 < mark.area.width <= MAX_FIELDS_A_SIDE and 0 < mark.area.height <= MAX_FIELDS_A_SIDE
    return list(mark.area.cells()) if small else [mark.cell]


def _numbers(marks: Sequence[Mark], variant: Variant, inside: Area) -> dict[Cell, int]:
    numbers: dict[Cell, int] = {}
    layer = _numbers_layer(marks)
    for mark in marks:
        if mark.kind == "template":
            raise LevelError("template", mark.cell, template=mark.name)
        if mark.layer != layer or mark.kind != "text" or not mark.name:
            continue
        if not inside.holds(mark.cell):
            raise LevelError("outside_map", mark.cell, text=mark.name[:20])
        if not re.fullmatch("[0-9]{1,9}", mark.name):
            raise LevelError("not_a_number", mark.cell, text=" ".join(mark.name.split())[:20])
        number = int(mark.name)
        if numbers.get(mark.cell, number) != number:
            raise LevelError("doubled_number", mark.cell, first=numbers[mark.cell], second=number)
        # Every number within the range can be made from some hand, and no other.
        if number > variant.top:
            raise LevelError("out_of_range", mark.cell, number=number, top=variant.top)
        if number < variant.lowest:
            raise LevelError("below_range", mark.cell, number=number, lowest=variant.lowest)
        numbers[mark.cell] = number
    if not numbers:
        raise LevelError("no_numbers")
    return numbers


def _numbers_layer(marks: Sequence[Mark]) -> str:
    """`numbers` or, once that is hidden or deleted, the topmost duplicate, such as `Copy of numbers`."""
    layers = [mark.layer for mark in marks if mark.kind == "text" and "numbers" in mark.layer.split()]
    return layers[-1] if layers and "numbers" not in layers else "numbers"


def bounds(cells: Collection[Cell]) -> Area:
    columns, rows = [cell.column for cell in cells], [cell.row for cell in cells]
    return Area(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)


def _small_area(marks: Sequence[Mark], board: Area) -> Area | None:
    rectangles = [mark for mark in marks if mark.kind not in ("text", "hole", "other")]
    named = [mark for mark in rectangles if _FOR_TWO.search(f"{mark.name} {mark.kind}")]
    # A stray click with Tiled's rectangle tool leaves one that covers no cell.
    chosen = [mark for mark in named or rectangles if mark.area.width and mark.area.height] or named
    if not chosen:
        return None
    area = chosen[0].area
    # A duplicate that covers the same cells changes nothing.
    if other := next((mark for mark in chosen if mark.area != area), None):
        if not named:
            raise LevelError("several_areas", other.cell)
        raise LevelError("areas_differ", other.cell, first=chosen[0].layer[:40], second=other.layer[:40])
    if not board.contains(area):
        raise LevelError("area_off_board", Cell(area.left, area.top))
    return Area(area.left - board.left, area.top - board.top, area.width, area.height)
