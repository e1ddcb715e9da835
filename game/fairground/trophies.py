"""All that can be won, and not bought."""

from ..catalog import ARENAS, EINSTEIN
from ..rules.party_games import PARTY_GAMES


def world_trophy(region: str) -> str:
    return f"world-{region}"


TROPHY_SHELVES = (
    tuple(map(world_trophy, ARENAS)),
    tuple(f"arena-{arena}" for arena in ARENAS),
    ("tasks", "cup", "blitz", EINSTEIN, *PARTY_GAMES),
)
TROPHIES = tuple(trophy for shelf in TROPHY_SHELVES for trophy in shelf)
