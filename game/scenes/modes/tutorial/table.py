"""Runs one lesson on the real table."""

from collections.abc import Callable, Sequence
from typing import Any

from ....match import ScriptedLuck
from ....play.game import Game, Record
from ....play.seats import Seat, computer
from ....play.setup import Setup
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, centred_row
from ...kit.picture_words import draw_picture
from ...kit.shell import Shell
from ...table.lesson import Lesson
from ...table.mode import TableMode


class LessonTable(TableMode):
    """The pupil is the first person of the `seats`. `position` is an index and the course's length."""

    offers_help = False
    has_banner = True

    def __init__(
        self,
        shell: Shell,
        seats: Sequence[Seat],
        lesson: Lesson,
        position: tuple[int, int],
        on_done: Callable[[], None],
        on_leave: Callable[[], None],
    ) -> None:
        super().__init__(on_done, on_leave)
        self._shell, self._lesson, self._position = shell, lesson, position
        self._presses = [(stage, press) for stage in lesson.stages for press in stage.presses.split()]
        self._guided = bool(self._presses)
        self.stage = lesson.stages[0]
        people = [seat for seat in seats if seat.is_human]
        pupil = Seat(people[0].character, name=people[0].name, hat=people[0].hat) if people else Seat("fox")
        self.listener = next(iter(people), None)
        record = Record(Setup(lesson.game, (pupil, computer(1, [pupil]))), seed=0)
        self.game = Game(record, ScriptedLuck(lesson.luck), lesson.start)

    def is_done(self, game: Game) -> bool:
        return (self._guided and not self._presses) or super().is_done(game)

    def computer_action(self, game: Game) -> Any | None:
        made = sum(step.seat == 1 for step in game.match.steps)
        return (
            game.match.rules.parse(self._lesson.replies[made]) if made < len(self._lesson.replies) else None
        )

    def node_to_press(self) -> str | None:
        return self._presses[0][1] if self._presses else None

    def pressed(self, node: Node) -> None:
        if node.id == self.node_to_press():
            del self._presses[0]

    def waiting(self) -> None:
        """The next stage appears only when the last one's animation is over."""
        if self._presses:
            self.stage = self._presses[0][0]

    def banner_line(self) -> str:
        return self._shell.say(f"lesson.{self.stage.caption}")

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        say, (pupil, rival) = self._shell.say, self.game.setup.seats
        widgets.panel(canvas, box, edge=theme.GOLD)
        caption_height = 122 if box.height > box.width else 36
        caption = Box(box.x + 14, box.bottom - 16 - caption_height, box.width - 28, caption_height)
        picture = self.stage.picture.replace("ME", f"chip:{pupil.figure}:0").replace(
            "RIVAL", f"chip:{rival.character}:1"
        )
        draw_picture(
            canvas, say, picture, Box(caption.x, box.y + 16, caption.width, caption.y - box.y - 16), 66
        )
        canvas.text(self.banner_line(), caption, 23, face="body")
        index, count = self._position
        for number, place in enumerate(centred_row(Box(box.x, box.bottom - 13, box.width, 18), count, 18, 5)):
            canvas.disc(place.center, 18, theme.LEAF if number < index else theme.WHITE, edge=theme.INK)
            if number == index:
                canvas.disc(place.center, 9, theme.LEAF)
