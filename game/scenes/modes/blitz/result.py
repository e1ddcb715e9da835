"""After a round: the score, its place in the table, and what next."""

from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass

from ....input.intents import Owner
from ....level_files import builtin_level
from ....rules.blitz import BlitzState
from ....storage.high_scores import Score
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import bounce, ease_out, phase
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row, columns
from ....ui.pointing import Pointing
from ....ui.press_guard import Breather
from ....ui.scenery import draw_backdrop
from ...kit import figures
from ...kit.next_prize import PrizeStrips
from ...kit.screen import Screen
from ...kit.shell import Shell
from .score_table import draw_score_table

_ROUND_BOX = Box(110, 112, 520, 392)
_TABLE_BOX = Box(650, 112, 520, 460)
_COUNT_SECONDS, _COUNT_STEPS = 0.9, 14


@dataclass(frozen=True)
class RoundSummary:
    """`table` already holds the score, if it was good enough. `best_before` is the player's own."""

    score: Score
    state: BlitzState
    table: Sequence[Score]
    best_before: int

    @property
    def is_record(self) -> bool:
        return self.score.points > self.best_before

    @property
    def headline(self) -> str:
        if not self.is_record:
            return "well_played" if self.score.points else "try_again"
        if self.table[0] is self.score:
            return "best_today" if self.score.day else "record"
        return "own_best_today" if self.score.day else "own_record"


class BlitzResult(Screen):
    """`missed` holds the sums that wait for the coach. It empties when they have been practised."""

    breather = Breather(0.6)

    def __init__(
        self,
        shell: Shell,
        summary: RoundSummary,
        missed: Sized,
        again: Callable[[], None],
        practise: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(shell, [summary.score.seat])
        self.summary, self._missed = summary, missed
        self._again, self._practise, self._leave = again, practise, leave
        self._strips = PrizeStrips(shell, [summary.score.seat])
        self.audio.play("fanfare" if summary.is_record else "finish")
        shell.speak(self.say(f"blitz.ending.{summary.headline}"))

    @property
    def busy(self) -> bool:
        return self.age < 1.5

    def first_focus(self, owner: Owner) -> str:
        return "again"

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        summary, score = self.summary, self.summary.score
        draw_backdrop(canvas, builtin_level(score.arena).scenery.backdrop, dimmed=True)
        widgets.heading(canvas, self.say(f"blitz.ending.{summary.headline}"), Box(140, 14, 1000, 84), 68)
        self._draw_round(canvas, 2.0 if canvas.look.calm else self.age)
        draw_score_table(canvas, self.shell, _TABLE_BOX, summary.table, score.day, score)
        figures.emblem(canvas, score.arena, around((_TABLE_BOX.right - 52, _TABLE_BOX.y + 40), 60))
        self._strips.draw(canvas, score.seat, Box(190, 516, 360, 62), self.age)
        self._draw_buttons(canvas)
        self.draw_prompts(canvas)
        if summary.is_record:
            effects.confetti(canvas, self.age)

    def pointings(self) -> Sequence[Pointing]:
        return self._strips.pointings(self.age) or super().pointings()

    def _draw_buttons(self, canvas: Canvas) -> None:
        buttons = [("again", "again", theme.GREEN, self._again), ("menu", "home", theme.VIOLET, self._leave)]
        if self._missed:
            buttons.insert(1, ("practise", "learn", theme.SKY, self._practise))
        places = centred_row(Box(40, 590, 1200, 92), len(buttons), 340, 20)
        for (name, icon, colour, action), box in zip(buttons, places, strict=True):
            widgets.button(
                canvas, Node(name, box, self.say(f"blitz.{name}"), action, radius=26), icon, colour, 38
            )
        if self._missed:
            widgets.count_badge(
                canvas, (places[1].right - 16, places[1].top + 10), str(len(self._missed)), 44
            )

    def _draw_round(self, canvas: Canvas, age: float) -> None:
        box, score, is_record = _ROUND_BOX, self.summary.score, self.summary.is_record
        widgets.panel(canvas, box, theme.PURPLE, edge=theme.GOLD if is_record else theme.VIOLET)
        face = around((box.centerx, box.y + 128), 132)
        if is_record:
            canvas.sprite("pieces/rays", around(face.center, 240), tint=theme.GOLD)
        figures.animal(canvas, score.seat.figure, face, "cheer" if score.points else "idle")
        if is_record:
            fall = phase(age, 0.6, 1.3)
            with canvas.moved(by=(0, -120 * bounce(fall)), alpha=phase(fall, 0, 0.2)):
                canvas.sprite(
                    "pieces/crown", around((face.centerx, face.top - 14 - 10 * abs(canvas.wave(7))), 64)
                )
        counted = ease_out(round(phase(age, 0, _COUNT_SECONDS) * _COUNT_STEPS) / _COUNT_STEPS)
        canvas.text(
            str(round(score.points * counted)), Box(box.x, box.y + 190, box.width, 94), 92, theme.GOLD
        )
        self._draw_tallies(canvas, Box(box.x + 20, box.y + 286, box.width - 40, 88))

    def _draw_tallies(self, canvas: Canvas, box: Box) -> None:
        state = self.summary.state
        tallies = (
            ("fields", "target", state.fields),
            ("rows", "flag", state.rows),
            ("streak", "check", state.longest_streak),
        )
        for (name, icon, count), place in zip(tallies, columns(box, len(tallies), 10), strict=True):
            canvas.slab(place, theme.NIGHT, 18)
            canvas.icon(icon, around((place.centerx - 34, place.y + 31), 34), theme.LILAC)
            canvas.text(
                str(count), Box(place.centerx - 8, place.y + 8, 74, 46), 42, theme.CREAM, align="left"
            )
            label = self.say(f"blitz.tally.{name}", count=count)
            canvas.text(label, Box(place.x + 6, place.y + 54, place.width - 12, 28), 20, theme.LILAC, "body")
