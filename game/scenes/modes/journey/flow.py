"""Leads one child from the map to a stop's tables and back."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ....journey.progress import JourneyProgress
from ....journey.rewards import newly_earned
from ....journey.route import Route, Stop
from ....journey.route_files import RouteError, builtin_route
from ....journey.visit import StopVisit
from ....play.seats import Seat
from ....storage.last_played import Played
from ...services import Services, scenery_for
from .map_scene import MapScene
from .near_miss import NearMiss
from .stars import RewardDialog, StarsDialog
from .table import StopTable
from .tries import Praise, TryAgain


def open_mode(services: Services) -> None:
    if route := _route(services):
        services.shell.go.choose_child(lambda seat: Journey(services, route, seat).show_map())


def carry_on(services: Services, played: Played) -> None:
    if (route := _route(services)) and played.seat:
        journey = Journey(services, route, played.seat)
        if stop := route.find(played.stop):
            journey.visit(stop)
        else:
            journey.show_map()


def _route(services: Services) -> Route | None:
    try:
        return builtin_route()
    except RouteError as error:
        services.shell.manager.notify(str(error))
        return None


class Journey:
    def __init__(self, services: Services, route: Route, seat: Seat) -> None:
        self._services = services
        self._saved = services.store.player(seat).journey
        self.route = route
        self.seat = services.store.dressed(seat)

    @property
    def progress(self) -> JourneyProgress:
        return self._saved.content

    @property
    def courses_met(self) -> tuple[str, ...]:
        return self._services.store.who.introduced(self.seat)

    def dress(self, seat: Seat) -> None:
        self.seat = seat
        self._services.store.save_outfit(seat)

    def show_map(self, coming_from: Stop | None = None) -> None:
        self._services.shell.manager.show(MapScene(self._services.shell, self, coming_from))

    def fly_to(self, region: str) -> None:
        self._wait_at(self.progress.next_in(self.route, region))
        self.show_map()

    def learn(self, stop: Stop) -> None:
        self._wait_at(stop)
        self._services.shell.go.tutorial(stop.game, self.show_map, self.show_map, self.seat)

    def visit(self, stop: Stop) -> None:
        self._wait_at(stop)
        self._show_table(self._services.store.player(self.seat).rounds.visit(stop, self._services.new_seed()))

    def _wait_at(self, stop: Stop) -> None:
        if self.progress.is_open(self.route, stop):
            self._saved.save(replace(self.progress, at=stop.id))

    def _show_table(self, visit: StopVisit) -> None:
        services, stop = self._services, visit.stop
        matches = [visit.game] if stop.goal.is_match else []
        end = partial(services.shell.go.cheer_losers, matches, partial(self._end_try, visit))
        mode = StopTable(services.shell, visit, end, self.show_map)
        table = services.table(visit.game, mode, stop.map.scenery if stop.map else None)
        services.shell.manager.show(table)

    def _end_try(self, visit: StopVisit) -> None:
        services, go_on = self._services, partial(self._show_table, visit)
        puzzle, game, stop = visit.puzzle, visit.game, visit.stop
        if not visit.end_try():
            near_miss = NearMiss.of(puzzle, game, stop.map.scenery if stop.map else scenery_for(game.setup))
            self._saved.save(self.progress.with_miss(visit.stop))
            can_skip = self.progress.may_pass(visit.stop) and self.route.beside(visit.stop, 1)
            skip = partial(self._move_on, visit.stop) if can_skip else None
            services.shell.manager.push(
                TryAgain(services.shell, visit.stop, self.seat, go_on, self.show_map, skip, near_miss)
            )
        elif visit.is_complete:
            self._award_stars(visit)
        else:
            services.shell.manager.push(Praise(services.shell, visit, self.seat, go_on))

    def _award_stars(self, visit: StopVisit) -> None:
        services, stop, before = self._services, visit.stop, self.progress.total
        grounds = services.shell.takings.grounds(self.seat)
        services.store.player(self.seat).rounds.book_visit(visit)
        self._wait_at(self.route.beside(stop, 1) or stop)
        reward = newly_earned(before, self.progress.total)

        def then(action: Callable[[], None]) -> None:
            if reward and not grounds.may_wear(reward):
                services.shell.manager.push(
                    RewardDialog(services.shell, self.seat, reward, self.dress, action)
                )
            else:
                action()

        onward, again = partial(self._move_on, stop), partial(self.visit, stop)
        ends = self.route.beside(stop, 1) is None
        services.shell.manager.push(
            StarsDialog(
                services.shell, self.seat, visit.merits, ends, partial(then, onward), partial(then, again)
            )
        )

    def _move_on(self, stop: Stop) -> None:
        self._wait_at(self.route.beside(stop, 1) or stop)
        self.show_map(coming_from=stop)
