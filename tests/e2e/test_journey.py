"""The journey, played through real input."""

from functools import partial

import pytest

from game.input.intents import Command
from game.journey import route_files
from game.journey.goals import Goal
from game.journey.progress import JourneyProgress
from game.journey.route_files import builtin_route
from game.learning import Mode
from game.play.seats import Seat
from game.rules.arena import EndTurn
from game.scenes.kit.wardrobe import Wardrobe
from game.scenes.menus.title import TitleScene
from game.scenes.modes.journey.map_scene import MapScene
from game.scenes.modes.journey.stars import RewardDialog, StarsDialog
from game.scenes.modes.journey.tries import Praise, TryAgain
from game.self_test.journey import VISITS, solve_puzzles, visit_at
from game.self_test.playing import await_person, perform, play_to_the_end
from game.storage.journey import SavedJourney
from tests.support.layout import assert_well_laid_out

ROUTE = builtin_route()
MEADOW = ROUTE.stops_in("10")
FIRST = MEADOW[0]
START = ROUTE.stops.index(FIRST)


def rest(driver):
    driver.wait_until(lambda: not driver.scene.busy)
    driver.settle()


def open_map(driver, at=None, hand=None):
    """As a guest who has one star on every stop before `at`."""
    if at:
        behind = ROUTE.stops[: ROUTE.stops.index(ROUTE.find(at))]
        SavedJourney(driver.app.store, Seat("fox")).save(
            JourneyProgress({stop.id: 1 for stop in behind}, at=at)
        )
    for node in ("journey", "guest"):
        (hand or driver.mouse).press(node)
    rest(driver)
    return driver.scene


def win_match(driver, hand):
    while not isinstance(driver.scene, StarsDialog):
        while table := await_person(driver):
            perform(driver, hand, table.game.computer_job(4)())
        if isinstance(driver.scene, TryAgain):
            hand.press("again")


def test_the_first_region_is_played_by_gamepad_and_its_stars_are_found_again(launch, plug_in):
    driver = launch()
    driver.app.services.change_settings(speed="fast")
    driver.app.store.profiles.create("cat", "Mia")
    pad = plug_in(driver)
    pad.press("journey")
    region = ROUTE.stops_in("10")
    for stop in region:
        rest(driver)
        assert driver.scene.chosen is stop
        if stop.dragon:
            pad.give(Command.RIGHT)
            continue
        pad.give(Command.CONFIRM)
        (win_match if stop.goal.is_match else solve_puzzles)(driver, pad)
        pad.press("onward")
        if isinstance(driver.scene, RewardDialog):
            pad.press("wear")
    pad.detach()

    driver = launch()
    pad = plug_in(driver)
    pad.press("journey")
    journey = driver.scene.journey
    assert journey.progress.stars == {stop.id: 3 for stop in region if not stop.dragon}
    assert str(3 * (len(region) - 1)) in driver.texts
    assert driver.scene.chosen is ROUTE.stops_in("20")[0]
    assert journey.seat.figure == "koala+propeller"
    (mia,) = driver.app.store.profiles
    assert {attempt.mode for attempt in mia.attempts()} == {Mode.JOURNEY} and mia.progress.questions


def test_a_stop_missed_three_times_can_be_skipped(driver):
    open_map(driver)
    driver.mouse.press("play")
    for misses in (1, 2, 3):
        await_person(driver)
        perform(driver, driver.mouse, EndTurn())
        await_person(driver)
        driver.expect(TryAgain)
        assert any(node.id == "skip" for node in driver.nodes) == (misses == 3)
        driver.settle()
        if misses == 3:
            assert_well_laid_out(driver)
        driver.mouse.press("skip" if misses == 3 else "again")
    assert driver.scene.chosen is MEADOW[1]
    assert driver.scene.journey.progress.total == 0


def test_an_older_child_starts_in_a_later_region_and_a_hint_costs_one_star(driver):
    open_map(driver, hand=driver.keyboard)
    driver.keyboard.give(Command.UP)
    driver.keyboard.press("region:dezi")
    driver.settle()
    driver.keyboard.give(Command.CONFIRM)
    table = await_person(driver)
    driver.keyboard.give(Command.HINT)
    puzzle = visit_at(table).puzzle
    assert table.hints.advice.action.cell == puzzle.shortest_solution(puzzle.start)[0].cell
    solve_puzzles(driver, driver.keyboard)
    driver.keyboard.press("onward")
    assert driver.scene.journey.progress.stars == {"ice-tens": 2}


