"""Asks before something is thrown away."""

from collections.abc import Callable, Hashable

from ..ui import theme, widgets
from ..ui.canvas import Canvas
from ..ui.focus import Node
from ..ui.geometry import Box, around, columns
from .base import Dialog
from .services import Services


class Confirm(Dialog):
    """The cursor starts on keeping it."""

    deaf_seconds = 0.5

    def __init__(self, services: Services, title: str, about: str, discard: Callable[[], object]) -> None:
        super().__init__(services)
        self._title, self._about, self._discard = title, about, discard

    def first_focus(self, owner: Hashable) -> str:
        return "no"

    def draw(self, canvas: Canvas) -> None:
        box = around(theme.STAGE.center, 820, 400)
        with self.plate(canvas, box, self._title):
            canvas.icon("warning", around((box.x + 110, box.y + 172), 110), theme.EMBER)
            canvas.text(self._about, Box(box.x + 200, box.y + 92, 580, 160), 28, face="body", align="left")
            keep, discard = columns(Box(box.x + 50, box.y + 278, 720, 84), 2, 24)
            widgets.button(
                canvas, Node("no", keep, self.say("common.keep"), self.back), "check", theme.GREEN, 34
            )
            widgets.button(
                canvas, Node("yes", discard, self.say("common.discard"), self._agree), "close", size=34
            )
        self.draw_prompts(canvas)

    def _agree(self) -> None:
        self.back()
        self._discard()
