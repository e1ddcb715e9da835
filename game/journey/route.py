"""The stops in the order of travel, and the world they lie in."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..level_files import Level
from ..level_files.journey import World
from .goals import Goal, Idea
from .puzzles import Puzzle


@dataclass(frozen=True, eq=False)
class Stop:
    """`region` is the id of the region's arena. `line` tells the goal, by language.

    `rival` is the opponent's animal, `level` its strength, and `map` a board other than the arena's own.
    """

    id: str
    region: str
    game: str
    goal: Goal
    ideas: tuple[Idea, ...]
    line: Mapping[str, str]
    rival: str
    level: int
    map: Level | None
    puzzles: tuple[Puzzle, ...]


@dataclass(frozen=True)
class Route:
    stops: tuple[Stop, ...]
    world: World

    @property
    def regions(self) -> list[str]:
        return list(dict.fromkeys(stop.region for stop in self.stops))

    def stops_in(self, region: str) -> list[Stop]:
        return [stop for stop in self.stops if stop.region == region]

    def find(self, stop_id: str) -> Stop | None:
        return next((stop for stop in self.stops if stop.id == stop_id), None)

    def beside(self, stop: Stop, step: int) -> Stop | None:
        index = self.stops.index(stop) + step
        return self.stops[index] if 0 <= index < len(self.stops) else None
