"""What a child has done on the journey, and which stops that opens."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

if TYPE_CHECKING:
    # The title reads hats and stars here, and must not load the maps.
    from .route import Route, Stop

MAX_STARS = 3
MISSES_TO_SKIP = 3


class JourneyProgress(Struct, frozen=True):
    """`stars` and `misses` go by stop id and never fall. `at` is the stop where the animal waits."""

    stars: dict[str, Annotated[int, Meta(ge=0, le=MAX_STARS)]] = {}
    misses: dict[str, Annotated[int, Meta(ge=0)]] = {}
    at: str = ""
    animal: str = ""
    hat: str = ""

    @property
    def total(self) -> int:
        return sum(self.stars.values())

    def stars_at(self, stop: "Stop") -> int:
        return self.stars.get(stop.id, 0)

    def with_stars(self, stop: "Stop", stars: int) -> "JourneyProgress":
        return replace(self, stars=self.stars | {stop.id: max(stars, self.stars_at(stop))})

    def with_miss(self, stop: "Stop") -> "JourneyProgress":
        return replace(self, misses=self.misses | {stop.id: self.misses.get(stop.id, 0) + 1})

    def may_pass(self, stop: "Stop") -> bool:
        return self.stars_at(stop) > 0 or self.misses.get(stop.id, 0) >= MISSES_TO_SKIP

    def is_open(self, route: "Route", stop: "Stop", year: int | None = None) -> bool:
        """Each region's first stop always is, and all before the start for the child's `year`."""
        before, regions = route.beside(stop, -1), route.regions
        if before is None or before.region != stop.region or self.may_pass(before) or self.may_pass(stop):
            return True
        if regions.index(stop.region) < regions.index(route.start_for(year)):
            return True
        # A fight runs against the clock, which is not for every child, so a dragon bars nobody's way.
        return bool(before.dragon) and self.is_open(route, before, year)

    def next_in(self, route: "Route", region: str) -> "Stop":
        stops = route.stops_in(region)
        return next((stop for stop in stops if not self.may_pass(stop)), stops[0])

    def place(self, route: "Route", year: int | None = None) -> "Stop":
        stop = route.find(self.at)
        return (
            stop if stop and self.is_open(route, stop, year) else self.next_in(route, route.start_for(year))
        )
