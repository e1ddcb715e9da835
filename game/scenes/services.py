"""Everything that the app provides. Only the router and the modes' flows see it; they hand out its parts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from ..input.reader import InputReader
from ..input.seating import Seating
from ..platform.system import System
from ..play.game import Game
from ..play.seats import Seat
from ..play.setup import Setup
from ..play.thinker import Thinker
from ..storage.autosave import Autosave
from ..storage.store import Store
from .kit.screen import Screen
from .kit.shell import Shell

if TYPE_CHECKING:
    from ..learning import Attempt
    from ..level_files import Scenery
    from .table.mode import TableMode


@dataclass
class Services:
    shell: Shell
    system: System
    store: Store
    input: InputReader
    thinker: Thinker
    new_seed: Callable[[], int]
    apply_settings: Callable[[], None]
    quit: Callable[[], None]
    seating: Seating = field(default_factory=Seating)
    has_warned_adults: bool = False

    @property
    def autosave(self) -> Autosave:
        return Autosave(self.store, self.new_seed)

    def change_settings(self, **changes: Any) -> None:
        self.store.settings.save(replace(self.store.settings.content, **changes))
        self.store.language = changes.get("language") or self.store.language
        self.apply_settings()

    def with_assigned_board(self, setup: Setup) -> Setup:
        """On a board of the times tables that its children have been set, unless one was chosen."""
        children = (self.store.player(seat) for seat in setup.seats if seat.profile)
        tables = {table for child in children for table in child.assigned_tables}
        if setup.board or not tables:
            return setup
        from ..boards.for_tables import board_for_tables

        return replace(setup, board=board_for_tables(setup.game, tables, Random(self.new_seed())))

    def recorder(self, seat: Seat) -> Callable[[Attempt], None]:
        return lambda attempt: self.store.player(seat).record(attempt)

    def table(self, game: Game, mode: TableMode, scenery: Scenery | None = None) -> Screen:
        """The match screen for any game, not yet shown."""
        from .games import screens_of
        from .table.tools import TableTools

        tools = TableTools(self.thinker, self.seating, self.input.rumble, self.recorder)
        scenery = scenery or scenery_for(game.setup)
        return screens_of(game.setup.game).table(self.shell, tools, game, mode, scenery)


def scenery_for(setup: Setup) -> Scenery:
    """A board's own scenery, as long as its file still holds that board."""
    from ..level_files import LevelError, builtin_level, read_level

    builtin = builtin_level(setup.game).scenery
    try:
        level = read_level(Path(setup.board_file)) if setup.board_file else None
    except LevelError:
        level = None
    if level and (level.game, level.board) == (setup.game, setup.board):
        return level.scenery
    return builtin.fitted_to(setup.board.whole).without_fields(setup.board.holes) if setup.board else builtin
