"""Whatever was left can be continued, and the game says truly whether it is saved."""

from contextlib import closing

import pytest

from game.input.intents import Command
from game.journey.progress import JourneyProgress
from game.journey.route_files import builtin_route
from game.journey.visit import advise
from game.scenes.menus.title import TitleScene
from game.self_test.blitz import await_round, take_field
from game.self_test.journey import visit_at
from game.self_test.learning import answer_task
from game.self_test.playing import await_person, open_game, perform, play_turn
from game.storage.profiles import export_profile
from tests.support.layout import assert_well_laid_out
from tests.support.staging import press_all
from tests.support.storage import FailingFiles, open_folder

ROUTE = builtin_route()
SAVED = "Your game is saved. You can carry on later."


@pytest.fixture
def mia(driver):
    return driver.app.store.profiles.create("cat", "Mia")


def carry_on(launch):
    driver = launch()
    assert_well_laid_out(driver)
    driver.keyboard.press("continue")
    return driver


def answer(driver, count):
    for _ in range(count):
        answer_task(driver, driver.mouse)
        driver.wait_until(lambda: not driver.scene.busy)


def answers_after_restart(launch):
    (child,) = launch().app.store.profiles
    return len(list(child.attempts()))


def test_a_journey_match(driver, mia, launch):
    stop = next(stop for stop in ROUTE.stops if stop.goal.is_match)
    behind = {earlier.id: 1 for earlier in ROUTE.stops[: ROUTE.stops.index(stop)]}
    driver.app.store.player(mia.seat).journey.save(JourneyProgress(behind, at=stop.id))
    press_all(driver.mouse, "journey play")
    for _ in range(2):
        await_person(driver)
        play_turn(driver, driver.mouse)
    state = await_person(driver).state
    assert state.chips and await_person(carry_on(launch)).state == state


def test_a_journeys_puzzles(driver, launch):
    press_all(driver.mouse, "journey guest play")
    table = await_person(driver)
    perform(driver, driver.mouse, advise(visit_at(table).puzzle, table.state).action)
    await_person(driver)
    assert visit_at(await_person(carry_on(launch))).solved == 1


@pytest.mark.parametrize("way", ["title", "lobby"])
def test_a_round_of_blitz(driver, mia, launch, way):
    press_all(driver.mouse, "blitz start")
    take_field(driver, driver.mouse)
    driver.wait(5)
    before = driver.scene.round
    if way == "title":
        driver = carry_on(launch)
    else:
        press_all(driver.mouse, "pause leave")
        assert_well_laid_out(driver)
        driver.mouse.press("continue")
    played = await_round(driver).round
    assert played.state.points == before.state.points > 0
    assert played.seconds_left == pytest.approx(before.seconds_left, abs=0.3)


def test_a_round_of_training(driver, mia, launch):
    press_all(driver.mouse, "training")
    answer(driver, 3)
    assert carry_on(launch).scene.practice.known == [True] * 3


def test_a_tutorial(driver, launch):
    open_game(driver, driver.mouse, "10", "tutorial")
    first = await_person(driver)
    while await_person(driver) is first:
        play_turn(driver, driver.mouse)
    caption = driver.scene.mode.stage.caption
    driver = launch()
    open_game(driver, driver.mouse, "10", "tutorial")
    assert await_person(driver).mode.stage.caption == caption != first.mode.stage.caption


def test_the_cup_comes_before_a_game_that_was_left_earlier(driver, launch):
    open_game(driver, driver.mouse, "einstein")
    await_person(driver)
    play_turn(driver, driver.mouse)
    press_all(driver.mouse, "pause leave play game:20 cup start next")
    assert await_person(carry_on(launch)).game.setup.game == "20"


def test_an_unfinished_game_goes_only_when_asked(driver):
    for game in ("einstein", "10"):
        open_game(driver, driver.mouse, game)
        await_person(driver)
        play_turn(driver, driver.mouse)
        press_all(driver.mouse, "pause leave")
    driver.mouse.press("history")
    assert_well_laid_out(driver)
    press_all(driver.keyboard, "discard:0 no")
    assert len(driver.app.store.history.content) == 1
    press_all(driver.keyboard, "discard:0 yes")
    assert driver.app.store.history.content == ()


def test_a_full_disk_is_shown_until_all_is_saved(driver, mia, launch):
    files = driver.app.store.folder.files = FailingFiles()
    press_all(driver.mouse, "training")
    files.fail_all()
    answer(driver, 5)
    driver.mouse.press("back")
    driver.wait(20)
    assert "Not saved: the disk is full" in driver.texts
    assert_well_laid_out(driver)
    driver.mouse.press("quit")
    assert SAVED not in driver.texts
    driver.mouse.press("no")
    files.recover()
    driver.wait(3)
    assert not any("Not saved" in text for text in driver.texts)
    driver.mouse.press("quit")
    assert SAVED in driver.texts and answers_after_restart(launch) == 5


def test_a_second_window_saves_once_the_first_is_closed(driver, mia, launch, tmp_path):
    launch(data_dir=tmp_path / "other")
    with closing(open_folder(tmp_path / "data")):
        driver = launch()
        press_all(driver.mouse, "training")
        answer(driver, 2)
        driver.wait(10)
        assert "Not saved: close the other window" in driver.texts
    answer(driver, 3)
    assert not any("Not saved" in text for text in driver.texts)
    assert answers_after_restart(launch) == 5


def test_stars_dropped_on_the_open_map_stay(launch, tmp_path):
    school = launch(data_dir=tmp_path / "school").app.store
    mia = school.profiles.create("cat", "Mia")
    files = []
    for stars in ({ROUTE.stops[0].id: 1}, {stop.id: 3 for stop in ROUTE.stops[:3]}):
        school.player(mia.seat).journey.save(JourneyProgress(stars))
        files.append(export_profile(mia, tmp_path))
    driver = launch()
    driver.app.go.receive_file(files[0])
    driver.pass_gate()
    press_all(driver.mouse, "journey")
    driver.app.go.receive_file(files[1])
    driver.mouse.press("play")
    assert launch().app.store.player(mia.seat).journey.content.total == 9


@pytest.mark.parametrize(("also", "files_left"), [("", 2), ("also", 0)])
def test_deleting_a_child_offers_to_delete_their_exports(driver, mia, also, files_left):
    press_all(driver.mouse, "adults profile:0 tab:files page move delete")
    driver.settle()
    assert_well_laid_out(driver)
    press_all(driver.keyboard, f"{also} yes")
    assert len(list((driver.app.store.folder.path / "exports").iterdir())) == files_left


@pytest.mark.parametrize(
    "way",
    [
        "",
        "tasks",
        "party",
        "training",
        "blitz",
        "blitz start",
        "adults profile:0",
        "play",
        "play tutorial",
        "journey tutorial",
    ],
)
def test_the_worn_hat_is_everywhere(driver, mia, way):
    driver.app.store.player(mia.seat).journey.save(JourneyProgress({ROUTE.stops[0].id: 3}))
    press_all(driver.mouse, "journey wardrobe hat:party done")
    driver.keyboard.give(Command.PAUSE)
    driver.expect(TitleScene)
    press_all(driver.mouse, way)
    driver.wait(1)
    assert any("party" in getattr(stamp.picture, "path", "") for stamp in driver.app.manager.canvas.stamps)
