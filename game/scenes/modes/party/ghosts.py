"""Asks whose best race to run against."""

from collections.abc import Callable, Sequence
from functools import partial

from ....input.intents import Owner
from ....play.seats import Seat
from ....rules.race import Ghost
from ....ui import widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row
from ...kit import figures
from ...kit.screen import Screen
from ...kit.shell import Shell

_CARDS = Box(40, 190, 1200, 330)


class GhostPicker(Screen):
    def __init__(
        self, shell: Shell, ghosts: Sequence[tuple[Seat, Ghost]], choose: Callable[[Seat], None]
    ) -> None:
        super().__init__(shell, [ghosts[0][0]])
        self._ghosts, self._choose = ghosts, choose
        shell.speak(self.say("party.which_ghost"))

    def first_focus(self, owner: Owner) -> str:
        return "ghosts"

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("party.which_ghost"))
        cards = centred_row(_CARDS, len(self._ghosts), 224, 20)
        for index, ((seat, ghost), box) in enumerate(zip(self._ghosts, cards, strict=True)):
            name, choose = self.shell.name_of(seat), partial(self._choose, seat)
            with canvas.pressable(Node(f"ghost:{index}", box, name, choose, group="ghosts", radius=28)):
                widgets.panel(canvas, box)
                figures.animal(canvas, seat.figure, around((box.centerx, box.y + 106), 160))
                canvas.text(name, Box(box.x + 10, box.y + 192, box.width - 20, 44), 32)
                canvas.sprite(
                    "pieces/ghost", around((box.centerx - 46, box.y + 272 + 4 * canvas.wave(3)), 64)
                )
                canvas.text(str(ghost.points), Box(box.centerx - 6, box.y + 244, 100, 56), 46, align="left")
