"""What a five-year-old meets at the table: pips, wiggling tiles, the hand, the die and the bubbles."""

import pytest
from msgspec.structs import replace

from game.input.intents import Command
from game.play.seats import computer, seats_from_levels
from game.play.setup import Setup
from game.scenes.games.einstein.cards import DIE
from game.self_test.playing import await_person, play_to_the_end, play_turn
from game.ui import theme
from game.ui.pointing import HESITATION_SECONDS
from tests.support.children import child_of_year
from tests.support.layout import assert_well_laid_out
from tests.support.staging import field, hand_named, press_all, show_arena


def pictures(driver):
    return {getattr(stamp.picture, "path", "") for stamp in driver.app.manager.canvas.stamps}


def shows(driver, name):
    return any(path.replace("\\", "/").endswith(f"{name}.svg") for path in map(str, pictures(driver)))


def against_a_computer(seat):
    return seat, computer(1, [seat])


def six(driver, *tiles, **more):
    return show_arena(driver, "6", *tiles, seats=against_a_computer(child_of_year(driver, 0)), **more)


def own_numbers(table):
    return [table.rules.board.number_at(cell) for cell, seat in table.state.chips if seat == 0]


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_five_year_old_is_offered_six_learns_it_and_plays_it(driver, plug_in, device):
    ada, hand = child_of_year(driver, 0), hand_named(device, driver, plug_in)
    press_all(hand, "play tutorial")
    play_to_the_end(driver, lambda _: hand)
    hand.press("next")
    table = await_person(driver)
    assert table.game.setup.game == "6"
    assert_well_laid_out(driver)
    play_to_the_end(driver, lambda _: hand)
    assert table.game.match.outcome and driver.app.store.takings.grounds(ada).tickets > 0


def test_pressing_a_field_first_wiggles_the_tiles_that_make_it(driver):
    table = six(driver, 2, 1, 3)
    driver.mouse.press(field(driver, 5))
    assert table.sum.wanted_slots == [0, 2]
    assert_well_laid_out(driver)
    press_all(driver.mouse, "tile:2 tile:0")
    assert own_numbers(table) == [5]


def test_a_young_child_is_shown_the_tiles_in_an_arena_with_numerals_too(driver):
    table = show_arena(driver, "10", 3, 9, 4, seats=against_a_computer(child_of_year(driver, 1)))
    driver.mouse.press(field(driver, 7))
    assert table._hinted_slots() == {0, 2}


@pytest.mark.parametrize(
    ("tiles", "presses"),
    [((1, 2, 3), "tile:0 tile:1 2"), ((1, 1, 1), "6"), ((3, 3, 3), "tile:0 tile:1 tile:2")],
)
def test_a_slip_costs_nothing_and_is_never_red(driver, tiles, presses):
    table = six(driver, *tiles)
    before = table.state
    for press in presses.split():
        driver.mouse.press(field(driver, press) if press.isdigit() else press)
    driver.wait(0.2)
    colours = {getattr(stamp.picture, "colour", None) for stamp in driver.app.manager.canvas.stamps}
    assert table.sum.miss and table.state == before
    assert theme.INK in colours and theme.EMBER not in colours
    assert_well_laid_out(driver)


def test_a_wrong_count_is_recorded_and_the_field_shown_afterwards_is_no_proof(driver):
    table = six(driver, 1, 2, 3)
    press_all(driver.mouse, f"tile:0 tile:1 {field(driver, 2)} {field(driver, 3)}")
    first, second = driver.app.store.player(table.seats[0]).attempts()
    assert (first.right, second.right, bool(second.help)) == (False, True, True)


def test_who_can_take_no_field_passes_unasked(driver):
    twos_and_threes = [(3, 3, 1), (1, 2, 1), (0, 0, 1), (2, 1, 0), (2, 3, 0)]
    ada = child_of_year(driver, 0)
    table = show_arena(driver, "6", 1, 1, 1, chips=twos_and_threes, seats=against_a_computer(ada))
    assert table.rules.notate(table.game.match.steps[0].action) == "end"


@pytest.mark.parametrize(
    ("way", "year"),
    [
        *((way, 0) for way in ("", "play start", "training", "blitz start", "journey", "fairground")),
        ("training", 3),
    ],
)
def test_the_hand_comes_to_a_young_child_who_hesitates(driver, way, year):
    ada = child_of_year(driver, year)
    driver.app.store.who.introduce(ada, ("6", "arena"))
    driver.app.store.player(ada).fairground.earn(1)
    driver.step()
    press_all(driver.mouse, way)
    if way == "play start":
        await_person(driver)
    driver.wait(3 * HESITATION_SECONDS)
    assert driver.app.manager.canvas.has_hand == (year == 0)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_the_die_waits_for_a_young_childs_press(driver, plug_in, device):
    hand = hand_named(device, driver, plug_in)
    driver.app.go.new_game(Setup.chosen("einstein", against_a_computer(child_of_year(driver, 0)), 0, False))
    table = driver.scene
    driver.wait(30)
    assert table.playback.waits and shows(driver, "die-unrolled") and not table.busy
    assert_well_laid_out(driver)
    hand.press(DIE) if device == "mouse" else hand.give(Command.CONFIRM)
    driver.wait(1)
    play_turn(driver, hand)
    # Skipping the computer's move does not roll for the child.
    driver.wait_until(lambda: table.playback.has_something_to_watch)
    driver.keyboard.give(Command.CONFIRM)
    assert table.playback.waits


def test_anybody_can_choose_to_roll_and_it_stays_their_own_choice(launch):
    driver = launch()
    ben, ada = child_of_year(driver, 4, "frog", "Ben"), child_of_year(driver, 0)
    press_all(driver.mouse, "play game:einstein roll back")
    press_all(driver.keyboard, f"child:{ben.profile} play game:einstein roll")
    assert_well_laid_out(driver)
    young = launch().app.shell.young
    assert [young.rolls_own_die(seat) for seat in (ada, ben, *seats_from_levels([None]))] == [
        False,
        True,
        False,
    ]


def test_the_die_cannot_stop_a_clock(driver):
    seats = against_a_computer(replace(child_of_year(driver, 0), clock=30))
    driver.app.go.new_game(Setup.chosen("einstein", seats, 0, False))
    driver.wait(8)
    assert driver.scene.clock.seconds_left(0) < 30


@pytest.mark.parametrize(("game", "level", "rival"), [("6", 5, "dragon"), ("einstein", 1, "snail")])
def test_rivals_greet_and_then_gloat_or_despair(driver, game, level, rival):
    driver.app.go.new_game(Setup.chosen(game, seats_from_levels([None, level]), 0, False))
    table, seen = driver.scene, []
    driver.on_frame = lambda: seen.extend(
        feeling for feeling in ("greet", "gloat", "despair") if shows(driver, f"bubbles/{rival}-{feeling}")
    )
    play_to_the_end(driver, lambda _: driver.mouse)
    assert (seen[0], seen[-1]) == ("greet", "gloat" if table.game.match.outcome.winner else "despair")
