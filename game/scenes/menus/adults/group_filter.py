"""Asks which group the class table is to show."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import ceil

from ....input.intents import Owner
from ....play.names import plain_name
from ....storage.profiles import Profiles
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, around, grid
from ....ui.pager import Pager
from ...kit.screen import Dialog
from ...kit.shell import Shell
from .class_words import group_name

_ACROSS, _DOWN = 5, 5


class GroupFilter(Dialog):
    """None stands for everybody, and the empty name for those in no group."""

    def __init__(
        self, shell: Shell, profiles: Profiles, current: str | None, show: Callable[[str | None], object]
    ) -> None:
        super().__init__(shell)
        sizes = Counter(plain_name(profile.group) for profile in profiles)
        groups = [group for group in (*profiles.groups, "") if sizes[plain_name(group)]]
        self._options = [(None, sizes.total()), *((group, sizes[plain_name(group)]) for group in groups)]
        self._current, self._show = current, show
        self._pager = Pager(_ACROSS * _DOWN)

    def first_focus(self, owner: Owner) -> str:
        return "groups"

    def way_on(self) -> str:
        return ""

    def draw_corner(self, canvas: Canvas, box: Box) -> None:
        """Room for a further button beside the title."""

    def draw(self, canvas: Canvas) -> None:
        down = min(_DOWN, ceil(len(self._options) / _ACROSS))
        plate = around(theme.STAGE.center, 1060, 120 + 94 * down)
        places = grid(Box(plate.x + 24, plate.y + 96, plate.width - 48, 94 * down - 10), _ACROSS, down, 10)
        with self.plate(canvas, plate, self.say("class_table.which_group")):
            self.draw_back_button(canvas, Box(plate.x + 20, plate.y + 16, 76, 70))
            self.draw_corner(canvas, Box(plate.right - 280, plate.y + 16, 260, 70))
            for (index, (group, size)), box in zip(self._pager.page_of(self._options), places, strict=False):
                name = showable(group_name(self.say, group), 14)
                node = Node(
                    f"group:{index}", box, name, partial(self._pick, group), group="groups", radius=16
                )
                with canvas.pressable(node):
                    widgets.option_plate(canvas, box, group == self._current)
                    canvas.text(name, Box(box.x + 8, box.y + 10, box.width - 16, 38), 28)
                    count = self.say("class_table.children", count=size)
                    canvas.text(count, Box(box.x, box.y + 48, box.width, 24), 18, theme.INK, "body")
        self._pager.draw(canvas, self.say, len(self._options))

    def _pick(self, group: str | None) -> None:
        self.back()
        self._show(group)
