"""The hand that comes to a young child who hesitates."""

import pytest

from game.learning import Help
from game.play.party import DRAGON, RACE, RUSH
from game.play.seats import computer
from game.scenes.modes.party.scene import PartyScene
from game.ui.pointing import HESITATION_SECONDS
from tests.support.children import child_of_year
from tests.support.prompts import hand_points_at, hands
from tests.support.staging import field, show_arena, show_einstein

LONG_ENOUGH = HESITATION_SECONDS + 0.3


@pytest.mark.parametrize(("year", "comes"), [(0, True), (1, True), (2, False)])
def test_a_menu_points_at_its_first_focus_for_the_young_only(driver, year, comes):
    child_of_year(driver, year)
    driver.app.go.title()
    driver.wait(HESITATION_SECONDS - 1)
    assert not hands(driver)
    driver.wait(1.3)
    assert hand_points_at(driver, "play") == comes


def test_the_hand_leaves_at_a_press_and_lets_the_game_come_to_rest(driver):
    child_of_year(driver, 0)
    driver.mouse.press("settings")
    driver.wait(LONG_ENOUGH)
    assert hand_points_at(driver, "back")
    driver.mouse.press("rumble")
    assert not hands(driver)
    driver.wait(LONG_ENOUGH + 9)
    assert driver.app.manager.resting and hand_points_at(driver, "back")


def test_it_helps_to_lay_a_sum_but_singles_out_no_result(driver):
    child = child_of_year(driver, 1)
    show_arena(driver, "10", 3, 4, seats=(child, computer(1)))
    for node in ("tile:0", "operation:+", "tile:1"):
        driver.wait(LONG_ENOUGH)
        assert hand_points_at(driver, node)
        driver.mouse.press(node)
    driver.wait(LONG_ENOUGH)
    (hand,) = hands(driver)
    assert not any(node.box.holds(hand) for node in driver.nodes if node.group == "board")
    driver.mouse.press(field(driver, 7))
    assert [attempt.help for attempt in driver.app.store.player(child).attempts()] == [Help.NONE]


def test_after_a_refused_press_it_comes_at_once(driver):
    show_einstein(driver, "..f../...../...../.B.../..... light 2", (child_of_year(driver, 0), computer(1)))
    driver.mouse.press("e5")
    driver.step()
    assert any(hand_points_at(driver, square) for square in ("b3", "c2", "c3"))


def test_in_training_it_leads_a_stuck_child_to_the_coach(driver):
    driver.app.go.train(child_of_year(driver, 0))
    driver.wait(LONG_ENOUGH)
    assert hands(driver) and not hand_points_at(driver, "help")
    driver.wait(12)
    assert hand_points_at(driver, "help")


@pytest.mark.parametrize("game", [RUSH, DRAGON, RACE])
def test_an_answer_that_a_party_game_points_out_is_recorded_as_helped(driver, game):
    child = child_of_year(driver, 0)
    driver.app.go.party_game(game, (child, computer(1)))
    if not isinstance(driver.scene, PartyScene):
        driver.mouse.press("go")
    scene = driver.scene
    driver.wait_until(lambda: scene.is_running)
    driver.wait_until(lambda: hands(driver) or scene.round.now > 11_000)
    assert hands(driver) and not any(one.always for one in scene.pointings())
    driver.wait_until(lambda: any(one.always and one.targets for one in scene.pointings()))
    shown = scene.pointings()[0].targets[0]
    driver.mouse.press(next(node.id for node in driver.nodes if node.box == shown))
    driver.wait_until(lambda: list(driver.app.store.player(child).attempts()))
    (attempt,) = driver.app.store.player(child).attempts()
    assert attempt.right and attempt.help is Help.HINT
