"""The adults' first page: one table of all the children, or of one group."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ....classes.assignment import topic_name
from ....classes.table import ClassRow, ClassTable, Column
from ....input.intents import Owner
from ....learning.topics import Topic
from ....play.thinker import Thinker
from ....storage.profiles import Profile
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, around, centred_row
from ....ui.pager import Pager
from ...kit import figures
from ...kit.shell import Shell
from . import class_grid as grid
from .adult_screen import AdultScreen
from .class_help import HelpScene, short_names
from .class_view import ClassView
from .class_words import day_and_month, group_name, some_names
from .group_filter import GroupFilter

_PANEL = Box(104, 92, 1072, 600)
_BAR = Box(104, 14, 1156, 70)
_FILTER_WIDTH, _COMPACT_WIDTH = 200, 76
_ICON_LETTERS = 6
_KEY = Box(122, 604, 646, 20)
_FINDINGS = Box(116, 625, 1048, 56)


class ClassAction(NamedTuple):
    """A button above the table. `label` is a message's key.

    One that does not `need_children` is offered on the empty page too, the first of them the largest.
    A `compact` one shows only its icon in the bar.
    """

    name: str
    label: str
    icon: str
    action: Callable[[], object]
    needs_children: bool = True
    compact: bool = False


class ClassPage(AdultScreen):
    """An action finds the children in view in `view.children`, and their group in `view.group`."""

    def __init__(
        self,
        shell: Shell,
        store: Store,
        thinker: Thinker,
        open_child: Callable[[Profile], object],
        assign: Callable[[Sequence[Profile], Topic], object],
    ) -> None:
        super().__init__(shell)
        self.view = ClassView(self.say, store, thinker)
        self.actions: Sequence[ClassAction] = ()
        self.paste: Callable[[], object] = lambda: None
        self._store, self._open_child, self._assign = store, open_child, assign
        self._pager = Pager(grid.ROWS)
        self._sorted_by: Column | Topic = Column.NAME
        self._is_reversed = self._was_left = False
        self._topic_page = 0
        self._arrange()

    @property
    def busy(self) -> bool:
        return self.view.uncounted > 0

    def first_focus(self, owner: Owner) -> str:
        return "profiles" if self.view.children else "actions"

    def on_paste(self) -> None:
        self.paste()

    def on_return(self) -> None:
        self._was_left = True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._catch_up()
        self.view.count_on([row.id for _, row in self._pager.page_of(self._rows)])
        if self.view.table is not self._table:
            self._arrange()

    def read_again(self) -> None:
        self.view.read_again()
        self._was_left, self._count = False, len(self._store.profiles)
        self._arrange()

    def _catch_up(self) -> None:
        if self._was_left:
            self.read_again()

    def _arrange(self) -> None:
        self._table: ClassTable = self.view.table
        self._rows = self._table.sorted_by(self._sorted_by, self._is_reversed)
        self._children = {child.id: child for child in self.view.children}
        self._groups = self._store.profiles.groups
        self._topic_pages = self._table.topic_pages(
            grid.TOPIC_SLOTS - (len(self._table.topics) > grid.TOPIC_SLOTS)
        )
        self.stale = True

    def draw(self, canvas: Canvas) -> None:
        self._catch_up()
        self.draw_menu_frame(canvas, "" if self._rows else self.say("title.adults"))
        if not self._rows:
            self._draw_invitation(canvas)
            return
        self._draw_bar(canvas)
        widgets.panel(canvas, _PANEL)
        self._draw_table(canvas)
        self._draw_key(canvas)
        self._draw_findings(canvas)
        self._pager.draw(canvas, self.say, len(self._rows))

    def _draw_invitation(self, canvas: Canvas) -> None:
        box = around((640, 390), 960, 560)
        widgets.panel(canvas, box)
        faces = centred_row(Box(box.x, box.y + 24, box.width, 140), 4, 140, 12)
        for animal, place in zip(("fox", "frog", "cat", "bunny"), faces, strict=True):
            figures.animal(canvas, animal, place)
        canvas.text(self.say("class_table.empty"), Box(box.x + 60, box.y + 180, 840, 110), 29, face="body")
        first, *others = [action for action in self.actions if not action.needs_children]
        self._draw_action(canvas, first, around((box.centerx, box.y + 360), 480, 100), theme.GREEN, 38)
        places = centred_row(Box(box.x + 30, box.y + 440, 900, 76), len(others), 290, 16)
        for action, place in zip(others, places, strict=True):
            self._draw_action(canvas, action, place, theme.VIOLET, 26)

    def _draw_bar(self, canvas: Canvas) -> None:
        room = _BAR
        if self._groups:
            label = showable(group_name(self.say, self.view.group), 14)
            node = Node(
                "group", Box(*_BAR.topleft, _FILTER_WIDTH, _BAR.height), label, self._ask_group, group="top"
            )
            widgets.button(canvas, node, "teams", theme.GOLD, 26)
            room = Box(_BAR.x + _FILTER_WIDTH + 8, _BAR.y, _BAR.width - _FILTER_WIDTH - 8, _BAR.height)
        compact = [action for action in self.actions if action.compact]
        wide = [action for action in self.actions if not action.compact]
        room = Box(room.x, room.y, room.width - len(compact) * (_COMPACT_WIDTH + 8), room.height)
        # A label can wrap between words, so its longest word sets its button's width.
        letters = [_ICON_LETTERS + max(map(len, self.say(action.label).split())) for action in wide]
        unit, left = (room.width + 8) / sum(letters), room.x
        for action, count in zip(wide, letters, strict=True):
            self._draw_action(
                canvas, action, Box(left, room.y, count * unit - 8, room.height), theme.TEAL, 23
            )
            left += count * unit
        for place, action in enumerate(compact):
            box = Box(room.right + 8 + place * (_COMPACT_WIDTH + 8), room.y, _COMPACT_WIDTH, room.height)
            self._draw_action(canvas, action, box, theme.VIOLET, 23)

    def _draw_action(self, canvas: Canvas, action: ClassAction, box: Box, colour: str, size: float) -> None:
        node = Node(action.name, box, self.say(action.label), action.action, group="actions")
        widgets.button(canvas, node, action.icon, colour, size)

    def _draw_table(self, canvas: Canvas) -> None:
        pages = self._topic_pages
        topics = pages[self._topic_page % len(pages)]
        heads = grid.heads_for(topics, len(pages) > 1)
        for column, box in heads.items():
            name = column.id if isinstance(column, Topic) else column
            label, sort = grid.column_name(self.say, column), partial(self._sort, column)
            order = (column == self._sorted_by) * (-1 if self._is_reversed else 1)
            grid.draw_head(canvas, Node(f"sort:{name}", box, label, sort, group="heads", radius=10), order)
        if len(pages) > 1:
            label = self.say("class_table.more_topics")
            more = Node(
                "more_topics", grid.MORE_TOPICS.inflate(-4, 0), label, self._turn, group="heads", radius=10
            )
            widgets.button(canvas, more, "forward", theme.TEAL)
        elif not (topics or self.busy):
            canvas.text(self.say("class_table.no_answers"), grid.TOPICS_BOX, 20, theme.MUTED, "body")
        for place, (index, row) in enumerate(self._pager.page_of(self._rows)):
            self._draw_row(canvas, index, row, grid.row_box(place), heads)

    def _draw_row(self, canvas: Canvas, index: int, row: ClassRow, box: Box, heads: grid.Heads) -> None:
        child = self._children[row.id]
        node = Node(
            f"profile:{index}", box, row.name, partial(self._open_child, child), group="profiles", radius=12
        )
        group = row.group if self.view.group is None and len(self._groups) > 1 else ""
        with canvas.pressable(node):
            if index % 2 == 0:
                canvas.slab(box, theme.WHITE, 12)
            figure = self._store.dressed(child.seat).figure
            grid.draw_row(canvas, self.say, box, heads, row, figure, group, self._table.today)

    def _draw_key(self, canvas: Canvas) -> None:
        grid.draw_key(canvas, self.say, _KEY)
        total, (done, given) = len(self._rows), self._table.homework_done()
        words = self.say("class_table.children", count=total)
        if self.busy:
            words = self.say("class_table.counting", done=max(0, total - self.view.uncounted), total=total)
        elif given:
            finished = self.say("class_table.done_of", done=done, total=given)
            words = self.say("common.labelled", label=self._name_of_assignments(), value=finished)
        canvas.text(words, Box(_KEY.right, _KEY.y, 390, _KEY.height), 16, face="body", align="right")

    def _name_of_assignments(self) -> str:
        """What they are about and until when, if all have the same."""
        first, *others = self._table.assignments
        if others:
            return self.say("assignment.several", count=1 + len(others))
        title = showable(first.title(self.say), 22)
        return self.say("assignment.with_date", title=title, date=day_and_month(self.say, first.until))

    def _draw_findings(self, canvas: Canvas) -> None:
        say, needs, slips = self.say, self.view.needs, self.view.slips
        need, slip = say("class_table.no_needs"), say("learning.report.no_slips")
        if needs:
            names = some_names(say, short_names(self.shell, self._store, needs[0].children), 56)
            need = f"{topic_name(needs[0].topic, say)} – {names}"
        if slips:
            named = (f"{say(one.name_key)} ({len(one.children)})" for one in slips[:2])
            slip = ", ".join(named)
        box = _FINDINGS
        with canvas.pressable(
            Node("help", box, say("class_table.help"), self._open_help, group="help", radius=14)
        ):
            canvas.slab(box, theme.WHITE, 14, edge=theme.GOLD, edge_width=3)
            canvas.icon("hint", around((box.x + 28, box.centery), 34), theme.VIOLET)
            canvas.icon("forward", around((box.right - 26, box.centery), 28), theme.VIOLET)
            for top, head, words in ((box.y + 4, "needs", need), (box.y + 28, "slips", slip)):
                canvas.text(say(f"class_table.{head}"), Box(box.x + 54, top, 140, 24), 19, align="left")
                words = "…" if self.busy and not (needs or slips) else words
                canvas.text(words, Box(box.x + 196, top, 800, 24), 18, face="body", align="left")

    def _sort(self, column: Column | Topic) -> None:
        self._is_reversed = column == self._sorted_by and not self._is_reversed
        self._sorted_by, self._pager.page = column, 0
        self._arrange()

    def _turn(self) -> None:
        self._topic_page += 1

    def _ask_group(self) -> None:
        self.shell.manager.push(
            GroupFilter(self.shell, self._store.profiles, self.view.group, self.show_group)
        )

    def show_group(self, group: str | None) -> None:
        self.view.group, self._pager.page, self._topic_page = group, 0, 0
        self.read_again()

    def _open_help(self) -> None:
        self.shell.manager.push(HelpScene(self.shell, self._store, self.view, self._assign))
