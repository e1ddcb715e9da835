"""The page for class files: export, import, children who are here twice, and the deleted."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ....input.intents import Owner
from ....platform.files import Keeping
from ....platform.system import Window
from ....storage.profiles import Profile
from ....storage.profiles.exporting import exporting_class
from ....storage.profiles.exports import class_file_path
from ....storage.profiles.namesakes import doubles
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, centred_row
from ...kit.shell import Shell
from ...kit.working import Working
from .adult_screen import AdultScreen
from .deleting import BinScene
from .importing import ImportScene
from .same_child import SameChild
from .saved_note import deliver, draw_saved

_PANEL = Box(112, 96, 1056, 586)
_MAIN_ROW, _NOTE, _LOWER_ROW = Box(140, 124, 1000, 190), Box(140, 336, 1000, 210), Box(140, 572, 1000, 80)

_Button = tuple[str, str, str, Callable[[], object]]


class MovingScene(AdultScreen):
    """`group` is the one in view on the class page."""

    def __init__(self, shell: Shell, store: Store, window: Window, group: str | None) -> None:
        super().__init__(shell)
        self._store, self._window, self._group = store, window, group
        self.exported: Path | None = None
        self.on_return()

    def first_focus(self, owner: Owner) -> str:
        return "main"

    def on_return(self) -> None:
        profiles = self._store.profiles
        self._everybody = list(profiles)
        self._in_group = profiles.in_group(self._group) if self._group else []
        self._doubles, self._deleted = len(doubles(self._everybody)), len(profiles.bin)

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("moving.title"))
        widgets.panel(canvas, _PANEL)
        main, lower = self._main_buttons(), self._lower_buttons()
        for (name, label, icon, action), box in zip(
            main, centred_row(_MAIN_ROW, len(main), 420, 20), strict=True
        ):
            colour = theme.GOLD if name == "import" else theme.TEAL
            widgets.card_button(canvas, Node(name, box, label, action, group="main"), icon, colour)
        is_fragile = self._store.folder.files.keeping is Keeping.FRAGILE
        about = self.say("moving.about") + (f"\n{self.say('browser.fragile')}" if is_fragile else "")
        draw_saved(canvas, self.say, _NOTE, self._window, self.exported, about)
        for (name, label, icon, action), box in zip(
            lower, centred_row(_LOWER_ROW, len(lower), 420, 20), strict=True
        ):
            widgets.button(canvas, Node(name, box, label, action, group="lower"), icon, size=28)

    def _main_buttons(self) -> list[_Button]:
        say, group, buttons = self.say, self._group or "", list[_Button]()
        if self._in_group:
            label = say("moving.export", group=showable(group, 12))
            buttons.append(("export_group", label, "export", partial(self._export, self._in_group, group)))
        if len(self._everybody) > len(self._in_group):
            export = partial(self._export, self._everybody, say("moving.everybody"))
            buttons.append(("export_all", say("moving.export_all"), "export", export))
        return [*buttons, ("import", say("moving.import"), "import", self._open_import)]

    def _lower_buttons(self) -> list[_Button]:
        shell, store, push = self.shell, self._store, self.shell.manager.push
        buttons: list[_Button] = [
            ("bin", self.say("moving.bin", count=self._deleted), "undo", lambda: push(BinScene(shell, store)))
        ]
        if self._doubles:
            label = self.say("moving.doubles", count=self._doubles)
            buttons.append(("doubles", label, "teams", lambda: push(SameChild(shell, store))))
        return buttons

    def _open_import(self) -> None:
        self.shell.manager.push(ImportScene(self.shell, self._store, self._window))

    def _export(self, children: Sequence[Profile], title: str) -> None:
        profiles = self._store.profiles
        steps = exporting_class(profiles, children, class_file_path(profiles.exports_path, title))
        self.shell.manager.push(
            Working(self.shell, self.say("moving.exporting"), steps, self._saved, lambda: None)
        )

    def _saved(self, path: Path) -> None:
        self.exported = deliver(self._window, path)
        self.audio.play("correct")
