"""The fields among which a task's answer is chosen: nine, or fewer and larger ones."""

from collections.abc import Callable
from functools import cache, partial
from math import ceil, sqrt

from ....i18n import Translator
from ....learning.training import Task
from ....learning.writing import numeral
from ....level_files import Scenery, builtin_level
from ....play.seats import Seat
from ....rules import Cell
from ....rules.arena import Board
from ....rules.grid import Area
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.easing import phase
from ....ui.focus import Node
from ....ui.geometry import Box
from ...kit.arena_board import ArenaBoardView, field_id
from ...kit.pictures import Sheet
from ...kit.pictures.amounts import draw_amount


def is_full_board(task: Task) -> bool:
    return len(task.fields) == 9


def first_field(task: Task) -> str:
    return field_id(Cell(1, 1) if is_full_board(task) else Cell(0, 0))


def answer_field(task: Task) -> str:
    return field_id(list(_area_of(task).cells())[task.fields.index(task.question.answer)])


def _area_of(task: Task) -> Area:
    across = ceil(sqrt(len(task.fields)))
    return Area(0, 0, across, len(task.fields) // across)


@cache
def _scenery(arena: str, area: Area) -> Scenery:
    return builtin_level(arena).scenery.fitted_to(area)


class TaskFields:
    def __init__(self, canvas: Canvas, say: Translator, task: Task, seat: Seat) -> None:
        area = _area_of(task)
        self._canvas, self._say, self._question = canvas, say, task.question
        self._pips = task.pips
        self._numbers = dict(zip(area.cells(), task.fields, strict=True))
        # An arena's board holds neither pips nor a million, so it only lends its floor.
        floor = Board(((0,) * area.width,) * area.height)
        self._board = ArenaBoardView(canvas, _scenery(task.arena, area), floor, area, [seat])

    def draw_floor(self, crowd_mood: str) -> None:
        self._board.draw_floor(crowd_mood)

    def draw(self, press: Callable[[int], object], marks_answer: bool, cheering: float | None) -> None:
        """`cheering` counts the seconds since the right answer."""
        canvas = self._canvas
        for cell, number in self._numbers.items():
            box = self._board.box(cell)
            canvas.add_node(
                Node(field_id(cell), box, str(number), partial(press, number), group="board", sound=None)
            )
            self._draw_number(Sheet(canvas, self._say, box).sized(100, 100, 9), number)
        answer = next(cell for cell, number in self._numbers.items() if number == self._question.answer)
        if cheering is not None:
            self._board.draw_landing(answer, 0, 1 if canvas.look.calm else phase(cheering, 0, 0.5))
        elif marks_answer:
            self._board.mark(answer, theme.LEAF)

    def _draw_number(self, sheet: Sheet, number: int) -> None:
        if self._canvas.look.high_contrast:
            self._canvas.slab(sheet.room, theme.WHITE, sheet.room.width * 0.2, edge=theme.INK, edge_width=3)
        label = numeral(self._say, number)
        if self._pips:
            sheet.text(label, (50, 28), min(44, 136 / len(label)), width=96)
            draw_amount(sheet, Box(12.5, 55 if number <= 10 else 50, 75, 38), number)
        else:
            sheet.text(label, (50, 46.5), min(58, (136 if len(label) < 5 else 164) / len(label)), width=96)
