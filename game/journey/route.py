"""The stops in the order of travel, and the world they lie in."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..i18n import Translator
from ..i18n.languages import ENGLISH
from ..level_files import Level
from ..level_files.journey import World
from .goals import Goal, Idea
from .puzzles import Puzzle

_YEAR_UNLESS_KNOWN = 1


@dataclass(frozen=True, eq=False)
class Stop:
    """`region` is the id of the region's arena. `line` tells the goal by language, if no message does.

    `rival` is the opponent's animal, `level` its strength, and `map` a board other than the arena's own.
    `dragon` is the breed that is fought here, if any.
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
    dragon: str = ""

    def goal_in_words(self, say: Translator) -> str:
        if self.line:
            return self.line.get(say.language) or self.line.get(ENGLISH) or next(iter(self.line.values()))
        return say(f"stop.{self.id}")


@dataclass(frozen=True)
class Route:
    """`years` has the school year for which a region is the start."""

    stops: tuple[Stop, ...]
    world: World
    years: Mapping[str, int]

    @property
    def regions(self) -> list[str]:
        return list(dict.fromkeys(stop.region for stop in self.stops))

    def start_for(self, year: int | None) -> str:
        year = _YEAR_UNLESS_KNOWN if year is None else year
        return next(
            (one for one in self.regions[::-1] if self.years.get(one, year + 1) <= year), self.regions[0]
        )

    def way_to_dragon(self, region: str) -> list[Stop]:
        """It ends with his stop, and is empty if the region has none."""
        stops = self.stops_in(region)
        return next((stops[: index + 1] for index, stop in enumerate(stops) if stop.dragon), [])

    def stops_in(self, region: str) -> list[Stop]:
        return [stop for stop in self.stops if stop.region == region]

    def find(self, stop_id: str) -> Stop | None:
        return next((stop for stop in self.stops if stop.id == stop_id), None)

    def beside(self, stop: Stop, step: int) -> Stop | None:
        index = self.stops.index(stop) + step
        return self.stops[index] if 0 <= index < len(self.stops) else None
