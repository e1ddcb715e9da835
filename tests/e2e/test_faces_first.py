"""The game knows who is playing, pays them tickets, and has three tasks a day for them."""

import pytest

from game.fairground import tickets
from game.input.intents import Command
from game.play.cup import Cup
from game.play.seats import computer, seats_from_levels
from game.rules import Finished
from game.scenes.kit.children.chooser import ChildChooser
from game.scenes.menus.title import TitleScene
from game.scenes.modes.tasks.scene import TasksScene
from game.scenes.modes.training.round_over import RoundOver
from game.scenes.modes.training.scene import TrainingScene
from game.self_test import blitz, party
from game.self_test.learning import give
from game.self_test.playing import await_person, play_to_the_end, play_turn
from game.storage import takings
from tests.support.children import child_of_year
from tests.support.layout import assert_well_laid_out
from tests.support.staging import hand_named, press_all


def line_up(driver):
    habits = driver.app.store.remembered.content
    return habits.game, [seat.level or seat.name for seat in habits.seats]


def tickets_of(driver, seat):
    return driver.app.store.takings.grounds(seat).tickets


def shows_next_prize(driver):
    driver.settle()
    assert_well_laid_out(driver)
    return any(node.group == "prizes" for node in driver.nodes)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_first_start_offers_animal_and_year_by_picture(launch, plug_in, device):
    driver = launch()
    press_all(hand_named(device, driver, plug_in), "animal:panda year:2 done")
    driver.expect(TitleScene)
    driver = launch()
    press_all(driver.mouse, "play start")
    setup = await_person(driver).game.setup
    assert (setup.game, setup.seats[0].character, bool(setup.seats[0].profile)) == ("20", "panda", True)


def test_a_first_start_can_be_skipped_and_the_first_game_is_two_presses_away(driver):
    press_all(driver.mouse, "play start")
    assert await_person(driver) and not driver.app.store.profiles


def test_play_remembers_each_childs_own_game_and_never_the_couch(launch):
    driver = launch()
    ada, ben = child_of_year(driver, 0), child_of_year(driver, 3, "frog", "Ben")
    driver.step()
    press_all(driver.mouse, f"child:{ben.profile} play game:einstein back")
    driver.app.store.who.seat_together((ada, ben, *seats_from_levels([None] * 4)[2:]))
    driver = launch()
    press_all(driver.mouse, f"child:{ada.profile} play")
    assert line_up(driver) == ("6", ["Ada", 1])
    press_all(driver.mouse, f"back child:{ben.profile} play")
    assert line_up(driver) == ("einstein", ["Ben", 1])
    press_all(driver.mouse, "back guest play")
    assert line_up(driver)[1] == ["", 1]


def test_a_child_is_not_offered_what_another_left_unfinished(driver):
    ben, ada = child_of_year(driver, 3, "frog", "Ben"), child_of_year(driver, 0)
    press_all(driver.mouse, "play start")
    await_person(driver)
    play_turn(driver, driver.mouse)
    press_all(driver.mouse, f"pause leave child:{ben.profile}")
    assert "continue" not in [node.id for node in driver.nodes]
    press_all(driver.mouse, f"play start pause leave child:{ada.profile} continue")
    assert await_person(driver).seats[0].profile == ada.profile and driver.scene.state.chips


def test_children_who_share_a_mouse_each_press_their_own_face(driver):
    ben, ada, cem = (
        child_of_year(driver, 1, *who) for who in (("frog", "Ben"), ("frog", "Ada"), ("fox", "Cem"))
    )
    driver.step()
    press_all(driver.mouse, " ".join(["together", *(f"child:{one.profile}" for one in (ben, ada, cem, cem))]))
    assert [(seat.name, seat.character) for seat in driver.scene.lobby.seats] == [
        ("Ben", "frog"),
        ("Ada", "cat"),
    ]


