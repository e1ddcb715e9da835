"""The self-test's visit to the journey."""

from collections.abc import Callable

from ..journey.stay import Stay, advise
from ..scenes.journey.host import StopHost
from ..scenes.journey.map_scene import MapScene
from ..scenes.journey.stars import StarsDialog
from ..scenes.journey.tries import Praise
from ..scenes.table.scene import TableScene
from .driver import Driver, Hand
from .playing import await_person, perform


def stay_at(table: TableScene[object]) -> Stay:
    assert isinstance(table.host, StopHost)
    return table.host.stay


def solve_puzzles(driver: Driver, hand: Hand, before_last_press: Callable[[], None] = lambda: None) -> None:
    """Plays a stop's puzzles without a slip, up to its stars."""
    while table := await_person(driver):
        puzzle = stay_at(table).puzzle
        assert puzzle is not None
        perform(driver, hand, advise(puzzle, table.state).action, before_last_press)
        if not await_person(driver):
            driver.wait_until(lambda: not isinstance(driver.scene, Praise))
    driver.expect(StarsDialog)


def _journey(driver: Driver) -> None:
    for node in ("journey", "guest"):
        driver.mouse.press(node)
    driver.expect(MapScene)
    driver.mouse.press("play")
    solve_puzzles(driver, driver.mouse, lambda: driver.photograph("puzzle"))
    driver.mouse.press("onward")
    if not isinstance(driver.scene, MapScene):
        driver.mouse.press("wear")
    driver.wait_until(lambda: not driver.scene.busy)
    driver.photograph("journey")


VISITS: dict[str, Callable[[Driver], None]] = {"journey": _journey}
