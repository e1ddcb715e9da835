"""The end of a tutorial."""

from collections.abc import Callable, Sequence

from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around
from ....ui.pointing import Pointing, always_at
from ....ui.press_guard import Breather
from ...kit import figures
from ...kit.screen import Celebration
from ...kit.shell import Shell


class Graduation(Celebration):
    """Marks the step from following the hand to playing alone."""

    breather = Breather(0.6)

    def __init__(self, shell: Shell, figure: str, then: Callable[[], None]) -> None:
        super().__init__(shell)
        self._figure, self._then = figure, then
        self.audio.play("fanfare")
        shell.speak(self.say("lesson.done"))

    def back(self) -> None:
        self._then()

    def pointings(self) -> Sequence[Pointing]:
        return always_at("next")

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        with self.plate(canvas, box):
            canvas.text(self.say("lesson.done"), Box(box.x + 24, box.y + 30, box.width - 48, 130), 48)
            figures.animal(canvas, self._figure, around((box.centerx, box.y + 340), 300), "cheer")
            start = Node(
                "next",
                Box(box.centerx - 170, box.y + 550, 340, 96),
                self.say("setup.start"),
                self._then,
                radius=26,
            )
            widgets.button(canvas, start, "play", theme.GREEN, 50)
        effects.confetti(canvas, self.age + 0.4)
