"""The self-test's round of Blitz."""

from collections.abc import Callable

from ..play.blitz import BlitzRound
from ..rules.arena import Claim
from ..scenes.kit.arena_board import field_id
from ..scenes.modes.blitz.result import BlitzResult
from ..scenes.modes.blitz.scene import BlitzScene
from .driver import Driver, PlayerHand, Stuck
from .playing import sum_presses

_MOST_FIELDS_FOR_A_ROW = 21


def easy_claim(played: BlitzRound) -> Claim:
    """The two-tile sum that makes the longest line."""
    return played.rules.claims(played.state, most_tiles=2)[0]


def await_round(driver: Driver) -> BlitzScene:
    scene = driver.scene
    driver.expect(BlitzScene)
    assert isinstance(scene, BlitzScene)
    driver.wait_until(lambda: scene.pace.is_running)
    return scene


def take_field(
    driver: Driver, hand: PlayerHand, before_last_press: Callable[[], None] = lambda: None
) -> None:
    scene = await_round(driver)
    claim, fields = easy_claim(scene.round), scene.round.state.fields
    for press in sum_presses(scene.round.rules.variant, scene.rack.tiles, claim.sum):
        hand.press(press)
    before_last_press()
    hand.press(field_id(claim.cell))
    if scene.round.state.fields == fields:
        raise Stuck(f"{claim} was not accepted: {scene.message}")


def run_out_the_clock(driver: Driver) -> None:
    driver.wait_until(lambda: not isinstance(driver.scene, BlitzScene), step=10)
    driver.expect(BlitzResult)


def _blitz(driver: Driver) -> None:
    # A title without children has no face for the guest, and the mode asks instead.
    opening = ("guest", "blitz") if driver.app.store.profiles else ("blitz", "guest")
    for node in (*opening, "game:20", "start"):
        driver.mouse.press(node)
    take_field(driver, driver.keyboard)
    run_out_the_clock(driver)
    driver.keyboard.press("again")
    scene = await_round(driver)
    for number in range(_MOST_FIELDS_FOR_A_ROW):
        take_field(driver, driver.mouse)
        if number == 2:
            driver.wait(0.4)
            driver.photograph("blitz")
        if scene.round.state.rows:
            break
        driver.step(1.5)
    run_out_the_clock(driver)
    driver.wait(1.6)
    driver.photograph("high-scores")


VISITS: dict[str, Callable[[Driver], None]] = {"blitz": _blitz}
