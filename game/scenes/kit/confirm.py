"""Asks before a step that a stray press should not take."""

from collections.abc import Callable

from msgspec import Struct

from ...input.intents import Owner
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Box, around, columns
from ...ui.press_guard import Breather
from .screen import Dialog
from .shell import Shell

Answer = tuple[str, str]


class AlsoDo(Struct):
    """Something more that a yes may do. It starts switched off."""

    label: str
    wanted: bool = False


class Confirm(Dialog):
    """The cursor starts on the harmless answer. `answers` are the message keys and icons of no and yes."""

    breather = Breather(0.5)

    def __init__(
        self,
        shell: Shell,
        title: str,
        about: str,
        discard: Callable[[], object],
        answers: tuple[Answer, Answer] = (("common.keep", "check"), ("common.discard", "close")),
        also: AlsoDo | None = None,
    ) -> None:
        super().__init__(shell)
        self._title, self._about, self._discard = title, about, discard
        self._answers, self._also = answers, also

    def first_focus(self, owner: Owner) -> str:
        return "no"

    def draw(self, canvas: Canvas) -> None:
        box = around(theme.STAGE.center, 820, 470 if self._also else 400)
        with self.plate(canvas, box, self._title):
            canvas.icon("question", around((box.x + 110, box.y + 172), 110), theme.EMBER)
            canvas.text(self._about, Box(box.x + 200, box.y + 92, 580, 160), 28, face="body", align="left")
            if self._also:
                self._draw_also(canvas, self._also, Box(box.x + 50, box.y + 262, 720, 64))
            (no, no_icon), (yes, yes_icon) = self._answers
            keep, discard = columns(Box(box.x + 50, box.bottom - 122, 720, 84), 2, 24)
            widgets.button(canvas, Node("no", keep, self.say(no), self.back), no_icon, theme.GREEN, 34)
            widgets.button(canvas, Node("yes", discard, self.say(yes), self._agree), yes_icon, size=34)
        self.draw_prompts(canvas)

    def _draw_also(self, canvas: Canvas, also: AlsoDo, row: Box) -> None:
        def toggle() -> None:
            also.wanted = not also.wanted

        widgets.switch(
            canvas, Node("also", Box(row.x, row.y, 120, row.height), also.label, toggle), also.wanted
        )
        canvas.text(also.label, Box(row.x + 150, row.y, 570, row.height), 26, face="body", align="left")

    def _agree(self) -> None:
        self.back()
        self._discard()