def test_locked_stops_can_be_looked_at_but_not_played(driver):
    scene = open_map(driver)
    for _ in range(7):
        driver.keyboard.give(Command.RIGHT)
    rest(driver)
    assert (scene.chosen.goal, scene.traveller.place) == (Goal.RIVAL, START)
    driver.keyboard.give(Command.CONFIRM)
    assert (driver.scene, scene.chosen) == (scene, FIRST)


def test_the_animal_hops_to_a_stop_and_then_the_map_rests(driver):
    scene = open_map(driver, "meadow-block")
    driver.mouse.press(f"stop:{FIRST.id}")
    driver.wait(0.3)
    assert START < scene.traveller.place < START + 2
    rest(driver)
    for _ in range(10):
        driver.step(1)
    driver.app.paint()
    driver.step(1)
    assert scene.traveller.place == START
    assert not driver.app.manager.paint()


def test_with_reduced_motion_the_animal_is_there_at_once(driver):
    driver.app.services.change_settings(reduced_motion=True, high_contrast=True)
    scene = open_map(driver, "meadow-block")
    driver.keyboard.give(Command.LEFT)
    assert (scene.traveller.place, scene.busy) == (START + 1, False)
    driver.app.paint()


def test_the_tutorial_is_offered_and_leads_back_to_the_map(driver):
    open_map(driver, "hill-diagonal")
    driver.mouse.press("tutorial")
    play_to_the_end(driver, lambda seat: driver.mouse)
    driver.mouse.press("next")
    assert driver.scene.chosen.id == "hill-diagonal"


def test_leaving_a_stop_returns_to_the_map_and_is_no_miss(driver):
    open_map(driver)
    for node in ("play", "pause", "leave"):
        driver.mouse.press(node)
    assert driver.scene.journey.progress.misses == {}
    driver.mouse.press("back")
    driver.expect(TitleScene)


def test_the_wardrobe_gives_only_what_is_earned_and_free(driver):
    open_map(driver, "harbour-over-ten")
    chosen = []
    driver.app.manager.push(Wardrobe(driver.app.shell, driver.scene.journey.seat, {"frog"}, chosen.append))
    driver.settle()
    assert_well_laid_out(driver)
    for node in (
        "animal:frog",
        "animal:tiger",
        "hat:wizard",
        "animal:koala",
        "hat:party",
        "hat:none",
        "done",
    ):
        driver.keyboard.press(node)
    assert [seat.figure for seat in chosen] == ["koala", "koala+party", "koala"]
    driver.expect(MapScene)


def test_an_outfit_chosen_on_the_map_is_kept(launch):
    driver = launch()
    open_map(driver, "meadow-two")
    for node in ("wardrobe", "animal:pig", "hat:party", "done"):
        driver.mouse.press(node)
    assert open_map(launch()).journey.seat.figure == "pig+party"


@pytest.mark.parametrize("at", ["meadow-plus", "hill-last", "circus-block", "ice-pair", "moon-rival"])
def test_the_map_and_the_tables_are_well_laid_out(driver, at):
    open_map(driver, at)
    assert_well_laid_out(driver)
    driver.mouse.press("play")
    await_person(driver)
    assert_well_laid_out(driver)


def test_every_stops_line_fits_its_card_and_banner(driver):
    scene = open_map(driver, ROUTE.stops[-1].id)
    for stop in ROUTE.stops:
        for show in (partial(scene.journey.visit, stop), scene.journey.show_map):
            show()
            for language in ("de", "en"):
                driver.app.shell.say.language = language
                driver.app.manager.redraw()
                assert all(placed.fitted.fits for placed in driver.app.manager.canvas.texts), stop.id


def test_the_praise_the_stars_and_the_reward_are_well_laid_out(driver):
    open_map(driver)
    driver.mouse.press("play")
    seen = set()

    def check_each_dialog_once():
        kind = type(driver.scene)
        if kind in {Praise, StarsDialog, RewardDialog} - seen and driver.scene.age > 0.3:
            seen.add(kind)
            assert_well_laid_out(driver)

    driver.on_frame = check_each_dialog_once
    solve_puzzles(driver, driver.mouse)
    for node in ("onward", "later"):
        driver.mouse.press(node)
    assert len(seen) == 3


def test_bad_stop_data_is_reported_and_the_game_goes_on(driver, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "game.scenes.modes.journey.flow.builtin_route", lambda: route_files.read_route(tmp_path)
    )
    driver.mouse.press("journey")
    driver.expect(TitleScene)
    assert any(text.startswith("world.tmx") for text in driver.texts)


def test_the_self_tests_visit_runs(driver):
    VISITS["journey"](driver)
    driver.expect(MapScene)
