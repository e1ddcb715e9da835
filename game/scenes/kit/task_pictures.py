"""The day's tasks as pictures."""

from ...fairground.tasks import DailyTask, Errand
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.geometry import Box, around
from . import figures


def draw_task(canvas: Canvas, task: DailyTask, box: Box, is_done: bool) -> None:
    side = box.width
    with canvas.moved(alpha=0.55 if is_done else 1):
        if task.errand is Errand.SUMS:
            canvas.disc(box.center, side * 0.94, theme.SKY)
            figures.die(canvas, 2, box.move(-side * 0.24, side * 0.16).center, side * 0.42, 8)
            figures.die(canvas, 3, box.move(side * 0.24, side * 0.16).center, side * 0.42, -8)
            canvas.icon("learn", around(box.move(0, -side * 0.22).center, side * 0.46), theme.INK)
        else:
            figures.emblem(canvas, task.game, box)
    if is_done:
        widgets.tick(canvas, box.move(side * 0.26, side * 0.26).center, side * 0.5)
