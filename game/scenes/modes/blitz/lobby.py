"""Choosing an arena, beside its high scores."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ....catalog import PUBLISHED_ARENAS
from ....input.intents import Owner
from ....play.seats import Seat
from ....storage.high_scores import HighScores
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, columns
from ...kit import figures
from ...kit.screen import Screen
from ...kit.shell import Shell
from . import symbols
from .legend import draw_legend
from .score_table import draw_score_table

_ARENAS_BOX = Box(24, 96, 1232, 104)
_LEGEND_BOX = Box(24, 214, 344, 468)
_TABLES_BOX = Box(382, 214, 874, 364)


class BlitzLobby(Screen):
    """`start` gets the arena and, for the daily round, the day. `resume` is given if a round was left."""

    def __init__(
        self,
        shell: Shell,
        seat: Seat,
        scores: HighScores,
        arena: str,
        start: Callable[[str, date | None], None],
        resume: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(shell, [seat])
        self._seat, self._scores, self._start = seat, scores, start
        self._resume = resume
        self.arena = arena

    def first_focus(self, owner: Owner) -> str:
        return "continue" if self._resume else "start"

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("blitz.title"))
        for x in (548, 732):
            symbols.bolt(canvas, (x, 46), 56)
        for arena, box in zip(PUBLISHED_ARENAS, columns(_ARENAS_BOX, len(PUBLISHED_ARENAS), 14), strict=True):
            self._draw_arena(canvas, arena, box)
        self._draw_player(canvas)
        if self._resume:
            node = Node(
                "continue", Box(956, 12, 300, 74), self.say("title.continue"), self._resume, radius=26
            )
            widgets.button(canvas, node, "next", theme.GOLD, 34)
        for day, box in zip((None, date.today()), columns(_TABLES_BOX, 2, 14), strict=True):
            table = self._scores.table(self.arena, day)
            own = next((score for score in table if score.is_by(self._seat)), None)
            draw_score_table(canvas, self.shell, box, table, day, own)
            name, place = "daily" if day else "start", Box(box.x, box.bottom + 12, box.width, 92)
            start = partial(self._start, self.arena, day)
            node = Node(name, place, self.say(f"blitz.{name}"), start, group="start", radius=26)
            widgets.button(canvas, node, "play", theme.TEAL if day else theme.GREEN, 42 if day else 52)

    def _draw_arena(self, canvas: Canvas, arena: str, box: Box) -> None:
        chosen, label = arena == self.arena, self.say(f"game.{arena}")
        colour = theme.CREAM if chosen else theme.VIOLET
        with canvas.pressable(
            Node(f"game:{arena}", box, label, partial(self._choose, arena), group="games", radius=26)
        ):
            canvas.slab(box, colour, 26, widgets.LIP, edge=theme.GOLD if chosen else None)
            figures.emblem(canvas, arena, around((box.x + 52, box.y + 49), 82))
            canvas.text(label, Box(box.x + 96, box.y + 26, box.width - 110, 46), 34, theme.text_on(colour))
            if chosen:
                widgets.tick(canvas, (box.right - 12, box.top + 10), 38)

    def _draw_player(self, canvas: Canvas) -> None:
        box = _LEGEND_BOX
        widgets.panel(canvas, box)
        figures.animal(canvas, self._seat.figure, around((box.x + 68, box.y + 66), 100))
        canvas.text(self.shell.name_of(self._seat), Box(box.x + 126, box.y + 36, 200, 60), 38, align="left")
        draw_legend(canvas, self.say, Box(box.x + 20, box.y + 130, box.width - 40, 322), self._seat.figure)

    def _choose(self, arena: str) -> None:
        self.arena = arena
