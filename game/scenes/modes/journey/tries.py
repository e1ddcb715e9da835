"""What follows a try: a moment of praise before the next puzzle, or a kind word and another go."""

from collections.abc import Callable

from ....input.intents import Intent, Owner
from ....journey.route import Stop
from ....journey.visit import StopVisit
from ....play.seats import Seat
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import phase
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row
from ....ui.press_guard import Breather, is_press
from ...kit import figures
from ...kit.next_prize import PrizeStrips
from ...kit.screen import Celebration, Dialog
from ...kit.shell import Shell
from .near_miss import NearMiss
from .pictures import draw_goal, draw_progress

_PRAISE_SECONDS = 1.5
_PRAISES = 4


class Praise(Celebration):
    """Moves on by itself, or at any press."""

    has_clock = True

    def __init__(self, shell: Shell, visit: StopVisit, child: Seat, go_on: Callable[[], None]) -> None:
        super().__init__(shell)
        self._visit, self._child, self._go_on = visit, child, go_on
        self.audio.play("correct")

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.age > _PRAISE_SECONDS:
            self._go_on()

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        if is_press(intent):
            self._go_on()
        return False

    def cursor_colour(self, owner: Owner) -> str | None:
        return None

    def draw(self, canvas: Canvas) -> None:
        box, solved = self.box, self._visit.solved
        canvas.add_node(Node("onward", box, self.say("journey.onward"), self._go_on))
        with self.plate(canvas, box):
            face = around((box.centerx, box.y + 230), 300)
            effects.burst(canvas, face.center, phase(self.age, 0.1, 1), 240)
            figures.animal(canvas, self._child.figure, face, "cheer")
            words = self.say(f"journey.praise.{(solved - 1) % _PRAISES + 1}")
            canvas.text(words, Box(box.x + 20, box.y + 420, box.width - 40, 64), 52)
            dots = around((box.centerx, box.y + 560), box.width - 40, 48)
            draw_progress(canvas, dots, solved, len(self._visit.stop.puzzles))


class TryAgain(Dialog):
    """`skip` is given once the stop may be passed."""

    breather = Breather(0.4)

    def __init__(
        self,
        shell: Shell,
        stop: Stop,
        child: Seat,
        again: Callable[[], None],
        leave: Callable[[], None],
        skip: Callable[[], None] | None,
        near_miss: NearMiss | None,
    ) -> None:
        super().__init__(shell)
        self._stop, self._child, self._leave = stop, child, leave
        self._choices = [("again", "again", theme.GREEN, again), ("map", "back", theme.VIOLET, leave)]
        if skip:
            self._choices.append(("skip", "pass", theme.TEAL, skip))
        self._title = "journey.lost" if stop.goal.is_match else "journey.missed"
        self._near_miss = near_miss
        self._strips = PrizeStrips(shell, [child])
        if stop.dragon:
            self._title = "journey.dragon_won"
        if near_miss:
            self._title = near_miss.title_key
        self.audio.play("pass")
        shell.speak(self.say(self._title))

    def first_focus(self, owner: Owner) -> str:
        return "again"

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        if self._near_miss:
            self._draw_near_miss(canvas, self._near_miss)
            return
        box, stop = around(theme.STAGE.center, 860, 560), self._stop
        with self.plate(canvas, box, self.say(self._title)):
            figures.animal(canvas, self._child.figure, around((box.x + 136, box.y + 206), 170), "think")
            goal = Box(box.x + 250, box.y + 104, 570, 164)
            canvas.slab(goal, theme.SAND, 24, alpha=0.6)
            draw_goal(canvas, self.say, stop, self._child, Box(goal.x + 16, goal.y + 20, 538, 70))
            canvas.text(
                stop.goal_in_words(self.say), Box(goal.x + 16, goal.y + 100, 538, 48), 26, face="body"
            )
            self._draw_choices(canvas, Box(box.x + 40, box.y + 386, 780, 136))

    def _draw_near_miss(self, canvas: Canvas, near_miss: NearMiss) -> None:
        box = around(theme.STAGE.center, 1140, 640)
        with self.plate(canvas, box, self.say(self._title)):
            near_miss.draw(canvas, Box(box.x + 24, box.y + 88, 526, 526))
            side = Box(box.x + 570, box.y + 100, 540, 500)
            figures.animal(canvas, self._child.figure, around((side.centerx, side.y + 76), 116), "think")
            draw_goal(canvas, self.say, self._stop, self._child, Box(side.x, side.y + 136, side.width, 70))
            words = self._stop.goal_in_words(self.say)
            canvas.text(words, Box(side.x, side.y + 208, side.width, 60), 26, face="body")
            self._draw_choices(canvas, Box(side.x, side.bottom - 136, side.width, 136))

    def _draw_choices(self, canvas: Canvas, row: Box) -> None:
        self._strips.draw(canvas, self._child, around((row.centerx, row.y - 52), 380, 68), self.age)
        places = centred_row(row, len(self._choices), 230, 24)
        for (name, icon, colour, action), place in zip(self._choices, places, strict=True):
            widgets.card_button(canvas, Node(name, place, self.say(f"journey.{name}"), action), icon, colour)