def test_passing_all_the_way_earns_nothing(driver):
    ada = child_of_year(driver, 0)
    press_all(driver.mouse, "play start")
    while await_person(driver):
        driver.mouse.press("end_turn")
    assert (tickets_of(driver, ada), driver.app.store.takings.tasks_done(ada)) == (0, ())


def test_a_classs_computer_asks_again_after_a_restart(launch):
    driver = launch()
    children = [driver.app.store.profiles.create("fox", name, "2b") for name in ("Ada", "Ben")]
    driver.app.store.who.choose(children[0].seat)
    driver = launch()
    driver.mouse.press("training")
    driver.expect(ChildChooser)


def test_last_times_couch_joins_with_one_press_each(launch, plug_in):
    driver = launch()
    ben, ada = child_of_year(driver, 3, "frog", "Ben"), child_of_year(driver, 0)
    driver.app.store.who.seat_together((ada, ben))
    driver = launch()
    driver.mouse.press("party")
    for hand in (driver.keyboard, plug_in(driver)):
        driver.settle()
        hand.give(Command.CONFIRM)
    assert [seat.name for seat in driver.scene.lobby.seats] == ["Ada", "Ben"]


def test_every_button_of_the_title_speaks(driver, monkeypatch):
    child_of_year(driver, 0)
    heard = []
    monkeypatch.setattr(type(driver.app.shell.speak), "__call__", lambda _, text: heard.append(text))
    driver.wait(1)
    nodes = list(driver.nodes)
    for node in nodes:
        driver.mouse.hover(node.id)
        driver.wait(0.5)
    assert heard == [node.label for node in nodes] and all(heard)


def test_a_blitz_record_and_a_cup_win_earn_tickets_and_trophies(driver):
    ada = child_of_year(driver, 1)
    press_all(driver.mouse, "blitz start")
    blitz.take_field(driver, driver.mouse)
    blitz.run_out_the_clock(driver)
    assert shows_next_prize(driver) and tickets_of(driver, ada) >= tickets.FOR_A_SHORT_ROUND
    before, store = tickets_of(driver, ada), driver.app.store
    cup = Cup((ada, computer(1, [ada])), ("10",))
    store.save_cup(cup)
    store.save_cup(cup.with_result(Finished((1, 2), 0, "row")))
    assert tickets_of(driver, ada) == before + tickets.FOR_A_CUP
    assert {trophy.split("-")[0] for trophy in store.takings.grounds(ada).trophies} == {"blitz", "cup"}


def test_three_tasks_end_in_a_good_night_and_staying_away_costs_nothing(driver, monkeypatch):
    monkeypatch.setattr(takings, "today", lambda: 739_979)
    monkeypatch.setattr("game.scenes.modes.tasks.flow.SUMS_SECONDS", 20)
    ada = child_of_year(driver, 0)
    driver.app.store.who.introduce(ada, ("6",))
    press_all(driver.mouse, "tasks task:sums")
    while isinstance(driver.scene, TrainingScene):
        driver.wait(3)
        give(driver, driver.mouse, driver.scene.task.question.answer)
        driver.wait_until(lambda: not driver.scene.busy)
    driver.expect(RoundOver)
    assert shows_next_prize(driver)
    driver.keyboard.give(Command.CONFIRM)
    driver.mouse.press("task:board")
    play_to_the_end(driver, lambda _: driver.mouse)
    assert shows_next_prize(driver)
    press_all(driver.mouse, "tasks task:arcade go")
    party.answer(driver, driver.mouse, 0)
    party.run_out_the_clock(driver)
    assert shows_next_prize(driver)
    driver.mouse.press("tasks")
    driver.expect(TasksScene)
    assert shows_next_prize(driver) and not any(node.id.startswith("task:") for node in driver.nodes)

    earned = driver.app.store.takings.grounds(ada)
    monkeypatch.setattr(takings, "today", lambda: 740_100)
    press_all(driver.mouse, "home tasks")
    assert sum(node.id.startswith("task:") for node in driver.nodes) == 3
    assert driver.app.store.takings.grounds(ada) == earned
