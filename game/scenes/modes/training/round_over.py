"""The end of a round of training."""

from collections.abc import Callable, Sequence

from ....classes.assignment import Homework
from ....input.intents import Owner
from ....learning.practice import Practice
from ....play.seats import Seat
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, columns
from ....ui.pointing import Pointing
from ....ui.press_guard import Breather
from ...kit import figures
from ...kit.assignment import draw_homework
from ...kit.next_prize import PrizeStrips
from ...kit.party_buttons import draw_party_buttons
from ...kit.podium import PodiumButton, with_way_to_tasks
from ...kit.screen import Dialog
from ...kit.shell import Shell


class RoundOver(Dialog):
    breather = Breather(0.6)

    def __init__(
        self,
        shell: Shell,
        seat: Seat,
        practice: Practice,
        again: Callable[[], None],
        play: Callable[[str], None],
        homework: Homework | None = None,
    ) -> None:
        super().__init__(shell)
        self._seat, self._practice, self._play = seat, practice, play
        self._onward = with_way_to_tasks(shell, [PodiumButton("rematch", "again", again)])[0]
        self._strips = PrizeStrips(shell, [seat])
        self.audio.play("fanfare")
        self._homework = homework
        self._title = "assignment.finished" if homework and homework.is_done else "training.done"
        shell.speak(self.say(self._title))

    def first_focus(self, owner: Owner) -> str:
        return "again"

    def pointings(self) -> Sequence[Pointing]:
        return self._strips.pointings(self.age) or super().pointings()

    def back(self) -> None:
        self.shell.go.title()

    def draw(self, canvas: Canvas) -> None:
        box, known = around(theme.STAGE.center, 780, 660), self._practice.known
        with self.plate(canvas, box, self.say(self._title)):
            figures.animal(canvas, self._seat.figure, around((box.centerx - 150, box.y + 180), 190), "cheer")
            if self._homework:
                draw_homework(canvas, self.say, Box(box.centerx - 20, box.y + 124, 330, 120), self._homework)
            else:
                canvas.sprite("pieces/star", around((box.centerx + 80, box.y + 180), 130))
                canvas.text(str(sum(known)), Box(box.centerx + 150, box.y + 120, 150, 120), 96, align="left")
            summary = self.say("training.summary", total=len(known), count=sum(known))
            canvas.text(summary, Box(box.x + 30, box.y + 278, 720, 48), 28, face="body")
            self._strips.draw(canvas, self._seat, around((box.centerx, box.y + 372), 380, 68), self.age)
            again, leave = columns(Box(box.x + 50, box.y + 424, 680, 86), 2, 20)
            widgets.button(
                canvas,
                Node("again", again, self.say(f"result.{self._onward.name}"), self._onward.action),
                self._onward.icon,
                theme.GREEN,
                36,
            )
            widgets.button(canvas, Node("leave", leave, self.say("pause.leave"), self.back), "home", size=36)
            draw_party_buttons(canvas, self.say, around((box.centerx, box.y + 574), 440, 108), self._play)
        effects.confetti(canvas, self.age + 0.4)
