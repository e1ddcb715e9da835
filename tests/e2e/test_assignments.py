"""A teacher reads the class table and gives an assignment, and every mode draws on it."""

import pytest

from game.catalog import kind_of
from game.input.intents import Command
from game.scenes.menus.adults.progress import ProgressScene
from game.scenes.modes.training.round_over import RoundOver
from game.scenes.modes.training.scene import TrainingScene
from game.self_test.classes import enrol, open_table
from game.self_test.learning import answer_task
from game.self_test.party import await_round
from tests.support.children import child_of_year
from tests.support.classes import assign, times
from tests.support.layout import assert_well_laid_out
from tests.support.staging import hand_named, press_all


def pupil(driver, year=2, **assignment):
    profile = driver.app.store.profiles.get(child_of_year(driver, year).profile)
    assign(profile, **assignment)
    driver.app.go.title()
    driver.settle()
    return profile


def ids(driver):
    return {node.id for node in driver.nodes}


def numbers_on(board):
    return {number for row in board.numbers for number in row}


def test_a_gamepad_gives_some_children_an_assignment_and_withdraws_it(driver, plug_in):
    children, pad = enrol(driver), hand_named("gamepad", driver, plug_in)
    page = open_table(driver)
    press_all(pad, "assign kind:True topic:add_20 goal:20 week_later")
    assert_well_laid_out(driver)
    pad.press("who")
    pad.press(next(node.id for node in driver.nodes if node.label == "Ben"))
    assert_well_laid_out(driver)
    pad.give(Command.BACK)
    pad.press("give")
    driver.wait_until(lambda: driver.scene is page)
    given = {child.name: one.work for child in children if (one := child.assignment.newest)}
    assert given == dict.fromkeys(("Ada", "Cem", "Dana", "Emil"), ((), ("add_20",)))
    press_all(pad, "assign withdraw yes")
    driver.wait_until(lambda: driver.scene is page)
    assert not any(child.assignment.newest for child in children)


def test_the_table_shows_who_has_done_it_and_who_needs_help_and_a_row_opens_the_child(driver):
    ada, ben, *_ = enrol(driver)
    for child, off_by in ((ada, 0), (ben, 7)):
        assign(child, tables=(7,))
        for turn in range(24):
            child.record(times(7, 6 + turn % 4, off_by))
    open_table(driver)
    driver.step()
    assert "0/20" in driver.texts
    assert any(text.endswith("1 of 2 done") for text in driver.texts)
    assert "Times tables – Ben" in driver.texts
    driver.mouse.press("sort:homework")
    assert driver.node("profile:0").label == "Ben"
    driver.mouse.press("profile:0")
    driver.expect(ProgressScene)
    assert "Progress: Ben" in driver.texts
    press_all(driver.mouse, "back help")
    driver.settle()
    assert_well_laid_out(driver)
    driver.mouse.press("assign:multiply_tables")
    assert (driver.scene.chosen, driver.scene.draft.topics) == ([ben], ("multiply_tables",))


def test_one_press_starts_the_assignment_and_the_round_ends_when_it_is_done(driver):
    child = pupil(driver, tables=(7,), goal=3)
    assert_well_laid_out(driver)
    assert driver.node("assignment").label == "My assignment: 7 times table"
    assert driver.node("tasks").group == "modes"
    driver.keyboard.give(Command.CONFIRM)
    while isinstance(driver.scene, TrainingScene):
        answer_task(driver, driver.mouse)
        driver.wait_until(lambda: not driver.scene.busy)
    driver.expect(RoundOver)
    assert "Your assignment is done!" in driver.texts
    assert_well_laid_out(driver)
    assert [7 in attempt.question.tables for attempt in child.attempts()] == [True] * 3
    driver.mouse.press("leave")
    assert "Done!" in driver.texts
    assert driver.app.store.player(child.seat).learner.choices == child.choices


def test_the_first_frame_goes_without_the_assignment_and_then_the_cursor_is_on_it(launch):
    pupil(launch(), topics=("add_20", "subtract_20"))
    driver = launch()
    assert "assignment" not in ids(driver)
    driver.wait(0.4)
    assert "assignment" in ids(driver)
    assert driver.scene.cursors[None].node_id == "assignment"


def test_after_its_date_an_assignment_is_gone_from_the_title_and_the_games(driver):
    child = pupil(driver, tables=(7,), days=-1)
    assert "assignment" not in ids(driver)
    assert not driver.app.store.player(child.seat).learner.choices.tables


@pytest.mark.parametrize("game", ["rush", "dragon", "race"])
def test_the_party_games_ask_the_assignment(driver, game):
    child = pupil(driver, year=1, tables=(8,))
    driver.app.go.party_game(game, (child.seat,))
    assert 8 in await_round(driver).round.question(0).content.tables


@pytest.mark.parametrize("presses", ["play start", "tasks task:board"])
def test_the_arena_and_the_days_board_game_are_on_a_board_of_the_table(driver, presses):
    child = pupil(driver, year=1, tables=(7,))
    driver.app.store.who.introduce(child.seat, kind_of("100").courses)
    press_all(driver.mouse, presses)
    setup = driver.scene.game.setup
    assert (setup.game, setup.board.practised) == ("100", (7,))
    assert numbers_on(setup.board) == set(range(7, 71, 7))


def test_blitz_is_on_the_table_also_after_a_restart_but_the_daily_round_is_everybodys(launch):
    driver = launch()
    pupil(driver, year=1, tables=(7,))
    press_all(driver.mouse, "blitz daily")
    assert not driver.scene.round.rules.board.practised
    driver.app.go.mode("blitz")
    driver.mouse.press("start")
    before = driver.scene.round
    assert numbers_on(before.rules.board) == set(range(7, 64, 7))
    driver = launch()
    driver.mouse.press("continue")
    after = driver.scene.round
    assert (after.rules.board, after.state.hand) == (before.rules.board, before.state.hand)
