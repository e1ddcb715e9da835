"""For an adult who has forgotten the PIN."""

from math import ceil

from ....storage.folder import DataFolder
from ....storage.pin import PIN_FOLDER, Pin
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, around
from ...kit.screen import Dialog
from ...kit.shell import Shell
from .pin import change_pin

WAITING_SECONDS = 300
_BOX = around(theme.STAGE.center, 900, 440)


class WayBackIn(Dialog):
    """In a browser no folder can be reached, so a wait that no child would sit out takes its place."""

    def __init__(self, shell: Shell, folder: DataFolder, has_folders: bool) -> None:
        super().__init__(shell)
        self._folder, self._has_folders = folder, has_folders

    @property
    def busy(self) -> bool:
        return not self._has_folders and self.age < WAITING_SECONDS

    def draw(self, canvas: Canvas) -> None:
        about, middle = Box(_BOX.x + 50, _BOX.y + 90, 800, 110), Box(_BOX.x + 50, _BOX.y + 206, 800, 100)
        with self.plate(canvas, _BOX, self.say("gate.forgot")):
            if self._has_folders:
                canvas.text(self.say("gate.way_back", name=PIN_FOLDER), about, 28, face="body")
                canvas.text(showable(str(self._folder.path.absolute()), 140), middle, 24, theme.MUTED, "body")
            else:
                canvas.text(self.say("browser.way_back"), about, 28, face="body")
                self._draw_wait(canvas, middle)
            box, label = around((_BOX.centerx, _BOX.bottom - 76), 320, 80), self.say("common.done")
            if self._has_folders:
                widgets.button(canvas, Node("done", box, label, self.back), "check", theme.GREEN, 34)
            else:
                widgets.button(canvas, Node("back", box, self.say("common.back"), self.back), "back", size=34)
        self.draw_prompts(canvas)

    def _draw_wait(self, canvas: Canvas, room: Box) -> None:
        if self.busy:
            minutes, seconds = divmod(ceil(WAITING_SECONDS - self.age), 60)
            canvas.text(f"{minutes}:{seconds:02}", room, 64, theme.VIOLET)
        else:
            node = Node("remove", around(room.center, 520, 80), self.say("gate.remove"), self._remove)
            widgets.button(canvas, node, "lock", theme.GOLD, 34)

    def _remove(self) -> None:
        change_pin(self.shell, Pin(self._folder), None)
        self.back()
