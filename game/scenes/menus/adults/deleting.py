"""Deletes a child, and shows those who can still be restored."""

from collections.abc import Callable
from functools import partial

from ....input.intents import Owner
from ....storage.profiles import Profile, ProfileError
from ....storage.profiles.bin import KEPT_DAYS
from ....storage.profiles.exporting import erasing
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, rows
from ....ui.pager import Pager
from ...kit.confirm import AlsoDo, Confirm
from ...kit.shell import Shell
from ...kit.working import Working
from .adult_screen import AdultScreen
from .class_grid import draw_child

_PANEL = Box(112, 96, 1056, 586)
_ROWS = rows(Box(132, 116, 1016, 546), 7, 8)


def ask_to_delete(shell: Shell, store: Store, child: Profile, then: Callable[[], object]) -> None:
    say, at_once = shell.say, AlsoDo(shell.say("bin.at_once"))

    def delete() -> None:
        if at_once.wanted:
            _erase(shell, store, child, then)
            return
        try:
            store.profiles.put_in_bin(child)
        except ProfileError as error:
            shell.manager.notify(error.text(say))
        else:
            then()

    title = say("adults.delete_title", name=shell.name_of(child.seat))
    answers = (("common.keep", "check"), ("adults.delete", "close"))
    shell.manager.push(
        Confirm(shell, title, say("bin.delete_about", days=KEPT_DAYS), delete, answers, at_once)
    )


def _erase(shell: Shell, store: Store, child: Profile, then: Callable[[], object]) -> None:
    steps = erasing(store.profiles, child)
    shell.manager.push(Working(shell, shell.say("moving.erasing"), steps, lambda _: then()))


class BinScene(AdultScreen):
    def __init__(self, shell: Shell, store: Store) -> None:
        super().__init__(shell)
        self._store, self._bin = store, store.profiles.bin
        self._pager = Pager(len(_ROWS))
        self.on_return()

    def first_focus(self, owner: Owner) -> str:
        return "restore"

    def on_return(self) -> None:
        self._children = list(self._bin)
        # The next child has moved up under the pointer.
        self.fresh_since, self.stale = self.age, True

    def draw(self, canvas: Canvas) -> None:
        say = self.say
        self.draw_menu_frame(canvas, say("bin.title"))
        widgets.panel(canvas, _PANEL)
        for (index, child), row in zip(self._pager.page_of(self._children), _ROWS, strict=False):
            canvas.slab(row, theme.WHITE, 16)
            name = child.name or self.shell.name_of(child.seat)
            draw_child(
                canvas, Box(row.x + 6, row.y + 8, 340, row.height - 16), child.animal, name, child.group
            )
            left = say("bin.days", count=max(1, self._bin.days_left(child)))
            canvas.text(left, Box(row.x + 350, row.y, 170, row.height), 22, theme.MUTED, "body")
            buttons = (
                ("restore", self._restore, "undo", theme.GREEN),
                ("erase", self._ask, "close", theme.VIOLET),
            )
            for place, (kind, action, icon, colour) in enumerate(buttons):
                box = Box(row.x + 526 + 244 * place, row.y + 4, 238, row.height - 8)
                node = Node(f"{kind}:{index}", box, say(f"bin.{kind}"), partial(action, child), group=kind)
                widgets.button(canvas, node, icon, colour, 22)
        if not self._children:
            canvas.text(say("bin.empty", days=KEPT_DAYS), _PANEL.inflate(-160, -200), 30, theme.MUTED, "body")
        self._pager.draw(canvas, say, len(self._children))

    def _restore(self, child: Profile) -> None:
        try:
            restored = self._store.profiles.restore(child)
        except ProfileError as error:
            self.shell.manager.notify(error.text(self.say))
        else:
            self.shell.manager.notify(self.say("bin.restored", name=self.shell.name_of(restored.seat)))
        self.on_return()

    def _ask(self, child: Profile) -> None:
        shell, erase = self.shell, partial(_erase, self.shell, self._store, child, lambda: None)
        title = self.say("bin.erase_title", name=shell.name_of(child.seat))
        answers = (("common.keep", "check"), ("adults.delete", "close"))
        shell.manager.push(Confirm(shell, title, self.say("bin.erase_about"), erase, answers))
