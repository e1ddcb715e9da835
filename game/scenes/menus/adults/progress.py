"""One child's page for parents and teachers."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from ....input.intents import Owner
from ....learning.report import report_of
from ....platform.system import Window
from ....play.thinker import Thinker
from ....storage.profiles import Profile, ProfileError, export_page, export_profile, export_spreadsheet
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, grid
from ...kit import figures
from ...kit.children.editor import Particulars, ProfileEditor
from ...kit.screen import Screen
from ...kit.shell import Shell
from .attainment import draw_tables, draw_topics
from .charts import draw_practice
from .choices_tab import draw_choices
from .deleting import ask_to_delete
from .saved_note import deliver, draw_saved

_PANEL = Box(24, 96, 1232, 590)
_TABS = Box(44, 112, 1192, 62)
_CONTENT = Box(48, 190, 1184, 470)
_TAB_NAMES = ("topics", "mastery", "practice", "choose", "files")


class ProgressScene(Screen):
    def __init__(
        self,
        shell: Shell,
        store: Store,
        thinker: Thinker,
        window: Window,
        profile: Profile,
        open_printing: Callable[[], object],
    ) -> None:
        super().__init__(shell, ())
        self._store, self._thinker, self._window = store, thinker, window
        self._profile, self._open_printing = profile, open_printing
        self.exported: Path | None = None
        self._exporting: Future[Path] | None = None
        self._open_tab(_TAB_NAMES[0])

    @property
    def busy(self) -> bool:
        return self._exporting is not None

    def first_focus(self, owner: Owner) -> str:
        return "tab"

    def back(self) -> None:
        """Not during an export, whose failure would go unreported."""
        if not self.busy:
            super().back()

    def _open_tab(self, tab: str) -> None:
        self._tab, self._report = tab, report_of(self._profile.learner)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._exporting and self._exporting.done():
            finished, self._exporting = self._exporting, None
            try:
                self.exported = deliver(self._window, finished.result())
                self.audio.play("correct")
            except ProfileError as error:
                self._tell(error)

    def draw(self, canvas: Canvas) -> None:
        name = self._profile.name or self.shell.name_of(self._profile.seat)
        self.draw_menu_frame(canvas, self.say("learning.report.title", name=name))
        figures.animal(canvas, self._store.dressed(self._profile.seat).figure, around((1210, 50), 80))
        widgets.panel(canvas, _PANEL)
        widgets.choice(
            canvas,
            "tab",
            _TABS,
            [(tab, self.say(f"adults.{tab}")) for tab in _TAB_NAMES],
            self._tab,
            self._open_tab,
            27,
        )
        match self._tab:
            case "topics":
                draw_topics(canvas, self.say, _CONTENT, self._report)
            case "mastery":
                draw_tables(canvas, self.say, _CONTENT, self._report)
            case "practice":
                draw_practice(canvas, self.say, _CONTENT, self._report)
            case "choose":
                draw_choices(canvas, self.say, _CONTENT, self._profile)
            case _:
                self._draw_files(canvas)

    def _draw_files(self, canvas: Canvas) -> None:
        profile, folder = self._profile, self._store.profiles.exports_path
        actions: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("printing", "print", self._open_printing),
            ("page", "rules", partial(self._export, partial(export_page, profile, folder, self.say))),
            (
                "spreadsheet",
                "chart",
                partial(self._export, partial(export_spreadsheet, profile, folder, self.say)),
            ),
            ("move", "next", partial(self._export, partial(export_profile, profile, folder))),
            ("rename", "keyboard", self._edit),
            ("delete", "close", partial(ask_to_delete, self.shell, self._store, profile, self.back)),
        )
        for (name, icon, action), box in zip(
            actions, grid(Box(_CONTENT.x, _CONTENT.y + 10, _CONTENT.width, 220), 3, 2, 18), strict=False
        ):
            node = Node(name, box, self.say(f"adults.{name}"), action, not self.busy, "files")
            widgets.button(
                canvas, node, icon, theme.VIOLET if name in ("rename", "delete") else theme.TEAL, 29
            )
        note = Box(_CONTENT.x, _CONTENT.y + 256, _CONTENT.width, 204)
        draw_saved(canvas, self.say, note, self._window, self.exported, self.say("adults.files_about"))

    def _export(self, write: Callable[[], Path]) -> None:
        # A year of attempts takes a second or two to write.
        self._exporting = self._thinker.think(write)

    def _edit(self) -> None:
        profile = self._profile
        self.shell.manager.push(
            ProfileEditor(
                self.shell,
                Particulars(profile.animal, profile.name, profile.year, profile.language),
                self._edited,
            )
        )

    def _edited(self, child: Particulars) -> None:
        try:
            self._profile.rename(child.name, child.animal)
            self._profile.set_year(child.year)
            self._profile.set_language(child.language)
        except ProfileError as error:
            self._tell(error)

    def _tell(self, refusal: ProfileError) -> None:
        self.shell.manager.notify(refusal.text(self.say))
