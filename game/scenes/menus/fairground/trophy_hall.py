"""Every trophy on its shelf. One that is still to be won is a shadow."""

from functools import partial

from ....fairground.trophies import TROPHIES, TROPHY_SHELVES
from ....input.intents import Owner
from ....storage.fairground import SavedFairground
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import arc, phase
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row, rows
from ...kit.prizes import draw_trophy, trophy_name
from ...kit.screen import Screen
from ...kit.shell import Shell

_CABINET = Box(70, 96, 1140, 540)
_SHINING_SECONDS = 0.7


class TrophyHall(Screen):
    music = None

    def __init__(self, shell: Shell, saved: SavedFairground) -> None:
        super().__init__(shell)
        self._won, self._new = saved.content.trophies, saved.content.new_trophies
        self._pressed_at: dict[str, float] = {}
        saved.change(lambda grounds: grounds.with_admired(self._new))
        if self._new:
            self.audio.play("award")

    def first_focus(self, owner: Owner) -> str:
        return f"trophy:{min(TROPHIES, key=lambda one: (one not in self._new, one not in self._won))}"

    def way_on(self) -> str:
        return "back"

    def _polish(self, trophy: str) -> None:
        self._pressed_at[trophy] = self.age

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("fair.trophies"))
        canvas.slab(_CABINET, theme.NIGHT, 28, edge=theme.GOLD)
        for trophies, shelf in zip(TROPHY_SHELVES, rows(_CABINET.inflate(-40, -24), 3, 4), strict=True):
            canvas.slab(Box(shelf.x, shelf.bottom - 22, shelf.width, 18), theme.ORANGE, 8, 5)
            places = centred_row(Box(shelf.x, shelf.y, shelf.width, shelf.height - 20), len(trophies), 150, 6)
            for trophy, box in zip(trophies, places, strict=True):
                self._draw_trophy(canvas, trophy, box)
        if looked_at := self.cursors[None].node([node for node in canvas.nodes if node.group == "trophies"]):
            widgets.heading(canvas, looked_at.label, Box(240, 642, 800, 52), 34)

    def _draw_trophy(self, canvas: Canvas, trophy: str, box: Box) -> None:
        is_won, label = trophy in self._won, trophy_name(self.say, trophy)
        polish, sound = partial(self._polish, trophy), "star" if is_won else "press"
        since = self.age - self._pressed_at.get(trophy, -_SHINING_SECONDS)
        shine = phase(since, 0, _SHINING_SECONDS) if is_won and not canvas.look.calm else 1
        if trophy in self._new:
            canvas.sprite("pieces/rays", around(box.center, 190), tint=theme.GOLD)
        with canvas.pressable(Node(f"trophy:{trophy}", box, label, polish, group="trophies", sound=sound)):
            draw_trophy(canvas, trophy, box.move(0, 4 - 26 * arc(shine)), is_won)
        effects.burst(canvas, box.center, shine, 110)
