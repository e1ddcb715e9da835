"""Takes a name list from the clipboard or from a file, and reads it away from the drawing thread."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from ....classes.lists import ListError, NameList, lists_in_text
from ....input.intents import Owner
from ....platform.system import Window
from ....play.thinker import Thinker
from ....storage.enrolment import read_lists
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, grid
from ....ui.pager import Pager
from ...kit.message import Message, draw_message
from ...kit.shell import Shell
from .adult_screen import AdultScreen
from .list_preview import ListPreview
from .lying_about import files_lying_about

READABLE_SUFFIXES = (".xlsx", ".csv", ".tsv", ".txt")
# The others are refused, but with advice on how to get their names across.
LIST_SUFFIXES = (
    *READABLE_SUFFIXES,
    ".xlsm",
    ".xls",
    ".ods",
    ".numbers",
    ".doc",
    ".docx",
    ".odt",
    ".rtf",
    ".pdf",
)
_PANEL = Box(112, 96, 1056, 586)
_FILES = Box(140, 436, 1000, 216)

Read = Callable[[], list[NameList]]


class AddClassScene(AdultScreen):
    """`on_added` gets the group that the children have joined, if it is just one."""

    def __init__(
        self,
        shell: Shell,
        store: Store,
        thinker: Thinker,
        window: Window,
        on_added: Callable[[str | None], object],
        new_child: Callable[[], object],
    ) -> None:
        super().__init__(shell)
        self._store, self._thinker, self._window, self._on_added = store, thinker, window, on_added
        self._new_child = new_child
        self._pager = Pager(6)
        self._files: list[Path] = []
        search = partial(files_lying_about, window.usual_folders(), READABLE_SUFFIXES)
        self._searching: Future[list[Path]] | None = thinker.think(search)
        self._reading: Future[list[NameList] | ListError] | None = None
        self._source = ""
        self._refusal: tuple[ListError, float] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._reading or self._searching)

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    def first_focus(self, owner: Owner) -> str:
        return "paste"

    def on_paste(self) -> None:
        self._window.clipboard(self._pasted)

    def _pasted(self, text: str) -> None:
        if text:
            self._read("", partial(lists_in_text, text))
        else:
            self._source = ""
            self._refuse(ListError("empty_clipboard"))

    def read_file(self, path: Path) -> None:
        self._read(showable(path.name, 36), partial(read_lists, self._store.folder.files, path))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._searching and self._searching.done():
            self._files, self._searching = self._searching.result(), None
        if self._reading and self._reading.done():
            found, self._reading = self._reading.result(), None
            if isinstance(found, ListError):
                self._refuse(found)
            else:
                self.shell.manager.push(ListPreview(self.shell, self._store, found, self._added))

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("lists.add"))
        widgets.panel(canvas, _PANEL)
        draw_message(canvas, self._message(), Box(150, 116, 980, 110), self.age, 27)
        paste = Node("paste", Box(140, 240, 620, 104), self.say("lists.paste"), self.on_paste, radius=30)
        widgets.button(canvas, paste, "paste", theme.GREEN, 42)
        one = Node("new", Box(780, 240, 360, 104), self.say("lists.one_child"), self._add_one, radius=30)
        widgets.button(canvas, one, "person", size=32)
        drop = self.say("lists.drop_or_pick" if self._files else "lists.drop")
        canvas.text(drop, Box(150, 366, 980, 56), 25, theme.MUTED, "body")
        for (index, path), box in zip(self._pager.page_of(self._files), grid(_FILES, 2, 3, 12), strict=False):
            node = Node(
                f"file:{index}", box, showable(path.name, 32), partial(self.read_file, path), group="files"
            )
            widgets.button(canvas, node, "rules", theme.TEAL, 26)
        if not self._window.has_folders:
            canvas.ring(_FILES, theme.LILAC, 26, dashed=True)
            pick = Node("pick", Box(430, 462, 420, 96), self.say("browser.pick"), self._window.pick_file)
            widgets.button(canvas, pick, "import", theme.TEAL, 34)
            canvas.text(self.say("browser.formats"), Box(180, 572, 920, 60), 25, theme.MUTED, "body")
        elif not self._files:
            canvas.ring(_FILES, theme.LILAC, 26, dashed=True)
            canvas.text(self.say("lists.formats"), _FILES.inflate(-120, -40), 25, theme.MUTED, "body")
        self._pager.draw(canvas, self.say, len(self._files))

    def _message(self) -> Message:
        if self._reading:
            return Message(self.say("lists.reading"), "history")
        if self._refusal:
            error, since = self._refusal
            return Message(": ".join(filter(None, (self._source, error.message(self.say)))), "warning", since)
        return Message(self.say("lists.about"), "info")

    def _read(self, source: str, read: Read) -> None:
        self._source, self._refusal = source, None
        self._reading = self._thinker.think(partial(_or_refusal, read))

    def _refuse(self, error: ListError) -> None:
        self.audio.play("refuse")
        self._refusal = error, self.age

    def _add_one(self) -> None:
        self.back()
        self._new_child()

    def _added(self, group: str | None) -> None:
        self.back()
        self._on_added(group)


def _or_refusal(read: Read) -> list[NameList] | ListError:
    try:
        return read()
    except ListError as error:
        return error
