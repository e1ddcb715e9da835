"""The ways to play. Those that the title offers describe themselves here, and have a `flow.open_mode`.

One that can be left unfinished has a `flow.carry_on` too.
"""

from collections.abc import Callable

from msgspec import Struct

from ...storage.store import Store
from ...ui import theme


class GameMode(Struct, frozen=True):
    """`id` names its package and its message `title.ID`. With `keeps_seats`, devices keep their seats."""

    id: str
    icon: str
    colour: str
    keeps_seats: bool = False
    is_offered: Callable[[Store], bool] = lambda store: True


def _cup_is_under_way(store: Store) -> bool:
    return store.cup.content is not None and not store.cup.content.finished


MODES = (
    # The title gives it a larger card of its own, unless an assignment takes that place.
    GameMode("tasks", "tasks", theme.CREAM, is_offered=lambda store: False),
    GameMode("party", "party", theme.LILAC, keeps_seats=True),
    GameMode("journey", "flag", theme.ORANGE),
    GameMode("together", "gamepad", theme.TEAL, keeps_seats=True),
    GameMode("training", "learn", theme.SKY),
    GameMode("blitz", "speed", theme.PINK),
    GameMode("cup", "trophy", theme.GOLD, keeps_seats=True, is_offered=_cup_is_under_way),
)
