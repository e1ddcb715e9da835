"""The end of a game or a cup: who stands where, and what next."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...i18n import Translator
from ...input.intents import Owner
from ...play.seats import Seat
from ...rules import Finished
from ...ui import effects, theme, widgets
from ...ui.canvas import Canvas
from ...ui.easing import bounce, ease_out, phase
from ...ui.focus import Node
from ...ui.geometry import Box, around, centred_row
from ...ui.pointing import Pointing
from ...ui.press_guard import Breather
from ...ui.scenery import draw_backdrop
from . import figures
from .next_prize import PrizeStrips
from .screen import FESTIVAL, Screen
from .shell import Shell

_FLOOR = 512
_STEP_HEIGHTS = (172, 142, 124, 110)


class PodiumButton(NamedTuple):
    name: str
    icon: str
    action: Callable[[], object]


def with_way_to_tasks(shell: Shell, buttons: Sequence[PodiumButton]) -> Sequence[PodiumButton]:
    """For somebody who came from the day's tasks, the way back to them leads on."""
    onward = PodiumButton("tasks", "tasks", partial(shell.go.mode, "tasks"))
    return [onward, *buttons] if shell.takings.on_tasks else buttons


def draw_podium_buttons(
    canvas: Canvas, say: Translator, buttons: Sequence[PodiumButton], top: float, widest: float
) -> None:
    """The first is the one that leads on."""
    boxes = centred_row(Box(40, top, 1200, 92), len(buttons), widest, 20)
    for index, (button, box) in enumerate(zip(buttons, boxes, strict=True)):
        node = Node(button.name, box, say(f"result.{button.name}"), button.action, radius=26)
        widgets.button(canvas, node, button.icon, theme.VIOLET if index else theme.GREEN, 38)


class PodiumScene(Screen):
    """The first of the `choices` is the rematch."""

    breather = Breather(0.6)

    def __init__(
        self,
        shell: Shell,
        seats: Sequence[Seat],
        outcome: Finished,
        choices: Sequence[PodiumButton],
        backdrop: Path | str | None = FESTIVAL,
    ) -> None:
        super().__init__(shell, seats)
        self._seats, self._outcome, self._backdrop = seats, outcome, backdrop
        self._choices, self._strips = with_way_to_tasks(shell, choices), PrizeStrips(shell, seats)
        self.audio.play(
            "fanfare" if outcome.winner is not None and seats[outcome.winner].is_human else "finish"
        )
        shell.speak(self._headline)

    @property
    def _headline(self) -> str:
        if self._outcome.winner is None:
            return self.say("result.no_winner")
        return self.say("result.wins", name=self.shell.name_of(self._seats[self._outcome.winner]))

    @property
    def busy(self) -> bool:
        return self.age < 1

    def first_focus(self, owner: Owner) -> str:
        return self._choices[0].name

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self._backdrop)
        places, winner = self._outcome.places, self._outcome.winner
        ranked = sorted(range(len(places)), key=places.__getitem__)
        # Second, first, third, fourth, as on any podium.
        standing = [ranked[1], ranked[0], *ranked[2:]]
        steps = dict(
            zip(standing, centred_row(Box(100, 0, 1080, _FLOOR), len(standing), 240, 8), strict=True)
        )
        if winner is not None:
            canvas.sprite("pieces/rays", around((steps[winner].centerx, 280), 520), tint=theme.GOLD)
        for seat, column in steps.items():
            self._draw_step(canvas, seat, column)
            self._strips.draw(
                canvas, self._seats[seat], Box(column.x, _FLOOR + 12, column.width, 58), self.age
            )
        widgets.heading(canvas, self._headline, Box(140, 12, 1000, 80), 64)
        canvas.text(
            self.say(f"ending.{self._outcome.reason}"),
            Box(140, 92, 1000, 36),
            26,
            theme.CREAM,
            "body",
            outline=theme.NIGHT,
        )
        draw_podium_buttons(canvas, self.say, self._choices, 596, 340)
        self.draw_prompts(canvas)
        if winner is not None:
            effects.confetti(canvas, self.age)

    def pointings(self) -> Sequence[Pointing]:
        return self._strips.pointings(self.age) or super().pointings()

    def _draw_step(self, canvas: Canvas, index: int, column: Box) -> None:
        seat, place, won = self._seats[index], self._outcome.places[index], index == self._outcome.winner
        shown = 2.0 if canvas.look.calm else self.age
        step = Box(column.x, _FLOOR - _STEP_HEIGHTS[place - 1], column.width, _STEP_HEIGHTS[place - 1])
        with canvas.moved(by=(0, 60 * (1 - ease_out(phase(shown, 0, 0.5))))):
            canvas.slab(step, theme.CREAM, 22, 8, edge=theme.SEAT_COLOURS[index], edge_width=6)
            side = min(100, step.height - 62)
            medal = around((step.centerx, step.y + 8 + side / 2), side)
            if place <= 3:
                canvas.sprite(f"pieces/medal-{place}", medal)
            canvas.text(str(place), medal.move(0, side * 0.12), side * 0.4 if place <= 3 else 38)
            canvas.text(self.shell.name_of(seat), Box(step.x + 14, step.bottom - 58, step.width - 28, 40), 32)
        size = 168 if won else 140
        face = around((step.centerx, step.top - size * 0.46), size)
        fall = phase(shown, 0.5 - place * 0.1, 1.1 - place * 0.1)
        with canvas.moved(by=(0, -260 * bounce(fall)), alpha=phase(fall, 0, 0.2)):
            figures.animal(
                canvas,
                seat.figure,
                face,
                "cheer" if won else "shrug" if place > 1 and not seat.is_human else "idle",
            )
            if won:
                canvas.sprite(
                    "pieces/crown", around((face.centerx, face.top - 12 - 12 * abs(canvas.wave(7))), 84)
                )
