"""Renames a group, and moves children to another."""

from collections.abc import Callable, Sequence
from functools import partial

from ....input.intents import Owner
from ....play.stepwise import Steps
from ....storage.profiles import Profile, Profiles
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, around, columns
from ...kit.confirm import Confirm
from ...kit.name_entry import GroupEntry
from ...kit.screen import Dialog
from ...kit.shell import Shell
from ...kit.working import Working
from .adult_screen import AdultScreen
from .choosing_children import ChildrenChoice
from .class_words import group_name
from .group_filter import GroupFilter

_BOX = around(theme.STAGE.center, 800, 360)


class GroupsMenu(AdultScreen, Dialog):
    """`group` is the one in view, or None for everybody. `show` gets the one to look at afterwards."""

    def __init__(
        self, shell: Shell, store: Store, group: str | None, show: Callable[[str | None], object]
    ) -> None:
        super().__init__(shell)
        self._store, self._profiles, self._group, self._show = store, store.profiles, group, show
        self._push = shell.manager.push

    def first_focus(self, owner: Owner) -> str:
        return "move"

    def draw(self, canvas: Canvas) -> None:
        entries = (("move", "swap", self._ask_who), ("rename", "keyboard", self._ask_which))
        places = columns(Box(_BOX.x + 40, _BOX.y + 110, _BOX.width - 80, 210), 2, 24)
        with self.plate(canvas, _BOX, self.say("lists.groups")):
            self.draw_back_button(canvas, Box(_BOX.x + 20, _BOX.y + 16, 76, 70))
            for (name, icon, action), box in zip(entries, places, strict=True):
                widgets.card_button(
                    canvas, Node(name, box, self.say(f"lists.{name}"), action), icon, theme.TEAL
                )
        self.draw_prompts(canvas)

    def _ask_who(self) -> None:
        self.back()
        children = list(self._profiles) if self._group is None else self._profiles.in_group(self._group)
        chosen: list[Profile] = []
        ask_where = partial(self._ask_where, chosen)
        self._push(ChildrenChoice(self.shell, self._store, children, chosen, "lists.who_moves", ask_where))

    def _ask_where(self, chosen: Sequence[Profile]) -> None:
        def picked(group: str) -> None:
            self.shell.manager.pop()
            self._regroup(chosen, group)

        if chosen:
            self._push(OneGroup(self.shell, self._profiles, picked, may_be_new=True))
        else:
            self.shell.manager.pop()

    def _ask_which(self) -> None:
        self.back()
        groups = {child.group for child in self._profiles} if self._group is None else {self._group}
        if len(groups) == 1:
            self._ask_name(*groups)
        else:
            self._push(OneGroup(self.shell, self._profiles, self._ask_name))

    def _ask_name(self, group: str) -> None:
        self._push(GroupEntry(self.shell, group, partial(self._rename, group)))

    def _rename(self, group: str, name: str) -> None:
        if name in ("", group):
            return
        children = self._profiles.in_group(group)
        rename = partial(self._regroup, children, name)
        if set(self._profiles.in_group(name)) <= set(children):
            rename()
        else:
            about = self.say("lists.join_about", name=name)
            answers = (("common.no", "close"), ("lists.join", "teams"))
            self._push(Confirm(self.shell, self.say("lists.join_title"), about, rename, answers))

    def _regroup(self, children: Sequence[Profile], group: str) -> None:
        def steps() -> Steps[None]:
            for done, child in enumerate(children, 1):
                child.set_group(group)
                yield done / len(children)

        def finished(_: None) -> None:
            name = showable(group_name(self.say, group), 30)
            self.shell.manager.notify(self.say("lists.moved", count=len(children), name=name))
            if self._group is not None and not self._profiles.in_group(self._group):
                self._show(group)

        self._push(Working(self.shell, self.say("lists.groups"), steps(), finished))


class OneGroup(GroupFilter):
    """Without "everybody"."""

    def __init__(
        self, shell: Shell, profiles: Profiles, pick: Callable[[str], object], may_be_new: bool = False
    ) -> None:
        super().__init__(shell, profiles, None, lambda group: pick(group or ""))
        self._options = [option for option in self._options if option[0] is not None]
        self._may_be_new = may_be_new

    def draw_corner(self, canvas: Canvas, box: Box) -> None:
        if self._may_be_new:
            node = Node("new_group", box, self.say("lists.new_group"), self._ask_new)
            widgets.button(canvas, node, "plus", theme.GREEN, 26)

    def _ask_new(self) -> None:
        self.shell.manager.push(GroupEntry(self.shell, "", lambda name: self._pick(name) if name else None))
