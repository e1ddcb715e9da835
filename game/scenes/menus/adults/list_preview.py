"""Shows how a list was read, lets an adult put that right, and adds the children."""

from collections.abc import Callable, Sequence
from functools import partial

from ....classes.lists import Listed, ListError, NameList
from ....input.intents import Owner
from ....learning.levels import YEARS
from ....storage.enrolment import check_room, enrol, plan, year_of
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, columns, rows
from ....ui.pager import Pager
from ...kit.message import Message, draw_message
from ...kit.name_entry import GroupEntry
from ...kit.shell import Shell
from ...kit.working import Working
from .adult_screen import AdultScreen
from .class_grid import draw_child
from .list_columns import ColumnChoice

_PANEL = Box(104, 92, 1072, 598)
_TOP_ROW = Box(122, 104, 1036, 62)
_BOTTOM_ROW = Box(122, 602, 1036, 70)
# Down the columns, as a list is read.
_PLACES = [box for column in columns(Box(122, 174, 1036, 418), 4, 6) for box in rows(column, 7, 4)]
_TOOL_WIDTH = 176


class ListPreview(AdultScreen):
    """Nothing is stored before the green button. A workbook has one of the `lists` for each sheet."""

    def __init__(
        self, shell: Shell, store: Store, lists: Sequence[NameList], on_added: Callable[[str | None], object]
    ) -> None:
        super().__init__(shell)
        self._store, self._lists, self._on_added = store, list(lists), on_added
        self._pager = Pager(len(_PLACES))
        self._open_sheet(0)

    def first_focus(self, owner: Owner) -> str:
        return "add" if self._groups != [""] else "group"

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("lists.found", count=len(self._arrivals)))
        widgets.panel(canvas, _PANEL)
        self._draw_tools(canvas)
        for (index, listed), box in zip(self._pager.page_of(self._tiles), _PLACES, strict=False):
            toggle = partial(self._reread, self._list.toggle(listed))
            node = Node(f"name:{index}", box, listed.name, toggle, group="names", radius=14)
            arrival = self._arrivals.get(listed.place)
            with canvas.pressable(node):
                canvas.slab(box, theme.WHITE if arrival else theme.SAND, 14)
                if arrival:
                    draw_child(canvas, box, arrival.animal, listed.name, self._note(listed))
                else:
                    draw_child(canvas, box, "", listed.name, self.say("lists.left_out"))
        self._pager.draw(canvas, self.say, len(self._tiles))
        self._draw_choices(canvas)

    def _draw_tools(self, canvas: Canvas) -> None:
        tools: list[tuple[str, str, str, Callable[[], object]]] = [
            ("columns", self.say("lists.columns"), "settings", self._ask_columns),
            ("swap", self.say("lists.swap"), "swap", partial(self._reread, self._list.swapped())),
        ]
        if len(self._lists) > 1:
            turn = partial(self._open_sheet, (self._sheet + 1) % len(self._lists))
            label = self.say("lists.sheet", number=self._sheet + 1, total=len(self._lists))
            tools.append(("sheet", label, "forward", turn))
        left = _TOP_ROW.right
        for name, label, icon, action in tools:
            left -= _TOOL_WIDTH + 8
            box = Box(left + 8, _TOP_ROW.y, _TOOL_WIDTH, _TOP_ROW.height)
            widgets.button(canvas, Node(name, box, label, action, group="tools"), icon, theme.TEAL, 22)
        draw_message(
            canvas, self._message(), Box(*_TOP_ROW.topleft, left - _TOP_ROW.x, _TOP_ROW.height), self.age, 21
        )

    def _message(self) -> Message:
        if self._no_room:
            return Message(self._no_room.message(self.say), "warning", 0)
        if self._list.doubt:
            return Message(self.say(f"lists.check_{self._list.doubt}"), "question", 0)
        return Message(self.say("lists.check"), "info")

    def _note(self, listed: Listed) -> str:
        arrival = self._arrivals[listed.place]
        state = "known" if arrival.known else "shortened" if listed.name != listed.written else ""
        group = showable(arrival.group, 16) if len(self._groups) > 1 else ""
        return " · ".join(filter(None, (group, state and self.say(f"lists.{state}"))))

    def _draw_choices(self, canvas: Canvas) -> None:
        group_box, year_box, add_box = columns(_BOTTOM_ROW, 3, 10)
        named = showable(", ".join(filter(None, self._groups)), 16)
        label = self.say("lists.group", name=named) if named else self.say("lists.name_group")
        node = Node("group", group_box, label, self._ask_group, group="choices")
        widgets.button(canvas, node, "teams", theme.VIOLET if named else theme.GOLD, 26)
        years = set(self._years.values()) or {None}
        year = "lists.years_by_group" if len(years) > 1 else _year_key(*years)
        node = Node("year", year_box, self.say(year), self._next_year, group="choices")
        widgets.button(canvas, node, "learn", size=26)
        new = sum(not one.known for one in self._arrivals.values())
        label = self.say("lists.add_children", count=new) if new else self.say("common.done")
        node = Node("add", add_box, label, self._add, bool(self._arrivals) and not self._no_room, "choices")
        widgets.button(canvas, node, "check", theme.GREEN, 28)

    def _open_sheet(self, index: int) -> None:
        self._sheet, self._pager.page, opened = index, 0, self._lists[index]
        self._group: str | None = None
        self._chosen_year: list[int | None] = []
        self._reread(opened)

    def _reread(self, name_list: NameList) -> None:
        self._list = self._lists[self._sheet] = name_list
        children, profiles = name_list.children, self._store.profiles
        has_own_groups = self._group is None and any(one.group for one in children)
        group = name_list.suggested_group if self._group is None else self._group
        arrivals = plan(profiles, children, None if has_own_groups else group)
        self._arrivals = {one.listed.place: one for one in arrivals}
        self._groups = list(dict.fromkeys(one.group for one in arrivals)) or [group]
        self._years = {name: next(iter(self._chosen_year), year_of(name)) for name in self._groups}
        # By what the reading left out, so that a tile stays where it is when it is pressed.
        self._tiles = sorted(name_list.candidates, key=lambda one: one.place[0] in name_list.headings)
        self._no_room: ListError | None = None
        try:
            check_room(profiles, arrivals)
        except ListError as error:
            self._no_room = error

    def _ask_columns(self) -> None:
        self.shell.manager.push(ColumnChoice(self.shell, self._list, self._reread))

    def _ask_group(self) -> None:
        def named(group: str) -> None:
            self._group = group or (None if len(self._groups) > 1 else "")
            self._reread(self._list)
            self.focus("add")

        self.shell.manager.push(
            GroupEntry(self.shell, self._groups[0] if len(self._groups) == 1 else "", named)
        )

    def _next_year(self) -> None:
        order, years = [None, *YEARS], set(self._years.values())
        self._chosen_year = [order[(order.index(years.pop()) + 1) % len(order)] if len(years) == 1 else None]
        self._reread(self._list)

    def _add(self) -> None:
        # A file that was dropped meanwhile may have brought some of them.
        self._reread(self._list)
        if not self._no_room:
            steps = enrol(self._store.profiles, list(self._arrivals.values()), self._years)
            self.shell.manager.push(Working(self.shell, self.say("lists.adding"), steps, self._added))

    def _added(self, _: None) -> None:
        self.audio.play("correct")
        del self._lists[self._sheet]
        if any(one.suggested_group for one in self._lists):
            # Otherwise the class table shows them, and a notice would hide its buttons.
            added = sum(not one.known for one in self._arrivals.values())
            self.shell.manager.notify(self.say("lists.added", count=added))
            self._open_sheet(self._sheet % len(self._lists))
            self.fresh_since = self.age
        else:
            self.back()
            self._on_added(self._groups[0] if len(self._groups) == 1 else None)


def _year_key(year: int | None) -> str:
    return "lists.no_year" if year is None else f"profiles.year_{year}"
