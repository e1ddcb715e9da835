"""The end of a stop: its stars, and what they have opened."""

from collections.abc import Callable, Sequence

from ....fairground.trophies import world_trophy
from ....input.intents import Owner
from ....journey.fight import FightMerits
from ....journey.rewards import wearing
from ....journey.route import Stop
from ....journey.visit import Merits
from ....play.seats import HATS, Seat
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import overshoot, phase
from ....ui.focus import Node
from ....ui.geometry import Box, around, columns
from ....ui.pointing import Pointing
from ....ui.press_guard import Breather
from ...kit import figures
from ...kit.next_prize import PrizeStrips
from ...kit.prizes import draw_trophy
from ...kit.screen import Celebration, Dialog
from ...kit.shell import Shell
from ...kit.stars import draw_star

_STAR_SECONDS = 0.45
_MERIT_ICONS = {"solved": "check", "without_hint": "hint", "first_try": "target"}
_MERIT_ICONS |= {"beaten": "dragon", "streak": "streak", "rescue": "heart"}


class StarsDialog(Celebration):
    breather = Breather(0.6)

    def __init__(
        self,
        shell: Shell,
        child: Seat,
        stop: Stop,
        merits: Merits | FightMerits,
        is_last_stop: bool,
        onward: Callable[[], None],
        again: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self._child, self._onward, self._again = child, onward, again
        self._title = (
            "journey.arrived" if is_last_stop else "journey.dragon_beaten" if stop.dragon else "journey.done"
        )
        self._trophy = world_trophy(stop.region) if stop.dragon else ""
        self._merits = sorted(merits._asdict().items(), key=lambda merit: not merit[1])
        self._strips = PrizeStrips(shell, [child])
        self.audio.play("fanfare")
        shell.speak(self.say(self._title))

    @property
    def busy(self) -> bool:
        return self.age < (len(self._merits) + 2) * _STAR_SECONDS

    def first_focus(self, owner: Owner) -> str:
        return "onward"

    def back(self) -> None:
        self._onward()

    def update(self, seconds: float) -> None:
        for number, (_, earned) in enumerate(self._merits, 1):
            if earned and self.age <= number * _STAR_SECONDS < self.age + seconds:
                self.audio.play("star")
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        with self.plate(canvas, box):
            face = around((box.centerx, box.y + 108), 168)
            if self._trophy:
                face, trophy = face.move(-92, 0), face.move(92, 0)
                canvas.sprite("pieces/rays", around(trophy.center, 210), tint=theme.GOLD)
                draw_trophy(canvas, self._trophy, trophy)
            figures.animal(canvas, self._child.figure, face, "cheer")
            canvas.text(self.say(self._title), Box(box.x + 24, box.y + 192, 502, 70), 52)
            for number, column in enumerate(columns(Box(box.x + 20, box.y + 256, 510, 220), 3, 6)):
                self._draw_merit(canvas, number, column)
            self._strips.draw(canvas, self._child, around((box.centerx, box.y + 534), 380, 68), self.age)
            again, onward = columns(Box(box.x + 24, box.y + 588, 502, 88), 2, 18)
            widgets.button(
                canvas, Node("again", again, self.say("journey.again"), self._again), "again", size=34
            )
            node = Node("onward", onward, self.say("journey.onward"), self._onward)
            widgets.button(canvas, node, "next", theme.GREEN, 40)
        effects.confetti(canvas, self.age)

    def pointings(self) -> Sequence[Pointing]:
        return self._strips.pointings(self.age) or super().pointings()

    def _draw_merit(self, canvas: Canvas, index: int, column: Box) -> None:
        (name, earned), centre = self._merits[index], (column.centerx, column.y + 74)
        start = (index + 1) * _STAR_SECONDS
        shown = 1 if canvas.look.calm else phase(self.age, start, start + _STAR_SECONDS)
        if not earned or shown < 1:
            draw_star(canvas, centre, 130, earned=False)
        if earned:
            with canvas.moved(centre, overshoot(shown)):
                draw_star(canvas, centre, 150)
            effects.burst(canvas, centre, shown, 130)
        ink = theme.INK if earned else theme.MUTED
        icon = around((column.centerx, column.y + 168), 38)
        canvas.icon(_MERIT_ICONS[name], icon, ink)
        if name == "without_hint":
            canvas.path([icon.bottomleft, icon.topright], theme.CREAM, 9)
            canvas.path([icon.bottomleft, icon.topright], ink, 4)
        label = Box(column.x, column.y + 192, column.width, 30)
        canvas.text(self.say(f"journey.merit.{name}"), label, 22, ink, "body")


class RewardDialog(Dialog):
    breather = Breather(0.6)

    def __init__(
        self,
        shell: Shell,
        child: Seat,
        item: str,
        dress: Callable[[Seat], None],
        then: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self._dressed, self._dress, self._then = wearing(child, item), dress, then
        self._title = "journey.new_hat" if item in HATS else "journey.new_animal"
        self.audio.play("bonus")
        shell.speak(self.say(self._title))

    def first_focus(self, owner: Owner) -> str:
        return "wear"

    def back(self) -> None:
        self._then()

    def draw(self, canvas: Canvas) -> None:
        box = around(theme.STAGE.center, 720, 580)
        with self.plate(canvas, box, self.say(self._title)):
            stage = around((box.centerx, box.y + 266), 640, 350)
            canvas.slab(stage, theme.PURPLE, 28)
            canvas.sprite("pieces/rays", around(stage.center, 350), tint=theme.GOLD)
            figures.animal(canvas, self._dressed.figure, around(stage.center, 240).move(0, 24), "cheer")
            effects.burst(canvas, stage.center, phase(self.age, 0.2, 1.2), 220)
            later, wear = columns(Box(stage.x, box.y + 460, stage.width, 88), 2, 24)
            widgets.button(
                canvas, Node("later", later, self.say("journey.later"), self._then), "next", size=34
            )
            widgets.button(
                canvas, Node("wear", wear, self.say("journey.wear"), self._wear), "check", theme.GREEN, 34
            )

    def _wear(self) -> None:
        self._dress(self._dressed)
        self._then()
