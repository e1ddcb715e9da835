"""What a table is there for. The same screens serve games, lessons, retries and the demonstration."""

from collections.abc import Callable
from typing import Any

from ...ai.protocol import Advice
from ...input.intents import Intent
from ...learning import Mode
from ...play.game import Game
from ...play.searches import advise
from ...play.seats import Seat
from ...play.thinker import Job, Search
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Box
from .half import Half


class TableMode:
    """Runs an ordinary game. With `has_banner`, the table leaves room for `draw_banner`.

    A table with a `half` shares the screen, and the pause, with another. One with a `listener` speaks
    that child's language, though they are not seated as themselves.
    """

    offers_help = True
    has_banner = False
    has_controls = True
    learning_mode = Mode.ARENA
    half: Half | None = None
    listener: Seat | None = None

    def __init__(self, on_done: Callable[[], None], on_leave: Callable[[], None]) -> None:
        self.on_done = on_done
        self.on_leave = on_leave

    def company(self, game: Game) -> tuple[Seat, ...]:
        """Everyone on the screen."""
        return self.half.company if self.half else game.setup.seats

    def is_done(self, game: Game) -> bool:
        """Once this holds, nobody moves, and `on_done` follows the last animation."""
        return game.match.outcome is not None

    def computer_action(self, game: Game) -> Any | None:
        """None leaves the choice to the computer's level."""
        return None

    def advice_job(self, game: Game) -> Job[Advice[Any]]:
        """Works out a hint for the present position."""
        return Search(advise, game.match.rules, game.match.state)

    def filter(self, intent: Intent, node: Node | None) -> bool:
        """False swallows the intent."""
        return True

    def pressed(self, node: Node) -> None:
        pass

    def waiting(self) -> None:
        """Called for as long as the table waits for a person."""

    def node_to_press(self) -> str | None:
        """If there is one, the hand points at it and no other is accepted."""
        return None

    def banner_line(self) -> str:
        """What the banner says, to be read aloud."""
        return ""

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        pass

    def draw_instead_of_controls(self, canvas: Canvas, box: Box) -> None:
        pass
