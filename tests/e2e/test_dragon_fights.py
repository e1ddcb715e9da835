"""The journey's dragons, fought through real input."""

import json
import shutil
from pathlib import Path

from game.fairground.tickets import FOR_A_STAR
from game.journey.progress import JourneyProgress
from game.journey.route_files import builtin_route
from game.scenes.modes.journey.stars import StarsDialog
from game.scenes.modes.journey.tries import TryAgain
from game.scenes.modes.party.scene import PartyScene
from game.self_test.party import answer, await_round
from game.storage.fights import FIGHTS_FILE
from tests.support.children import child_of_year
from tests.support.layout import assert_well_laid_out
from tests.support.staging import press_all

ROUTE = builtin_route()
SAMPLE = Path(__file__).parents[1] / "data" / "formats" / "dragon-fights-1.json"


def meet(driver, stop_id, year):
    player = driver.app.store.player(child_of_year(driver, year))
    way = ROUTE.way_to_dragon(ROUTE.find(stop_id).region)[:-1]
    player.journey.save(JourneyProgress({stop.id: 1 for stop in way}, at=stop_id))
    press_all(driver.mouse, "journey play go")
    return player, await_round(driver).round


def await_the_end(driver):
    driver.wait_until(lambda: not isinstance(driver.scene, PartyScene), step=5)
    driver.settle()
    assert_well_laid_out(driver)


def test_a_beaten_dragon_leaves_stars_tickets_and_a_trophy(driver):
    player, played = meet(driver, "beach-dragon", 0)
    while not played.is_over:
        driver.step(2)
        answer(driver, driver.keyboard, 0)
    await_the_end(driver)
    driver.expect(StarsDialog)
    stars, grounds = player.journey.content.stars["beach-dragon"], player.fairground.content
    assert stars >= 2 and grounds.tickets > stars * FOR_A_STAR and "world-6" in grounds.new_trophies
    driver.mouse.press("onward")
    assert driver.scene.chosen is ROUTE.stops_in("10")[0]
    assert driver.app.store.to_continue() is None


def test_a_lost_fight_shows_the_next_prize_and_bars_nobodys_way(driver):
    player, _ = meet(driver, "harbour-dragon", 2)
    await_the_end(driver)
    driver.expect(TryAgain)
    assert player.journey.content.misses == {"harbour-dragon": 1} and not player.fairground.content.trophies
    press_all(driver.mouse, "prize:fox back skip")
    assert driver.scene.chosen.id == "hill-last"


def test_a_fight_that_was_left_goes_on_after_a_restart(launch, tmp_path):
    driver = launch()
    _, played = meet(driver, "meadow-dragon", 1)
    driver.step(3)
    answer(driver, driver.mouse, 0)
    driver.mouse.press("pause")
    driver = launch()
    driver.mouse.press("continue")
    again = driver.scene.round
    assert again.scores == played.scores and again.scores[0] > 0 and again.plan.layout == played.plan.layout
    (stored,) = tmp_path.rglob(FIGHTS_FILE)
    assert "Ada" not in stored.read_text("utf-8")


def test_the_sample_of_a_fight_goes_on(launch, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLE, tmp_path / "data" / FIGHTS_FILE)
    driver = launch()
    press_all(driver.mouse, "journey guest")
    driver.scene.journey.visit(ROUTE.find(*json.loads(SAMPLE.read_text())["data"]))
    assert driver.scene.round.scores[0] > 0 and not driver.app.store.folder.notices
