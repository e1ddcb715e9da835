"""A child's assignment as a picture with a bar: on its button, and at the end of a round."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...i18n import Translator
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Box, around
from . import figures

if TYPE_CHECKING:
    from ...classes.assignment import Assignment, Homework

_MOST_TABLES_SHOWN = 3


def draw_assignment_button(
    canvas: Canvas, say: Translator, box: Box, homework: Homework, start: Callable[[], object]
) -> None:
    label = say("title.assignment_done" if homework.is_done else "title.assignment")
    spoken = (
        f"{homework.assignment.title(say)}: {label}"
        if homework.is_done
        else f"{label}: {homework.assignment.title(say)}"
    )
    node = Node("assignment", box, spoken, start, group="main", radius=28)
    face = widgets.face_of(box)
    with canvas.moved(by=(0, 0 if homework.is_done else 3 * canvas.wave(3, 1.5))), canvas.pressable(node):
        colour = theme.CREAM if homework.is_done else theme.ORANGE
        canvas.slab(box, colour, 28, widgets.LIP, gloss=True)
        draw_homework(canvas, say, Box(face.x + 12, face.y + 10, face.width - 24, face.height - 54), homework)
        canvas.text(label, Box(face.x + 10, face.bottom - 40, face.width - 20, 36), 27)


def draw_homework(canvas: Canvas, say: Translator, box: Box, homework: Homework) -> None:
    """A page of an exercise book that shows what is asked, and beside it how much is done."""
    page = Box(box.x, box.y, box.height * 1.15, box.height)
    canvas.slab(page, theme.WHITE, 12, edge=theme.INK, edge_width=3)
    for hole in (0.25, 0.5, 0.75):
        canvas.disc((page.x + 11, page.y + hole * page.height), 8, theme.VIOLET)
    _draw_subject(
        canvas, say, Box(page.x + 18, page.y + 5, page.width - 24, page.height - 10), homework.assignment
    )
    room = Box(page.right + 10, box.y, box.right - page.right - 10, box.height)
    if homework.is_done:
        widgets.tick(canvas, room.center, room.height * 0.9)
        return
    canvas.text(homework.fraction, Box(room.x, room.y, room.width, room.height * 0.56), room.height * 0.42)
    draw_bar(canvas, Box(room.x, room.y + room.height * 0.6, room.width, room.height * 0.32), homework.share)


def draw_bar(canvas: Canvas, box: Box, share: float) -> None:
    canvas.slab(box, theme.WHITE, box.height, edge=theme.INK, edge_width=1.5)
    if share:
        filled = box.height + (box.width - box.height) * share
        canvas.slab(Box(box.x, box.y, filled, box.height), theme.LEAF, box.height)


def _draw_subject(canvas: Canvas, say: Translator, box: Box, assignment: Assignment) -> None:
    """The sign, and below it the tables or the largest number."""
    if len(assignment.tables) == 1:
        canvas.text(say.sum(f"*{assignment.tables[0]}").strip("\u00a0"), box, box.height * 0.66, theme.VIOLET)
        return
    sign, below = around((box.centerx, box.y + box.height * 0.24), box.height * 0.5), box.height * 0.56
    operations, numbers = assignment.operations, assignment.numbers
    if len(numbers) > _MOST_TABLES_SHOWN or not numbers:
        sign = around(box.center, box.height * 0.7)
    else:
        words = " ".join(map(str, numbers))
        size = below * min(1.0, 2.4 / len(words))
        canvas.text(words, Box(box.x, box.bottom - below, box.width, below), size, theme.VIOLET)
    icons = [figures.operation_icon(say, operation) for operation in operations] or ["die"]
    side = min(sign.width, box.width / len(icons))
    for index, icon in enumerate(icons):
        canvas.icon(
            icon,
            around((sign.centerx + (index - (len(icons) - 1) / 2) * side, sign.centery), side),
            theme.INK,
        )
