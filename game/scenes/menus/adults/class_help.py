"""Who needs help with what, and which slips are common."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from ....classes.assignment import topic_name
from ....classes.table import ClassRow, CommonSlip, Need
from ....learning.attainment import TopicState
from ....learning.topics import Topic
from ....storage.profiles import Profile
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, rows
from ....ui.pager import Pager
from ...kit.shell import Shell
from .adult_screen import AdultScreen
from .attainment import draw_mark
from .class_view import ClassView
from .class_words import some_names

_PANEL = Box(104, 92, 1072, 600)
_NEEDS, _SLIPS = Box(122, 150, 660, 520), Box(798, 150, 360, 520)
_PER_PAGE = 4


def children_in(store: Store, some: Iterable[ClassRow]) -> list[Profile]:
    return [child for row in some if (child := store.profiles.get(row.id))]


def short_names(shell: Shell, store: Store, some: Iterable[ClassRow]) -> list[str]:
    return [shell.name_of(child.seat) for child in children_in(store, some)]


class HelpScene(AdultScreen):
    def __init__(
        self,
        shell: Shell,
        store: Store,
        view: ClassView,
        assign: Callable[[Sequence[Profile], Topic], object],
    ) -> None:
        super().__init__(shell)
        self._store, self._view, self._assign = store, view, assign
        self._pager = Pager(_PER_PAGE)

    @property
    def busy(self) -> bool:
        return self._view.uncounted > 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._view.count_on([])

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("class_table.help"))
        widgets.panel(canvas, _PANEL)
        needs, slips = self._view.needs, self._view.slips
        count = max(len(needs), len(slips))
        in_view = [index for index, _ in self._pager.page_of(range(count))]
        for index, left, right in zip(
            in_view, rows(_NEEDS, _PER_PAGE, 8), rows(_SLIPS, _PER_PAGE, 8), strict=False
        ):
            if index < len(needs):
                self._draw_need(canvas, left, needs[index])
            if index < len(slips):
                self._draw_slip(canvas, right, slips[index])
        for box, head, found, nothing in (
            (_NEEDS, "needs", needs, "class_table.no_needs"),
            (_SLIPS, "slips", slips, "learning.report.no_slips"),
        ):
            canvas.text(self.say(f"class_table.{head}"), Box(box.x + 6, 104, box.width, 42), 30, align="left")
            if not found:
                words = "…" if self.busy else self.say(nothing)
                canvas.text(words, Box(box.x + 6, box.y, box.width, 60), 22, theme.MUTED, "body", "left")
        self._pager.draw(canvas, self.say, count)

    def _draw_need(self, canvas: Canvas, box: Box, need: Need) -> None:
        canvas.slab(box, theme.WHITE, 16)
        name = canvas.text(
            topic_name(need.topic, self.say), Box(box.x + 14, box.y + 4, 230, 32), 25, align="left"
        )
        # A question in pictures has no label that would tell a teacher anything.
        if facts := ", ".join(question.label(self.say) for question in need.questions if question.fact):
            room = Box(name.right + 12, box.y + 8, box.right - name.right - 24, 26)
            canvas.text(
                self.say("class_table.especially", facts=facts), room, 18, theme.MUTED, "body", "left"
            )
        lines = [line for line in ((TopicState.WEAK, need.weak), (TopicState.SLOW, need.slow)) if line[1]]
        places = rows(Box(box.x + 14, box.y + 38, 490, 82), len(lines), 2)
        for (state, children), place in zip(lines, places, strict=True):
            draw_mark(canvas, around((place.x + 12, place.centery), 24), state)
            names = some_names(self.say, short_names(self.shell, self._store, children), 190 // len(lines))
            room = Box(place.x + 32, place.y, place.width - 32, place.height)
            canvas.text(names, room, 18, face="body", align="left")
        assign = partial(self._assign, children_in(self._store, need.children), need.topic)
        place = Box(box.right - 148, box.bottom - 72, 138, 62)
        node = Node(f"assign:{need.topic.id}", place, self.say("assignment.assign"), assign, group="needs")
        widgets.button(canvas, node, "flag", theme.TEAL, 20)

    def _draw_slip(self, canvas: Canvas, box: Box, common: CommonSlip) -> None:
        canvas.slab(box, theme.WHITE, 16)
        widgets.count_badge(canvas, (box.x + 30, box.y + 30), str(len(common.children)), 42)
        name = self.say(common.name_key)
        canvas.text(name, Box(box.x + 60, box.y + 5, box.width - 68, 52), 21, align="left")
        names = some_names(self.say, short_names(self.shell, self._store, common.children), 100)
        canvas.text(names, Box(box.x + 14, box.y + 58, box.width - 24, 62), 17, face="body", align="left")
