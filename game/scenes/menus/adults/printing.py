"""The printing screen: one press makes a file for all the children in view, and opens it."""

from collections.abc import Sequence
from functools import partial

from ....catalog import GAMES
from ....input.intents import Owner
from ....level_files import builtin_level
from ....play.stepwise import Steps
from ....play.thinker import Thinker
from ....storage.folder import DataFolder
from ....storage.profiles import Profile
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, around, columns
from ...kit import figures
from ...kit.printer import Printer
from ...kit.shell import Shell
from ...kit.working import Working
from .adult_screen import AdultScreen
from .print_jobs import PrintJobs

_CLASS_PANEL, _GAMES_PANEL = Box(24, 96, 1232, 356), Box(24, 464, 1232, 222)
_CARDS, _GAMES = Box(44, 164, 1192, 262), Box(44, 524, 1192, 140)
_FOLDER_BOX = Box(1076, 14, 184, 70)
_VERSIONS = ("A", "B", "AB")


class PrintScene(AdultScreen):
    def __init__(
        self,
        shell: Shell,
        folder: DataFolder,
        thinker: Thinker,
        printer: Printer,
        children: Sequence[Profile],
    ) -> None:
        super().__init__(shell)
        self._own_languages = True
        self._new_jobs = partial(PrintJobs, children, folder, thinker, self.say)
        self._printer, self._children = printer, children
        groups = {child.group for child in children}
        self._who = (len(groups) == 1 and groups.pop()) or self.say("class_table.everybody")
        if len(children) == 1:
            self._who = children[0].name or shell.name_of(children[0].seat)

    def _jobs(self) -> PrintJobs:
        return self._new_jobs(self._own_languages)

    def first_focus(self, owner: Owner) -> str:
        return "class"

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("paper.print"))
        folder = Node(
            "folder", _FOLDER_BOX, self.say("boards.folder"), self._printer.show_folder, group="top"
        )
        if self._printer.has_folder:
            widgets.button(canvas, folder, "eye", size=26)
        count = len(self._children)
        who = self.say("printing.children", who=showable(self._who, 40), count=count)
        titles = (who, self.say("printing.games"))
        for panel, title in zip((_CLASS_PANEL, _GAMES_PANEL), titles, strict=True):
            widgets.panel(canvas, panel)
            canvas.text(title, Box(panel.x + 28, panel.y + 12, 700, 44), 32, align="left")
        if any(child.language not in ("", self.say.language) for child in self._children):
            self._draw_language_switch(canvas)
        self._draw_cards(canvas)
        self._draw_games(canvas)

    def _draw_language_switch(self, canvas: Canvas) -> None:
        def switch() -> None:
            self._own_languages = not self._own_languages

        label = self.say("printing.own_language")
        canvas.text(label, Box(760, 108, 350, 44), 24, theme.MUTED, "body", "right")
        widgets.switch(
            canvas,
            Node("own_language", Box(1124, 103, 110, 56), label, switch, radius=28),
            self._own_languages,
        )

    def _draw_cards(self, canvas: Canvas) -> None:
        worksheets, reports, workbook = (
            self._draw_card(canvas, name, icon, box)
            for name, icon, box in zip(
                ("worksheets", "reports", "workbook"),
                ("learn", "teams", "chart"),
                columns(_CARDS, 3, 16),
                strict=True,
            )
        )
        action = partial(Node, group="class")
        for versions, box in zip(_VERSIONS, columns(worksheets, len(_VERSIONS), 8), strict=True):
            start = partial(self._print_worksheets, versions)
            widgets.button(
                canvas, action(f"sheets:{versions}", box, " + ".join(versions), start), None, theme.GREEN, 34
            )
        node = action("reports", reports, self.say("paper.print"), self._print_reports)
        widgets.button(canvas, node, "print", theme.GREEN, 32)
        node = action("workbook", workbook, self.say("boards.save"), self._save_workbook)
        widgets.button(canvas, node, "check", theme.GREEN, 32)

    def _draw_card(self, canvas: Canvas, name: str, icon: str, box: Box) -> Box:
        """Gives the place of its buttons."""
        canvas.slab(box, theme.WHITE, 20)
        canvas.icon(icon, around((box.x + 48, box.y + 46), 56), theme.VIOLET)
        canvas.text(self.say(f"printing.{name}"), Box(box.x + 90, box.y + 20, 280, 52), 34, align="left")
        about = Box(box.x + 20, box.y + 82, box.width - 40, 78)
        canvas.text(self.say(f"printing.{name}_about"), about, 21, theme.MUTED, "body", "left")
        return Box(box.x + 14, box.bottom - 94, box.width - 28, 80)

    def _draw_games(self, canvas: Canvas) -> None:
        *places, last = columns(_GAMES, len(GAMES) + 1, 10)
        for game, box in zip(GAMES, places, strict=True):
            node = Node(
                f"game:{game}", box, self.say(f"game.{game}"), partial(self._print_game, game), group="games"
            )
            with canvas.pressable(node):
                canvas.slab(box, theme.VIOLET, node.radius, widgets.LIP, gloss=True)
                figures.emblem(canvas, game, around((box.centerx, box.y + 50), 80))
                canvas.text(node.label, Box(box.x + 8, box.y + 92, box.width - 16, 36), 24, theme.CREAM)
        own = Node("own_boards", last, self.say("printing.own_boards"), self.shell.go.boards, group="games")
        widgets.card_button(canvas, own, "tile", theme.TEAL)

    def _print_game(self, game: str) -> None:
        self._printer.print_game(builtin_level(game))

    def _print_worksheets(self, versions: str) -> None:
        self._work("worksheets", self._jobs().worksheets(versions), ".html", versions)

    def _print_reports(self) -> None:
        self._work("reports", self._jobs().reports(), ".html")

    def _save_workbook(self) -> None:
        self._work("workbook", self._jobs().workbook(), ".xlsx")

    def _work(self, name: str, steps: Steps[bytes], suffix: str, versions: str = "") -> None:
        words = self.say(f"printing.file.{name}"), versions, self._who
        done = partial(self._printer.hand_over, words, suffix)
        self.shell.manager.push(Working(self.shell, self.say(f"printing.{name}"), steps, done, lambda: None))
