"""In a cup, two EinStein boards run side by side."""

import re

import pygame
import pytest
from msgspec.structs import replace

from game.i18n import messages
from game.input.intents import MOUSE, Command
from game.play.cup import Cup
from game.play.seats import MAX_NAME_LENGTH, seats_from_levels
from game.rules.einstein import square_name
from game.rules.house import Challenge
from game.scenes.kit.message import Message
from game.scenes.kit.pause import PauseMenu
from game.scenes.kit.podium import PodiumScene
from game.scenes.kit.takeover import Takeover
from game.scenes.modes.cup.standings import StandingsScene
from game.scenes.table.side_by_side import SideBySide
from game.self_test.playing import sit_out_the_cheer
from tests.support.couch import join, move
from tests.support.layout import CHECKED_LANGUAGES, assert_well_laid_out, text_faults
from tests.support.staging import press_all

FOUR = seats_from_levels([None] * 4)


def begin(driver, devices=(), seats=FOUR, **options):
    """Returns the tables, once their first rolls have landed."""
    for seat, device in zip(seats, devices, strict=False):
        driver.app.services.seating.seat(seat.character, device)
    driver.app.go.new_cup(Cup(seats, ("einstein", "10"), **options))
    driver.step(1)
    driver.keyboard.press("next")
    for _ in range(2):
        driver.step(1.3)
    return driver.scene.tables


def moves(tables):
    return [sum(step.seat is not None for step in table.game.match.steps) for table in tables]


def finish(driver, table):
    table.game.play_out()
    table.catch_up()
    table.playback.skip()
    driver.wait(0.4)
    sit_out_the_cheer(driver)


@pytest.fixture
def hands(driver, plug_in):
    return driver.left_keys, plug_in(driver), driver.keyboard, plug_in(driver)


@pytest.fixture
def tables(driver, hands):
    """The two halves of the keyboard are to move, one at each board."""
    return begin(driver, [hand.device for hand in hands])


def test_four_play_a_round_at_once_and_review_both_games(driver):
    by_animal = join(driver, [driver.keyboard, driver.left_keys, driver.number_keys, driver.mouse])
    press_all(driver.mouse, "game:einstein start")
    assert_well_laid_out(driver)
    driver.mouse.press("next")
    tables = driver.scene.tables
    games = [table.game for table in tables]
    for side in (0, 1, 1, 0):
        move(driver, side, by_animal[tables[side].seats[games[side].human_to_act].character])
    for table in tables:
        finish(driver, table)
    driver.expect(PodiumScene)
    store = driver.app.store
    assert store.cup.content.results == tuple(game.match.outcome.places for game in games)
    assert {past.record for past in store.history.content} == {game.record() for game in games}
    driver.mouse.press("review")
    assert_well_laid_out(driver)
    for side, game in enumerate(games):
        driver.keyboard.press(f"game:{side}")
        assert driver.scene.review.game is game
        driver.keyboard.give(Command.PAUSE)


def test_each_device_steers_its_own_board_with_its_own_hints(driver, hands, tables):
    left, left_waiting, right, _ = hands
    cursor = tables[1].first_focus(None)
    for command in (Command.RIGHT,) * 7 + (Command.HINT,):
        left.give(command)
    left_waiting.give(Command.CONFIRM)
    driver.keyboard.type("123456")
    assert tables[1].cursors[None].node_id == cursor and tables[0].mood_of(1) == "cheer"
    assert [(table.game.hints, table.message is not None) for table in tables] == [([0], True), ([], False)]
    move(driver, 1, right)
    for _ in range(2):
        right.give(Command.BACK)
    assert moves(tables) == [0, 1]
    driver.expect(SideBySide)


def test_one_board_asks_about_an_undo_while_the_other_plays_on(driver, hands, tables):
    left, left_rival, right, right_rival = hands
    move(driver, 0, left)
    left.give(Command.UNDO)
    driver.settle()
    assert_well_laid_out(driver)
    move(driver, 1, right)
    for hand in (left, right_rival):
        hand.give(Command.CONFIRM)
    assert moves(tables) == [1, 1]
    left_rival.give(Command.CONFIRM)
    assert moves(tables) == [0, 1]


def test_a_board_that_ends_first_shows_its_winner_and_its_players_cheer(driver, hands, tables):
    finish(driver, tables[1])
    winner = tables[1].game.match.outcome.winner
    assert driver.texts.count(f"{tables[1].name_of(winner)} wins!") == 2
    for command in (Command.DOWN, Command.CONFIRM, Command.UNDO):
        hands[3 - winner].give(command)
    assert list(tables[1].devices.cheering) == [1 - winner] and moves(tables)[0] == 0
    assert_well_laid_out(driver)
    for seconds in (2, 9):
        driver.step(seconds)
    assert driver.app.manager.resting
    hands[3].give(Command.PAUSE)
    driver.expect(PauseMenu)


def test_one_pause_and_one_unplugged_pad_stop_both_clocks(driver, hands):
    tables = begin(driver, [hand.device for hand in hands], tuple(replace(seat, clock=15) for seat in FOUR))
    before = [table.clock.seconds_left(0) for table in tables]
    hands[1].give(Command.PAUSE)
    driver.step(20)
    hands[2].give(Command.CONFIRM)
    hands[3].unplug()
    driver.wait(3)
    driver.expect(Takeover)
    assert len(driver.app.manager.stack) == 2
    driver.number_keys.give(Command.CONFIRM)
    assert [table.clock.seconds_left(0) for table in tables] == before
    for _ in range(16):
        driver.step(1)
    assert moves(tables) == [1, 1]
    move(driver, 1, driver.number_keys)


