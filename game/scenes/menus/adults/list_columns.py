"""Lets an adult say what each column of a list holds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ....classes.lists import ColumnRole, NameList
from ....input.intents import Owner
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, around, rows
from ....ui.pager import Pager
from ...kit.screen import Dialog
from ...kit.shell import Shell
from .adult_screen import AdultScreen

_BOX = Box(104, 30, 1072, 652)
_ROWS = rows(Box(126, 128, 1028, 440), 6, 8)
_SAMPLE_WIDTH = 240


class ColumnChoice(AdultScreen, Dialog):
    def __init__(self, shell: Shell, name_list: NameList, on_change: Callable[[NameList], object]) -> None:
        super().__init__(shell)
        self._list, self._on_change = name_list, on_change
        self._pager = Pager(len(_ROWS))
        self._body = [row for index, row in enumerate(name_list.rows) if index not in name_list.headings]

    def first_focus(self, owner: Owner) -> str:
        return "done"

    def draw(self, canvas: Canvas) -> None:
        options = [(role, self.say(f"lists.role.{role}")) for role in ColumnRole]
        with self.plate(canvas, _BOX, self.say("lists.which_columns")):
            for (column, role), row in zip(self._pager.page_of(self._list.roles), _ROWS, strict=False):
                self._draw_sample(canvas, column, Box(row.x, row.y, _SAMPLE_WIDTH - 10, row.height))
                box = Box(row.x + _SAMPLE_WIDTH, row.y, row.width - _SAMPLE_WIDTH, row.height)
                widgets.choice(
                    canvas, f"column{column}", box, options, role, partial(self._choose, column), 19
                )
            done = Node("done", around((_BOX.centerx, 622), 320, 74), self.say("common.done"), self.back)
            widgets.button(canvas, done, "check", theme.GREEN, 34)
        self._pager.draw(canvas, self.say, len(self._list.roles))
        self.draw_prompts(canvas)

    def _draw_sample(self, canvas: Canvas, column: int, box: Box) -> None:
        header = self._list.header[column] if self._list.header else ""
        title = showable(header, 20) or self.say("lists.column", number=column + 1)
        sample = next(filter(None, (row[column] for row in self._body)), "")
        canvas.text(title, Box(box.x, box.y + 4, box.width, 24), 17, theme.MUTED, "body", "left")
        canvas.text(showable(sample, 20), Box(box.x, box.y + 28, box.width, 32), 23, align="left")

    def _choose(self, column: int, role: ColumnRole) -> None:
        self._list = replace(self._list.with_role(column, role), doubt="")
        self._on_change(self._list)
