"""Draws a calculation, one equation to a line."""

from ....i18n import Translator
from ....rules.arena import Laid, Operation
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.geometry import Box, around, grid
from .. import figures
from ..pictures.sheet import draw_gap
from .draft import Draft, Line, Operand

TALLEST_LINE, _SHORTEST_PLATE = 100, 56


def draw_operand(canvas: Canvas, box: Box, operand: Operand) -> None:
    if not isinstance(operand.term, Laid):
        figures.number_plate(canvas, box, str(operand.value), theme.SKY)
    elif operand.term.on_tens:
        canvas.slab(box.inflate(8, 6), theme.VIOLET, 16)
        figures.tile(canvas, box.inflate(-2, -4), operand.term.tile, operand.value)
    else:
        figures.tile(canvas, box, operand.term.tile, operand.value or None)


def draw_sum(
    canvas: Canvas,
    say: Translator,
    box: Box,
    draft: Draft,
    entered: str = "",
    closed: bool = False,
) -> Box:
    """Returns the place of the open line's result. A `closed` calculation has no open line."""
    closed = closed or len(draft.lines) == 4
    count = len(draft.lines) + (not closed)
    step = min(TALLEST_LINE, box.height / count)
    top = box.centery - step * count / 2
    for index, line in enumerate(draft.lines):
        place = _draw_solved(canvas, say, Box(box.x, top + index * step, box.width, step), line)
    if closed:
        return place
    row = Box(box.x, top + (count - 1) * step, box.width, step)
    place = _draw_line(canvas, say, row, draft.left, draft.operation, draft.right)
    if draft.right:
        draw_gap(canvas, place, entered)
    else:
        canvas.slab(place, theme.SAND, 16, alpha=0.6)
    return place


def plates_in(row: Box) -> list[Box]:
    """The places of a line's three numbers. Its right end stays free for a tick."""
    height = max(_SHORTEST_PLATE, row.height - 12) if row.height > _SHORTEST_PLATE else row.height - 2
    scale = min(1, row.width / 510)
    return [around((row.centerx + x * scale, row.centery), 100 * scale, height) for x in (-193, -19, 155)]


def _draw_line(
    canvas: Canvas,
    say: Translator,
    row: Box,
    left: Operand | None,
    operation: Operation | None,
    right: Operand | None,
) -> Box:
    """Empty places are hollows, and the next one to fill is outlined."""
    first, second, result = plates_in(row)
    sign = around(((first.right + second.left) / 2, row.centery), 46)
    for place, operand, is_next in ((first, left, left is None), (second, right, operation is not None)):
        if operand:
            draw_operand(canvas, place, operand)
        else:
            canvas.slab(place, theme.SAND, 16, alpha=0.6)
            if is_next:
                canvas.ring(place, theme.MUTED, 16, 3, dashed=True)
    if operation:
        canvas.icon(figures.operation_icon(say, operation), sign, theme.INK)
    else:
        canvas.disc(sign.center, 44, theme.SAND, alpha=0.6)
        if left:
            canvas.ring(sign, theme.MUTED, 23, 3, dashed=True)
    canvas.icon(
        "equals",
        around(((second.right + result.left) / 2, row.centery), 46),
        theme.INK if right else theme.SAND,
    )
    return result


def draw_dead_end(canvas: Canvas, say: Translator, box: Box, line: Line) -> None:
    """The sum is ticked. Below it, its result looks for a field and finds none."""
    height = min(TALLEST_LINE, box.height / 2)
    above, below = (Box(box.x, box.centery + y, box.width, height) for y in (-height, 0))
    _draw_solved(canvas, say, above, line)
    result, arrow, field = plates_in(below)
    figures.number_plate(canvas, result, str(line.result), theme.SKY)
    canvas.icon("next", around(arrow.center, 56), theme.MUTED)
    draw_no_field(canvas, around(field.center, field.height), theme.EMBER)


def draw_no_field(canvas: Canvas, board: Box, colour: str) -> None:
    for place in grid(board, 3, 3, 4):
        canvas.slab(place, theme.WHITE, 6, edge=theme.MUTED, edge_width=2)
    canvas.icon("close", board.inflate(6, 6), colour)


def _draw_solved(canvas: Canvas, say: Translator, row: Box, line: Line) -> Box:
    place = _draw_line(canvas, say, row, line.left, line.operation, line.right)
    figures.number_plate(canvas, place, str(line.result), theme.SKY)
    canvas.icon("check", around((place.right + 26, place.centery), 34), theme.LEAF)
    return place
