"""The self-test's visit to the journey."""

from collections.abc import Callable
from functools import partial

from ..journey.progress import JourneyProgress
from ..journey.route_files import builtin_route
from ..journey.visit import StopVisit, advise
from ..scenes.modes.journey.map_scene import MapScene
from ..scenes.modes.journey.stars import StarsDialog
from ..scenes.modes.journey.table import StopTable
from ..scenes.modes.journey.tries import Praise
from ..scenes.table.scene import TableScene
from ..storage.journey import SavedJourney
from .driver import Driver, PlayerHand
from .playing import await_person, perform


def visit_at(table: TableScene[object]) -> StopVisit:
    assert isinstance(table.mode, StopTable)
    return table.mode.visit


def solve_puzzles(
    driver: Driver, hand: PlayerHand, before_last_press: Callable[[], None] = lambda: None
) -> None:
    """Plays a stop's puzzles without a slip, up to its stars."""
    while table := await_person(driver):
        puzzle = visit_at(table).puzzle
        assert puzzle is not None
        perform(driver, hand, advise(puzzle, table.state).action, before_last_press)
        if not await_person(driver):
            driver.wait_until(lambda: not isinstance(driver.scene, Praise))
    driver.expect(StarsDialog)


def _photograph_second_puzzle(driver: Driver) -> None:
    if isinstance(driver.scene, TableScene) and visit_at(driver.scene).solved == 1:
        driver.photograph("puzzle")


def _journey(driver: Driver) -> None:
    """Its traveller is made up, and is removed again in case the data folder is a real one."""
    services, stops = driver.app.services, builtin_route().stops_in("10")
    if services.store.profiles.is_full:
        return
    profile = services.store.profiles.create("fox", "Mia")
    try:
        seat, stars = (
            profile.seat,
            {stop.id: count for stop, count in zip(stops, (3, 2), strict=False)},
        )
        SavedJourney(services.store, seat).save(JourneyProgress(stars, at=stops[len(stars)].id, hat="party"))
        services.store.who.choose(seat)
        driver.mouse.press("journey")
        driver.mouse.press("play")
        solve_puzzles(driver, driver.mouse, partial(_photograph_second_puzzle, driver))
        driver.mouse.press("onward")
        driver.expect(MapScene)
        driver.wait_until(lambda: not driver.scene.busy)
        driver.photograph("journey")
    finally:
        services.store.profiles.delete(profile)


VISITS: dict[str, Callable[[Driver], None]] = {"journey": _journey}
