"""The optional bar that shows who is ahead."""

from collections.abc import Sequence

from ....play.game import Game
from ....play.searches import chance
from ....play.thinker import Search, Thinker
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.geometry import Box, around
from ...kit import figures
from ...table.position_job import PositionJob


class ChanceBar:
    def __init__(self, game: Game, thinker: Thinker, colours: Sequence[str]) -> None:
        self._game, self._colours = game, colours
        self._job: PositionJob[float | None] = PositionJob(game.match, thinker)
        self._target = self._shown = 0.5

    def update(self, seconds: float, caught_up: bool) -> None:
        """Waits until the picture has `caught_up`, or it would give the next roll away."""
        match = self._game.match
        if not self._job.asked and not match.state.to_arrange:
            self._job.ask(Search(chance, match.rules, match.state))
        if caught_up and self._job.answer is not None:
            self._target = self._job.answer
        self._shown += (self._target - self._shown) * min(1, seconds * 8)

    def draw(self, canvas: Canvas, box: Box) -> None:
        share = self._target if canvas.look.calm else round(self._shown, 2)
        canvas.slab(box, theme.PURPLE, 22)
        bar = Box(box.x + 14, box.bottom - 30, box.width - 28, 18)
        canvas.slab(bar, self._colours[1], 9)
        canvas.slab(Box(bar.x, bar.y, max(18, bar.width * share), bar.height), self._colours[0], 9)
        canvas.slab(
            around((bar.x + max(9, min(bar.width - 9, bar.width * share)), bar.centery), 18, 26),
            theme.WHITE,
            6,
        )
        percent = round(100 * self._target)
        for seat, x, value in ((0, box.x + 32, percent), (1, box.right - 32, 100 - percent)):
            if box.width < 2 * box.height:
                canvas.text(str(value), around((x, box.y + 16), 40, 24), 20, theme.CREAM)
                continue
            figures.animal(canvas, self._game.setup.seats[seat].figure, around((x, box.y + 26), 40))
            canvas.text(
                f"{value} %", around((x + (56 if seat == 0 else -56), box.y + 27), 70, 30), 24, theme.CREAM
            )
