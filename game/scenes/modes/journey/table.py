"""Runs a stop's puzzle or match on the real table."""

from collections.abc import Callable
from typing import Any

from ....ai.protocol import Advice
from ....journey.goals import CHILD
from ....journey.visit import StopVisit, advise
from ....learning import Mode
from ....play.game import Game
from ....play.thinker import Job, Search
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around
from ...kit.shell import Shell
from ...table.mode import TableMode
from .pictures import draw_goal, draw_progress


class StopTable(TableMode):
    learning_mode = Mode.JOURNEY

    def __init__(
        self, shell: Shell, visit: StopVisit, on_done: Callable[[], None], on_leave: Callable[[], None]
    ) -> None:
        super().__init__(on_done, on_leave)
        self.visit = visit
        self.has_banner = visit.puzzle is not None
        self._say = shell.say

    def is_done(self, game: Game) -> bool:
        return game is not self.visit.game or self.visit.try_is_over

    def pressed(self, node: Node) -> None:
        """The bulb counts as a hint even when it is the coach who answers."""
        if node.id == "hint" and node.enabled and not self.visit.game.hints:
            self.visit.game.take_hint(CHILD)

    def banner_line(self) -> str:
        return self.visit.stop.goal_in_words(self._say)

    def advice_job(self, game: Game) -> Job[Advice[Any]]:
        """Leads to the puzzle's goal, where the judge would lead to the strongest play."""
        puzzle = self.visit.puzzle
        return Search(advise, puzzle, game.match.state) if puzzle else super().advice_job(game)

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        stop, tall = self.visit.stop, box.height > box.width
        widgets.panel(canvas, box, edge=theme.GOLD)
        height = 122 if tall else 36
        line = Box(box.x + 14, box.bottom - 20 - height, box.width - 28, height)
        picture = Box(line.x, box.y + 14, line.width, line.y - box.y - 14)
        draw_goal(canvas, self._say, stop, self.visit.game.setup.seats[0], picture, self.visit.solved)
        canvas.text(self.banner_line(), line, 24, face="body")
        dots = around((box.centerx, box.bottom - 5), box.width, 22)
        draw_progress(canvas, dots, self.visit.solved, len(stop.puzzles))
