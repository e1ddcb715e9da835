"""The day's three tasks, and the good night that follows them."""

from collections.abc import Callable, Sequence
from functools import partial

from ....fairground.tasks import DailyTask, Errand
from ....input.intents import Owner
from ....play.seats import Seat
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row
from ....ui.pointing import Pointing, always_at
from ....ui.press_guard import Breather
from ...kit import figures
from ...kit.next_prize import PrizeStrips
from ...kit.screen import Screen
from ...kit.shell import Shell
from ...kit.task_pictures import draw_task

_CARDS = Box(70, 122, 1140, 400)
_NIGHT = Box(190, 104, 900, 440)
_STRIP = Box(470, 574, 400, 84)


class TasksScene(Screen):
    breather = Breather(0.4)

    def __init__(self, shell: Shell, seat: Seat, begin: Callable[[DailyTask], None]) -> None:
        super().__init__(shell, [seat])
        self._seat, self._begin = seat, begin
        self._tasks, self._done = shell.takings.tasks(seat), shell.takings.tasks_done(seat)
        self._next = next((task for task in self._tasks if task.errand not in self._done), None)
        self._strips = PrizeStrips(shell, [seat])
        self._title = "tasks.title" if self._next else "tasks.all_done"
        shell.speak(self.say(self._title))
        if self._next is None:
            shell.takings.on_tasks = False
            self.audio.play("award")

    def first_focus(self, owner: Owner) -> str:
        return f"task:{self._next.errand}" if self._next else "home"

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say(self._title))
        if self._next is None:
            self._draw_good_night(canvas)
            return
        for number, (task, box) in enumerate(
            zip(self._tasks, centred_row(_CARDS, 3, 350, 36), strict=True), 1
        ):
            self._draw_card(canvas, number, task, box)
        figures.animal(canvas, self._seat.figure, around((_STRIP.x - 76, _STRIP.centery), 124))
        self._strips.draw(canvas, self._seat, _STRIP, self.age)

    def pointings(self) -> Sequence[Pointing]:
        if self._next:
            return always_at(self.first_focus(None))
        return self._strips.pointings(self.age) or super().pointings()

    def _draw_card(self, canvas: Canvas, number: int, task: DailyTask, box: Box) -> None:
        is_done = task.errand in self._done
        label = self.say("title.training" if task.errand is Errand.SUMS else f"game.{task.game}")
        with canvas.pressable(Node(f"task:{task.errand}", box, label, partial(self._begin, task), radius=28)):
            widgets.panel(
                canvas, box, edge=theme.LEAF if is_done else theme.GOLD if task is self._next else None
            )
            bob = 5 * canvas.wave(3) * (task is self._next)
            draw_task(canvas, task, around((box.centerx, box.y + 176 + bob), 260), is_done)
            canvas.text(label, Box(box.x + 16, box.bottom - 82, box.width - 32, 56), 42)
            figures.die(canvas, number, (box.x + 44, box.y + 44), 52)

    def _draw_good_night(self, canvas: Canvas) -> None:
        canvas.slab(_NIGHT, theme.NIGHT, 36, edge=theme.GOLD)
        moon = (_NIGHT.right - 130, _NIGHT.y + 110)
        canvas.disc(moon, 130, theme.GOLD)
        canvas.disc((moon[0] - 34, moon[1] - 18), 112, theme.NIGHT)
        for index, (x, y) in enumerate(((70, 70), (200, 130), (110, 230), (660, 60), (790, 250))):
            glow = 0.7 + 0.3 * canvas.wave(1.5, index * 1.3)
            canvas.sprite("pieces/star", around((_NIGHT.x + x, _NIGHT.y + y), 40), alpha=glow)
        face = around((_NIGHT.centerx, _NIGHT.y + 160), 250)
        figures.animal(canvas, self._seat.figure, face.move(0, 4 * canvas.wave(1.4)), "blink")
        for index, size in enumerate((34, 48)):
            spot = (face.right + 6 + 36 * index, face.y + 90 - 44 * index + 4 * canvas.wave(1.4, index))
            canvas.text("z", around(spot, size * 1.3), size, theme.LILAC)
        for task, box in zip(self._tasks, centred_row(Box(190, 414, 900, 110), 3, 110, 30), strict=True):
            canvas.slab(box, theme.CREAM, 24)
            draw_task(canvas, task, box.inflate(-12, -12), True)
        self._strips.draw(canvas, self._seat, Box(660, 574, 400, 84), self.age)
        home = Node(
            "home", Box(220, 570, 400, 92), self.say("tasks.good_bye"), self.shell.go.title, radius=26
        )
        widgets.button(canvas, home, "home", theme.GREEN, 38)
        effects.confetti(canvas, self.age)
