"""Leads one child from the map to a stop's tables and back."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ....fairground.grounds import Grounds
from ....journey.fight import DragonFight, FightMerits, lair_of, setting_for
from ....journey.progress import JourneyProgress
from ....journey.rewards import STARS_NEEDED, is_earned
from ....journey.route import Route, Stop
from ....journey.route_files import RouteError, builtin_route
from ....journey.visit import Merits, StopVisit
from ....play.party import PartyResult
from ....play.seats import Seat
from ....storage.last_played import Played
from ....storage.players import PlayerData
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
        self.year = services.store.player(seat).year

    @property
    def _player(self) -> PlayerData:
        return self._services.store.player(self.seat)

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
        # The fairground opens over a stop's result, and a hat may have been bought there.
        self.seat = self._services.store.dressed(self.seat)
        self._services.shell.manager.show(MapScene(self._services.shell, self, coming_from))

    def fly_to(self, region: str) -> None:
        self._wait_at(self.progress.next_in(self.route, region))
        self.show_map()

    def learn(self, stop: Stop) -> None:
        self._wait_at(stop)
        self._services.shell.go.tutorial(stop.game, self.show_map, self.show_map, self.seat)

    def visit(self, stop: Stop) -> None:
        self._wait_at(stop)
        if stop.dragon:
            self._fight(stop)
        else:
            self._show_table(self._player.rounds.visit(stop, self._services.new_seed()))

    def _wait_at(self, stop: Stop) -> None:
        if self.progress.is_open(self.route, stop, self.year):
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
            self._saved.save(self.progress.with_miss(stop))
            self._offer_another_try(stop, go_on, near_miss)
        elif visit.is_complete:
            before = self._player.fairground.content
            self._player.rounds.book_visit(visit)
            self._celebrate(stop, visit.merits, before)
        else:
            services.shell.manager.push(Praise(services.shell, visit, self.seat, go_on))

    def _fight(self, stop: Stop) -> None:
        fights, before = self._player.fights, self._player.fairground.content

        def done(result: PartyResult) -> None:
            if (merits := FightMerits.of(result)).beaten:
                self._celebrate(stop, merits, before)
            else:
                self._offer_another_try(stop, partial(self._fight, stop))

        setting, save = setting_for(stop, self.progress), partial(fights.save, stop)
        self._services.shell.go.dragon_fight(
            DragonFight(self.seat, lair_of(stop), setting, fights.at(stop), save, done, self.show_map)
        )

    def _offer_another_try(
        self, stop: Stop, again: Callable[[], None], near_miss: NearMiss | None = None
    ) -> None:
        shell, following = self._services.shell, self.route.beside(stop, 1)
        can_skip = following and (stop.dragon or self.progress.may_pass(stop))
        skip = partial(self._move_on, stop) if can_skip else None
        shell.manager.push(TryAgain(shell, stop, self.seat, again, self.show_map, skip, near_miss))

    def _celebrate(self, stop: Stop, merits: Merits | FightMerits, before: Grounds) -> None:
        """`before` is what the child owned before these stars."""
        shell, following = self._services.shell, self.route.beside(stop, 1)
        self._wait_at(following or stop)
        opened = (item for item in STARS_NEEDED if is_earned(item, self.progress.total))
        reward = next((item for item in opened if not before.may_wear(item)), None)

        def then(action: Callable[[], None]) -> None:
            if reward:
                shell.manager.push(RewardDialog(shell, self.seat, reward, self.dress, action))
            else:
                action()

        onward, again = partial(then, partial(self._move_on, stop)), partial(then, partial(self.visit, stop))
        shell.manager.push(StarsDialog(shell, self.seat, stop, merits, following is None, onward, again))

    def _move_on(self, stop: Stop) -> None:
        self._wait_at(self.route.beside(stop, 1) or stop)
        self.show_map(coming_from=stop)
