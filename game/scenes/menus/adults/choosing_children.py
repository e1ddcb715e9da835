"""Ticks some of the children."""

from collections.abc import Callable, Sequence
from functools import partial

from ....input.intents import Owner
from ....storage.profiles import Profile
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, columns, grid
from ....ui.pager import Pager
from ...kit.shell import Shell
from .adult_screen import AdultScreen
from .class_grid import draw_child

_PANEL = Box(104, 92, 1072, 600)
_ACROSS, _DOWN = 4, 7


class ChildrenChoice(AdultScreen):
    """It changes the list `chosen` as the ticks are made."""

    def __init__(
        self,
        shell: Shell,
        store: Store,
        children: Sequence[Profile],
        chosen: list[Profile],
        title_key: str = "assignment.who",
        on_done: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(shell)
        self._store, self._children, self._chosen = store, children, chosen
        self._title_key, self._on_done = title_key, on_done or self.back
        self._has_groups = len({child.group for child in children}) > 1
        self._pager = Pager(_ACROSS * _DOWN)

    def first_focus(self, owner: Owner) -> str:
        return "children"

    def draw(self, canvas: Canvas) -> None:
        say = self.say
        self.draw_menu_frame(canvas, say(self._title_key))
        widgets.panel(canvas, _PANEL)
        places = grid(Box(120, 108, 1040, 480), _ACROSS, _DOWN, 7)
        for (index, child), box in zip(self._pager.page_of(self._children), places, strict=False):
            name, toggle = child.name or self.shell.name_of(child.seat), partial(self._toggle, child)
            with canvas.pressable(Node(f"child:{index}", box, name, toggle, group="children", radius=16)):
                widgets.option_plate(canvas, box, child in self._chosen)
                room, figure = (
                    Box(box.x + 2, box.y, box.width - 24, 56),
                    self._store.dressed(child.seat).figure,
                )
                draw_child(canvas, room, figure, name, child.group if self._has_groups else "")
        everybody, nobody, count, done = columns(Box(120, 602, 1040, 72), 4, 7)
        for name, box, some in (("all", everybody, self._children), ("none", nobody, ())):
            widgets.button(
                canvas, Node(name, box, say(f"assignment.{name}"), partial(self._set, some), group="end")
            )
        canvas.text(say("class_table.children", count=len(self._chosen)), count, 28)
        widgets.button(
            canvas, Node("done", done, say("common.done"), self._on_done, group="end"), "check", theme.GREEN
        )
        self._pager.draw(canvas, say, len(self._children))

    def _toggle(self, child: Profile) -> None:
        ticked = set(self._chosen) ^ {child}
        self._set([one for one in self._children if one in ticked])

    def _set(self, children: Sequence[Profile]) -> None:
        self._chosen[:] = children
