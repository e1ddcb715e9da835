"""What the screens need to know about a board game."""

from collections.abc import Sequence
from typing import Any, Protocol

from ...i18n import Translator
from ...level_files import Scenery
from ...play.game import Game
from ...play.review import Review
from ...ui.canvas import Canvas
from ...ui.geometry import Box, Spot
from ..kit.screen import Screen
from ..kit.shell import Shell
from ..table.lesson import Lesson
from ..table.mode import TableMode
from ..table.tools import TableTools


class ReviewView(Protocol):
    """Draws the decision with this `index` in a review."""

    def draw_position(self, canvas: Canvas, index: int, colour: str, better: Any | None) -> None:
        """The board with the move that was played in `colour`, and the `better` one."""

    def draw_spotlight(self, canvas: Canvas, box: Box, index: int) -> None:
        """The board alone, with the move that was played lit up."""

    def picture(self, index: int, action: Any) -> str:
        """What this action does there, in picture words."""

    def draw_details(self, canvas: Canvas, say: Translator, box: Box, index: int) -> None: ...

    def draw_badge(self, canvas: Canvas, centre: Spot, index: int) -> None: ...


class GameScreens(Protocol):
    """The menus load it for every game, so its table and review are imported only when they are asked for."""

    def table(
        self, shell: Shell, tools: TableTools, game: Game, mode: TableMode, scenery: Scenery
    ) -> Screen: ...

    def review(self, review: Review, scenery: Scenery) -> ReviewView: ...

    def lessons(self, course: str) -> Sequence[Lesson]: ...

    def rules(self, say: Translator, game: str) -> list[tuple[str, str]]:
        """Each rule in words and in picture words."""

    def draw_contents(self, canvas: Canvas, say: Translator, game: str, box: Box) -> None:
        """A strip on the game's card that shows what it is played with."""
