"""Choosing among the animals and hats that a child has bought, or opened with stars."""

from collections.abc import Callable, Container
from functools import partial

from ...fairground.prizes import PRIZE_BY_ID
from ...input.intents import Owner
from ...journey.rewards import wearing
from ...play.seats import ANIMALS, EARNED_ANIMALS, HATS, Seat
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Box, around, grid
from . import figures
from .prizes import draw_ticket_count
from .screen import Dialog
from .shell import Shell
from .stars import art_name

_PLATE = Box(30, 24, 1220, 660)
_MIRROR = Box(58, 112, 250, 434)
_ANIMALS = Box(332, 112, 892, 256)
_HATS = Box(332, 398, 892, 252)
_DONE = Box(58, 566, 250, 84)


class Wardrobe(Dialog):
    """`taken` holds the animals of the other seats. Every choice is reported at once."""

    def __init__(
        self, shell: Shell, seat: Seat, taken: Container[str], on_change: Callable[[Seat], None]
    ) -> None:
        super().__init__(shell)
        self._seat, self._taken, self._on_change = seat, taken, on_change
        self._grounds = shell.takings.grounds(seat)

    def first_focus(self, owner: Owner) -> str:
        return f"animal:{self._seat.character}"

    def draw(self, canvas: Canvas) -> None:
        with self.plate(canvas, _PLATE, self.say("journey.wardrobe")):
            draw_ticket_count(
                canvas, Box(_ANIMALS.right - 160, _PLATE.y + 18, 160, 56), self._grounds.tickets
            )
            canvas.slab(_MIRROR, theme.PURPLE, 28, edge=theme.GOLD)
            face = around(_MIRROR.center, 220).move(0, -4)
            canvas.sprite("pieces/rays", around(face.center, 244), tint=theme.GOLD)
            figures.animal(canvas, self._seat.figure, face, "cheer" if self.presses else "idle")
            name = Box(_MIRROR.x + 12, _MIRROR.bottom - 62, _MIRROR.width - 24, 46)
            canvas.text(self.shell.name_of(self._seat), name, 36, theme.CREAM)
            for animal, box in zip(ANIMALS + EARNED_ANIMALS, grid(_ANIMALS, 6, 2, 12), strict=True):
                label = self.say(f"character.{animal}")
                self._draw_option(canvas, f"animal:{animal}", label, animal, animal, box)
            for hat, box in zip(("", *HATS), grid(_HATS, 8, 2, 10), strict=False):
                label, figure = self.say(f"journey.hat.{hat or 'none'}"), wearing(self._seat, hat).figure
                self._draw_option(canvas, f"hat:{hat or 'none'}", label, hat, figure, box)
            widgets.button(
                canvas,
                Node("done", _DONE, self.say("common.done"), self.back, group="done"),
                "check",
                theme.GREEN,
                36,
            )
        self.draw_prompts(canvas)

    def _draw_option(
        self, canvas: Canvas, node_id: str, label: str, item: str, figure: str, box: Box
    ) -> None:
        worn = item in (self._seat.character, self._seat.hat)
        locked = not worn and not self._grounds.may_wear(item)
        free = worn or not (locked or item in self._taken)
        action = partial(self._wear, item) if free else lambda: None
        node = Node(
            node_id,
            box,
            label,
            action,
            group=node_id.partition(":")[0],
            sound="pop" if free else "refuse",
            radius=16,
        )
        with canvas.pressable(node):
            if locked:
                canvas.slab(box, theme.LILAC, 16, 3)
            else:
                widgets.option_plate(canvas, box, worn)
            face = around(box.center, min(box.size) - 12).move(0, -12 if locked else 0)
            with canvas.moved(alpha=1 if free or locked else 0.25):
                figures.animal(canvas, figure, face)
            if locked:
                canvas.sprite(art_name("lock"), around((box.right - 14, box.top + 14), 36))
                draw_ticket_count(
                    canvas, around((box.centerx, box.bottom - 19), 88, 32), PRIZE_BY_ID[item].price
                )

    def _wear(self, item: str) -> None:
        self._seat = wearing(self._seat, item)
        self._on_change(self._seat)
