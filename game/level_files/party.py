"""The maps of Rush, Dragon and Race. docs/party.md has their format."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..resources import LEVELS
from ..rules.dragon.breath import BREEDS, CASTLE
from ..rules.party import Playfield
from ..rules.party_games import DRAGON, PARTY_GAMES, RACE, RUSH
from ..rules.race import Track
from .errors import LevelError
from .level import game_of, opened_map, scenery_around
from .playfields import playfield
from .scenery import Scenery
from .tracks import Stretch, gates_of, lanes_of, stretches_of, track_of

LAYOUTS = {RUSH: ("rush", "rush-lagoon"), DRAGON: ("dragon", "dragon-lair"), RACE: ("race", "race-wide")}
"""Each game's built-in maps, the plainest first."""
LAIRS = {breed: f"journey/dragons/{breed}" for breed in BREEDS if breed != CASTLE}
"""The maps of the journey's dragons, which no party is dealt."""
GAME_OF_LAYOUT = {
    **{layout: game for game, layouts in LAYOUTS.items() for layout in layouts},
    **dict.fromkeys(LAIRS.values(), DRAGON),
}


@dataclass(frozen=True)
class BoardLevel:
    game: str
    field: Playfield
    scenery: Scenery
    breed: str = CASTLE


@dataclass(frozen=True)
class TrackLevel:
    """`scenery` is one lap, which is the whole map. `lanes` gives each lane's rows in it, `gates` columns."""

    game: str
    track: Track
    scenery: Scenery
    lanes: tuple[range, ...]
    gates: tuple[int, ...]
    stretches: tuple[Stretch, ...]

    def column_of(self, gate: int) -> int:
        """Counted on through the laps, as the gate is."""
        laps, index = divmod(gate, len(self.gates))
        return laps * self.scenery.width + self.gates[index]


@cache
def builtin_layout(name: str) -> BoardLevel | TrackLevel:
    return read_party_level(LEVELS / f"{name}.tmx")


def is_party_map(path: Path) -> bool:
    """Raises `LevelError` if it is no map of any game."""
    with opened_map(path) as (_, tiled):
        return game_of(tiled) in PARTY_GAMES


def read_party_level(path: Path) -> BoardLevel | TrackLevel:
    """Raises `LevelError`."""
    with opened_map(path) as (source, tiled):
        game, marks, whole = game_of(tiled), list(tiled.marks()), tiled.area
        if game not in PARTY_GAMES:
            raise LevelError("no_party_map")
        if game != RACE:
            field, area = playfield(marks, whole, has_dragon=game == DRAGON)
            if (breed := tiled.property("breed") or CASTLE) not in BREEDS:
                raise LevelError("unknown_breed", breeds=", ".join(BREEDS))
            return BoardLevel(game, field, scenery_around(source, tiled, area, path.parent), breed)
        lanes, gates = lanes_of(marks, whole), gates_of(marks, whole)
        track, stretches = track_of(marks, whole, len(lanes), gates), stretches_of(marks, whole)
        return TrackLevel(
            game, track, scenery_around(source, tiled, whole, path.parent), lanes, gates, stretches
        )
