"""Brings in a class or a child: dropped on the window, or picked from the usual folders."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....input.intents import Owner
from ....platform.system import Window
from ....storage.profiles import EXTENSION, ProfileError
from ....storage.profiles.importing import Imported, importing
from ....storage.profiles.namesakes import doubles
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, grid
from ....ui.pager import Pager
from ...kit.shell import Shell
from ...kit.working import Working
from .adult_screen import AdultScreen
from .lying_about import files_lying_about
from .same_child import SameChild


def import_file(shell: Shell, store: Store, path: Path, then: Callable[[], object] = lambda: None) -> None:
    say, manager, done = shell.say, shell.manager, Imported()

    def finished(_: Imported) -> None:
        shell.audio.play("correct")
        manager.notify(done.text(say))
        then()
        if doubles(store.profiles) and not isinstance(manager.top, SameChild):
            manager.push(SameChild(shell, store))

    def stopped() -> None:
        if done.children:
            manager.notify(say("moving.stopped", count=len(done.children)))

    def refused(error: ProfileError) -> None:
        manager.notify(f"{showable(path.name, 40)}: {error.text(say)}")
        stopped()

    steps = importing(store.profiles, path, done)
    manager.push(Working(shell, say("moving.importing"), steps, finished, stopped, refused))


class ImportScene(AdultScreen):
    """It stays open, as there may be a file from each of several computers. Those imported get a tick."""

    def __init__(self, shell: Shell, store: Store, window: Window) -> None:
        super().__init__(shell)
        self._pager = Pager(8)
        self._store, self._window = store, window
        self._files = files_lying_about((store.profiles.exports_path, *window.usual_folders()), (EXTENSION,))
        self._imported: set[Path] = set()

    def first_focus(self, owner: Owner) -> str:
        return "files"

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("moving.import"))
        widgets.panel(canvas, Box(112, 100, 1056, 580))
        if not self._window.has_folders:
            canvas.text(self.say("browser.import_about"), Box(150, 200, 980, 120), 30, face="body")
            pick = Node("pick", Box(390, 360, 500, 120), self.say("browser.pick"), self._window.pick_file)
            widgets.button(canvas, pick, "import", theme.GREEN, 42)
            return
        canvas.text(self.say("adults.import_about"), Box(150, 120, 980, 120), 26, face="body")
        for (index, path), box in zip(
            self._pager.page_of(self._files), grid(Box(140, 256, 1000, 392), 2, 4, 14), strict=False
        ):
            label = showable(path.stem.removeprefix("Zahlenstein-"), 32)
            widgets.button(
                canvas,
                Node(f"file:{index}", box, label, partial(self._import, path), group="files"),
                "check" if path in self._imported else "teams",
                theme.GREEN if path in self._imported else theme.TEAL,
                27,
            )
        if not self._files:
            canvas.text(self.say("adults.import_none"), Box(150, 380, 980, 80), 32, theme.MUTED)
        self._pager.draw(canvas, self.say, len(self._files))

    def _import(self, path: Path) -> None:
        import_file(self.shell, self._store, path, partial(self._imported.add, path))
