"""The fairground."""

from collections.abc import Callable

from ....play.seats import Seat
from ....storage.store import Store
from ....ui.canvas import Canvas
from ....ui.geometry import Box
from ...kit.prizes import draw_ticket_count
from ...kit.screen import Screen
from ...kit.shell import Shell


class FairgroundScene(Screen):
    def __init__(self, shell: Shell, store: Store, seat: Seat, then: Callable[[], None]) -> None:
        super().__init__(shell)
        self._saved, self._then = store.player(seat).fairground, then

    def back(self) -> None:
        super().back()
        self._then()

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("fair.title"))
        draw_ticket_count(canvas, Box(1080, 20, 180, 60), self._saved.content.tickets)
