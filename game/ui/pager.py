"""Shows a long list a page at a time, with arrows at the sides of the stage."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from ..i18n import Translator
from . import theme, widgets
from .canvas import Canvas
from .focus import Node
from .geometry import Box

Item = TypeVar("Item")


class Pager:
    def __init__(self, per_page: int) -> None:
        self.per_page = per_page
        self.page = 0

    def pages(self, count: int) -> int:
        return max(1, ceil(count / self.per_page))

    def page_of(self, items: Sequence[Item]) -> list[tuple[int, Item]]:
        """The items in view, each with its index in the whole list."""
        start = min(self.page, self.pages(len(items)) - 1) * self.per_page
        return list(enumerate(items[start : start + self.per_page], start))

    def draw(self, canvas: Canvas, say: Translator, count: int) -> None:
        pages = self.pages(count)
        if pages == 1:
            return
        for name, step, x in (("previous", -1, 20), ("forward", 1, 1184)):
            turn = partial(self._turn_to, (self.page + step) % pages)
            node = Node(name, Box(x, 320, 76, 130), say(f"common.{name}"), turn, group="pager", sound="deal")
            widgets.button(canvas, node, name, theme.TEAL)
        label = f"{min(self.page + 1, pages)} / {pages}"
        canvas.text(label, Box(1176, 462, 92, 32), 26, theme.CREAM, outline=theme.INK)

    def _turn_to(self, page: int) -> None:
        self.page = page
