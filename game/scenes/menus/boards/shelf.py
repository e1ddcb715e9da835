"""The list of the user's own boards. It follows the folder, so a map saved in Tiled shows at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ....input.intents import Owner
from ....level_files import Level, LevelError
from ....platform.system import Window
from ....play.setup import Setup
from ....storage.boards import BoardFile, BoardFolder, storable
from ....storage.notices import NotSaved
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import drawable, showable
from ....ui.geometry import Box, around, columns, rows
from ....ui.pager import Pager
from ....ui.text import in_font
from ...kit import figures
from ...kit.confirm import Confirm
from ...kit.printer import Printer
from ...kit.screen import Screen
from ...kit.shell import Shell
from .maker import BoardMaker
from .preview import draw_preview

_LIST = Box(112, 100, 524, 474)
_PREVIEW_BOX = Box(656, 92, 512, 490)
_NEW_BOX, _FOLDER_BOX = Box(112, 590, 296, 92), Box(422, 590, 214, 92)
_REMOVE_BOX, _START_BOX = Box(656, 590, 234, 92), Box(904, 590, 264, 92)
_PRINT_BOX = Box(1066, 14, 194, 70)
_PER_PAGE = 5
_SECONDS_BETWEEN_LOOKS = 1.0


class BoardShelf(Screen):
    def __init__(self, shell: Shell, store: Store, window: Window, new_seed: Callable[[], int]) -> None:
        super().__init__(shell, ())
        self._store, self._window, self._new_seed = store, window, new_seed
        self._folder = BoardFolder(store.folder)
        self._pager = Pager(_PER_PAGE)
        self._files = self._folder.files()
        self._chosen_path: Path | None = None
        self._has_just_chosen = False
        self._looked_at = 0.0

    @property
    def chosen(self) -> BoardFile | None:
        """Always one of those in view."""
        in_view = [file for _, file in self._pager.page_of(self._files)]
        return next((file for file in in_view if file.path == self._chosen_path), next(iter(in_view), None))

    def choose(self, path: Path) -> None:
        self._files, self._chosen_path = self._folder.files(), path
        index = next((index for index, file in enumerate(self._files) if file.path == path), 0)
        self._pager.page = index // _PER_PAGE
        self._has_just_chosen = self.stale = True

    def first_focus(self, owner: Owner) -> str:
        return "boards" if self._files else "new"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # Reading the map waits until now, as the frame that chose it may have had to save it.
        if self._has_just_chosen and self.chosen and isinstance(self.chosen.content, Level):
            self.focus("start")
        self._has_just_chosen = False
        if self.age > self._looked_at + _SECONDS_BETWEEN_LOOKS:
            self._looked_at, files = self.age, self._folder.files()
            if files != self._files:
                self._files, self.stale = files, True

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("boards.title"))
        chosen = self.chosen
        for (index, file), box in zip(
            self._pager.page_of(self._files), rows(_LIST, _PER_PAGE, 10), strict=False
        ):
            self._draw_file(canvas, f"board:{index}", file, box, file == chosen)
        self._pager.draw(canvas, self.say, len(self._files))
        if chosen is None:
            self._draw_owl(
                canvas, _LIST.union(_PREVIEW_BOX.inflate(0, -16)), "idle", self.say("boards.empty")
            )
        elif isinstance(chosen.content, LevelError):
            message = showable(chosen.content.message(self.say), 220)
            self._draw_owl(canvas, _PREVIEW_BOX.inflate(0, -16), "think", message)
        else:
            draw_preview(canvas, _PREVIEW_BOX, chosen.content.scenery, chosen.content.board)
        self._draw_actions(canvas, chosen)

    def _draw_file(self, canvas: Canvas, node_id: str, file: BoardFile, box: Box, chosen: bool) -> None:
        name = in_font(canvas.fonts, showable(file.path.stem, 36))
        colour = theme.CREAM if chosen else theme.VIOLET
        picture, ink = around((box.x + 50, box.y + 41), 66), theme.text_on(colour)
        with canvas.pressable(Node(node_id, box, name, partial(self.choose, file.path), group="boards")):
            canvas.slab(box, colour, 22, widgets.LIP, edge=theme.GOLD if chosen else None)
            if isinstance(file.content, Level):
                figures.emblem(canvas, file.content.game, picture)
                detail = self.say(f"game.{file.content.game}")
            else:
                canvas.icon("warning", picture.inflate(-14, -14), theme.EMBER if chosen else theme.GOLD)
                detail = self.say("boards.refused")
            canvas.text(name, Box(box.x + 94, box.y + 9, box.width - 118, 40), 28, ink, align="left")
            canvas.text(detail, Box(box.x + 94, box.y + 48, box.width - 118, 24), 18, ink, "body", "left")
            if chosen and isinstance(file.content, Level):
                widgets.tick(canvas, (box.right - 10, box.top + 10))

    def _draw_owl(self, canvas: Canvas, box: Box, mood: str, words: str) -> None:
        widgets.panel(canvas, box)
        figures.animal(canvas, "owl", around((box.centerx, box.y + 116), 170), mood)
        canvas.text(words, Box(box.x + 28, box.y + 210, box.width - 56, 230), 26, face="body")

    def _draw_actions(self, canvas: Canvas, chosen: BoardFile | None) -> None:
        action = partial(Node, group="actions", radius=26)
        new = action("new", _NEW_BOX, self.say("boards.new"), self._make)
        widgets.button(canvas, new, "plus", theme.GOLD)
        if self._window.has_folders:
            folder = action("folder", _FOLDER_BOX, self.say("boards.folder"), self._show_folder)
            widgets.button(canvas, folder, "eye")
        else:
            self._draw_exchange(canvas)
        if chosen:
            remove = action("remove", _REMOVE_BOX, self.say("boards.remove"), partial(self._ask, chosen))
            widgets.button(canvas, remove, "close")
            playable = isinstance(chosen.content, Level)
            start = action(
                "start", _START_BOX, self.say("setup.start"), partial(self._start, chosen), playable
            )
            widgets.button(canvas, start, "play", theme.GREEN, 50)
            label, print_it = self.say("paper.print"), partial(self._print, chosen)
            widgets.button(
                canvas, Node("print", _PRINT_BOX, label, print_it, playable, "top"), "print", size=26
            )

    def _draw_exchange(self, canvas: Canvas) -> None:
        """Boards come in through the system's dialog, and the whole folder goes out as a download."""
        action, (left, right) = partial(Node, group="actions", radius=26), columns(_FOLDER_BOX, 2, 14)
        widgets.button(
            canvas, action("pick", left, self.say("browser.pick"), self._window.pick_file), "import"
        )
        download = partial(self._window.open, self._folder.path)
        node = action("download", right, self.say("browser.download"), download, bool(self._files))
        widgets.button(canvas, node, "export")

    def _make(self) -> None:
        arena = self._store.remembered.content.game
        self.shell.manager.push(BoardMaker(self.shell, self._folder, arena, self._new_seed(), self.choose))

    def _show_folder(self) -> None:
        self._window.open(self._folder.path)
        self.shell.manager.notify(drawable(str(self._folder.path)))

    def _print(self, file: BoardFile) -> None:
        assert isinstance(file.content, Level)
        Printer(self.shell, self._store, self._window).print_game(file.content, drawable(file.path.stem)[:60])

    def _ask(self, file: BoardFile) -> None:
        name = showable(file.path.stem, 36)
        title, about = self.say("boards.remove_question"), f"{name}\n{self.say('boards.remove_how')}"
        answers = (("common.keep", "check"), ("boards.remove", "close"))
        self.shell.manager.push(Confirm(self.shell, title, about, partial(self._remove, file), answers))

    def _remove(self, file: BoardFile) -> None:
        try:
            self._folder.remove(file.path)
        except NotSaved as failure:
            self.shell.manager.notify(failure.notice.text(self.say))
        self._files = self._folder.files()

    def _start(self, file: BoardFile) -> None:
        level = file.content
        assert isinstance(level, Level)
        chosen = self._store.remembered.content
        setup = Setup.chosen(level.game, chosen.seats, chosen.starter, chosen.arrange)
        self.shell.go.new_game(replace(setup, board=level.board, board_file=storable(file.path)))