@pytest.mark.parametrize("is_seated", [True, False])
def test_two_fingers_move_on_both_boards_in_one_frame(driver, is_seated):
    tables = begin(driver, [MOUSE] * 4 if is_seated else ())
    wanted = [table.game.computer_job(1)() for table in tables]
    width, height = driver.app.system.window.size
    for kind, end in (
        (pygame.FINGERDOWN, "origin"),
        (pygame.FINGERMOTION, "target"),
        (pygame.FINGERUP, "target"),
    ):
        for side, action in enumerate(wanted):
            with driver.at_board(side):
                x, y = driver.mouse.position(square_name(getattr(action, end)))
            driver.post(kind, x=x / width, y=y / height, finger_id=side)
        driver.step()
    assert moves(tables) == [1, 1]


@pytest.mark.parametrize("is_seated", [True, False])
def test_a_shared_keyboard_goes_back_and_forth(driver, is_seated):
    keys, seats = driver.keyboard, tuple(replace(seat, clock=60) for seat in FOUR)
    tables = begin(driver, [keys.device] * 4 if is_seated else (), seats)
    assert "Cat is waiting. Steer over here!" in driver.texts and tables[1].clock.seconds_left(0) == 60
    move(driver, 0, keys)
    for _ in range(3):
        keys.give(Command.CONFIRM)
    assert moves(tables) == [1, 0] and [table.is_attended for table in tables] == [False, True]
    driver.settle()
    keys.give(Command.UNDO)
    keys.give(Command.CONFIRM)
    assert moves(tables) == [0, 0] and tables[0].is_attended
    while tables[0].is_attended:
        keys.give(Command.RIGHT)
    for side in (1, 0, 1):
        move(driver, side, keys)
    assert moves(tables) == [1, 2]


def test_two_pads_without_seats_each_keep_to_a_board(driver, plug_in):
    pads = plug_in(driver), plug_in(driver)
    driver.app.go.new_cup(Cup(FOUR, ("einstein",)))
    pads[0].press("next")
    pads[1].give(Command.UP)
    for side in (0, 0, 1, 1, 0):
        move(driver, side, pads[side])
    assert moves(driver.scene.tables) == [3, 2]
    pads[1].unplug()
    driver.expect(PauseMenu)


@pytest.mark.parametrize("over", [None, 0, 1])
def test_continue_takes_up_both_games(launch, over):
    driver = launch()
    tables = begin(driver)
    for side in (0, 1, 1):
        move(driver, side, driver.mouse)
    if over is not None:
        finish(driver, tables[over])
    driver = launch(seed=7)
    driver.mouse.press("continue")
    driver.wait(0.4)
    again = driver.scene.tables
    assert [table.game.record() for table in again] == [table.game.record() for table in tables]
    assert sum("wins!" in text for text in driver.texts) == (0 if over is None else 2)
    for table in again:
        if not table.is_over:
            finish(driver, table)
    driver.expect(StandingsScene)
    assert (sum(driver.app.store.cup.content.points()), len(driver.app.store.history.content)) == (6, 2)


def test_the_third_plays_a_friendly_that_gives_no_points_and_holds_nobody_up(driver):
    store, sitters = driver.app.store, []
    counted, friendly = begin(driver, seats=FOUR[:3])
    assert "Just for fun: no points" in driver.texts
    for ends in (True, False, None):
        sitters.append(friendly.seats[0].character)
        if ends:
            finish(driver, friendly)
            assert (store.cup.content.results, list(store.remembered.content.ratings)) == (
                (),
                ["einstein cat"],
            )
        elif ends is False:
            move(driver, 1, driver.mouse)
        finish(driver, counted)
        driver.expect(StandingsScene)
        if ends is not None:
            press_all(driver.mouse, "review game:1")
            assert driver.scene.review.game is friendly.game
            press_all(driver.mouse, "back back next")
            counted, friendly = driver.scene.tables
    assert (sitters, sum(store.cup.content.points())) == (["cat", "fox", "frog"], 3)
    assert sorted(past.outcome is None for past in store.history.content) == [False] * 4 + [True]


def test_computers_hurry_once_no_person_is_playing(driver):
    people, computers = begin(driver, seats=seats_from_levels([None, None, 1, 1]))
    driver.wait(4)
    before = moves([computers])[0]
    finish(driver, people)
    driver.wait(3)
    assert 0 < before <= 4 < moves([computers])[0] - before


def test_the_fullest_boards_have_room_for_every_line(driver):
    name = "Maximiliane Wü"[:MAX_NAME_LENGTH]
    seats = tuple(replace(seat, name=name, challenge=Challenge.HELPER, clock=120) for seat in FOUR[:3])
    driver.app.services.change_settings(chance_bar=True, high_contrast=True)
    devices = [driver.left_keys.device, driver.keyboard.device, driver.number_keys.device]
    table, _ = begin(driver, devices, seats, arrange=True)
    assert_well_laid_out(driver)
    for language in CHECKED_LANGUAGES:
        for key, text in messages(language).items():
            if key.startswith(("refusal.", "einstein.", "einstein_advice.", "two_boards.")):
                table.message = Message(re.sub(r"\{\w+\}", "100", text.replace("{name}", name)), "hint")
                driver.app.manager.redraw()
                assert list(text_faults(driver.app.manager.canvas)) == []
