"""A party from joining to the awards, and its games in cups and in training."""

import json

import pytest
from msgspec.structs import replace

from game.input.intents import KEYBOARD, LEFT_KEYS, Command
from game.journey.route_files import builtin_route
from game.learning import Attempt, Mode, Result
from game.learning.facts import MULTIPLY
from game.play.party import DragonSetting
from game.play.seats import ANIMALS, seats_from_levels
from game.rules.party_games import PARTY_GAMES
from game.scenes.kit.pause import PauseMenu
from game.scenes.kit.podium import PodiumScene
from game.scenes.modes.cup.standings import StandingsScene
from game.scenes.modes.party.ghosts import GhostPicker
from game.scenes.modes.party.how_to import HowToScene
from game.scenes.modes.party.plan import PartyPlanScene
from game.scenes.modes.party.results import PartyResults
from game.scenes.modes.party.years import YearsScene
from game.scenes.modes.training.scene import TrainingScene
from game.self_test.party import answer, await_round, run_out_the_clock
from tests.support.layout import assert_well_laid_out
from tests.support.party_app import attempts_of, open_round
from tests.support.staging import hand_named, press_all


def child(driver, animal="cat", name="Mia", year=2, hat=""):
    store = driver.app.store
    profile = store.profiles.create(animal, name)
    profile.set_year(year)
    if hat:
        journey = store.player(profile.seat).journey
        journey.save(journey.content.with_stars(builtin_route().stops[0], 3))
        store.save_outfit(replace(profile.seat, hat=hat))
    return store.dressed(profile.seat)


def join(driver, choices):
    """`choices` maps each hand to its node."""
    first = next(iter(choices))
    driver.mouse.press("party")
    driver.settle()
    for hand, node in choices.items():
        if hand is not driver.mouse:
            hand.give(Command.CONFIRM)
        hand.press(node)
    first.press("next")


def leave(driver):
    driver.keyboard.give(Command.PAUSE)
    driver.mouse.press("leave")


def well_laid_out(driver, scene):
    driver.settle()
    driver.expect(scene)
    assert_well_laid_out(driver)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_one_device_alone_joins_tries_plays_is_coached_and_plays_again(driver, plug_in, device):
    hand = hand_named(device, driver, plug_in)
    join(driver, {hand: "animal:frog"})
    hand.press("year:frog:1")
    driver.wait(1)
    press_all(hand, "game:rush try")
    frog = driver.scene.round.plan.seats[0]
    answer(driver, hand, 0)
    driver.wait_until(lambda: not driver.scene.round.plan.practice)
    assert attempts_of(driver, frog) == []
    answer(driver, hand, 0)
    missed = driver.scene.round.question(0).content
    answer(driver, hand, 0, right=False)
    results = run_out_the_clock(driver)
    driver.wait(3)
    assert {award.title(driver.app.shell.say) for award in results.party.awards()} <= set(driver.texts)
    hand.press("coach:0")
    driver.expect(TrainingScene)
    assert driver.scene.task.question == missed
    assert driver.scene.tutor.coaching == missed
    hand.press("back")
    hand.press("coach:0")
    driver.settle()
    if driver.scene.station.has_pad:
        press_all(hand, " ".join([*(f"digit:{digit}" for digit in str(missed.answer)), "submit"]))
    else:
        hand.press(next(node.id for node in driver.nodes if node.label == str(missed.answer)))
    driver.wait_until(lambda: driver.scene is results)
    assert "coach:0" not in [node.id for node in driver.nodes]
    hand.press("rematch")
    assert await_round(driver).round.plan.game == "rush"


def test_a_try_that_somebody_sits_out_can_be_skipped(driver):
    join(driver, {driver.keyboard: f"child:{child(driver).profile}", driver.mouse: "animal:frog"})
    driver.mouse.press("year:frog:0")
    driver.wait(1)
    press_all(driver.mouse, "game:dragon try")
    driver.wait(16)
    assert_well_laid_out(driver)
    driver.mouse.press("pause")
    well_laid_out(driver, PauseMenu)
    driver.mouse.press("skip_try")
    assert not await_round(driver).round.plan.practice


def test_children_join_as_themselves_with_their_hats_and_every_answer_is_in_their_profile(launch):
    driver = launch()
    mia, ben = child(driver, hat="party"), child(driver, name="Ben", year=4)
    join(driver, {driver.keyboard: f"child:{mia.profile}", driver.mouse: f"child:{ben.profile}"})
    well_laid_out(driver, PartyPlanScene)
    press_all(driver.mouse, "game:race go")
    seats = driver.scene.round.plan.seats
    assert [(seat.name, seat.figure) for seat in seats] == [("Mia", "cat+party"), ("Ben", "fox")]
    answer(driver, driver.keyboard, 0)
    answer(driver, driver.mouse, 1, right=False)
    run_out_the_clock(driver)
    driver = launch()
    given = [[(one.mode, one.right) for one in attempts_of(driver, seat)] for seat in (mia, ben)]
    assert given == [[(Mode.PARTY, True)], [(Mode.PARTY, False)]]
    assert driver.app.store.to_continue() is None
    join(driver, {driver.keyboard: f"child:{mia.profile}", driver.mouse: f"child:{ben.profile}"})
    driver.mouse.press("game:race")
    assert await_round(driver).round.plan.paces[0].origin == "profile"


def test_every_child_of_a_class_can_be_found_on_the_join_screen(driver):
    children = [child(driver, ANIMALS[index % 8], f"Kind {index}") for index in range(12)]
    press_all(driver.mouse, "party computer")
    assert_well_laid_out(driver)
    driver.mouse.press("find")
    assert {one.name for one in children} < {node.label for node in driver.nodes}
    driver.mouse.press(next(node.id for node in driver.nodes if node.label == "Kind 11"))
    assert driver.scene.lobby.seats[-1].profile == children[11].profile


def test_computers_of_any_level_fill_seats_and_the_settings_reach_the_round(driver):
    press_all(
        driver.mouse, "party animal:fox computer computer computer level:1 level:1 remove:2 computer next"
    )
    well_laid_out(driver, YearsScene)
    driver.mouse.press("year:fox:5")
    driver.wait(1)
    press_all(driver.mouse, "levelled dragon teams")
    well_laid_out(driver, PartyPlanScene)
    press_all(driver.mouse, "game:rush go")
    plan = await_round(driver).round.plan
    assert [seat.level for seat in plan.seats] == [None, 3, 1, 1]
    assert (plan.settings.levelled, plan.settings.dragon, plan.in_teams) == (
        False,
        DragonSetting.FURIOUS,
        True,
    )
    run_out_the_clock(driver)
    driver.wait(3)
    well_laid_out(driver, PartyResults)


def test_a_party_goes_on_after_a_restart_in_a_round_and_between_two(launch):
    driver = launch()
    mia = child(driver)
    join(driver, {driver.mouse: f"child:{mia.profile}"})
    press_all(driver.mouse, "start go")
    answer(driver, driver.mouse, 0)
    driver.wait(2)
    played = driver.scene.round
    driver = launch()
    driver.mouse.press("continue")
    assert (driver.scene.round.now, driver.scene.round.scores) == (played.now, played.scores)
    points = run_out_the_clock(driver).party.points
    well_laid_out(driver, PartyResults)
    driver = launch()
    driver.app.store.profiles.get(mia.profile).rename("Mimi")
    driver.mouse.press("party")
    assert (driver.scene.party.points, driver.scene.party.seats[0].name) == (points, "Mimi")
    press_all(driver.mouse, "next go")
    assert await_round(driver).round.plan.game == "rush"


def test_guests_keep_their_years_and_their_keys_over_a_restart(launch):
    driver = launch()
    seats = open_round(driver, "rush", years=(0, 5)).round.plan.seats
    driver = launch()
    driver.mouse.press("continue")
    people = await_round(driver).view.contestants
    assert [(one.device, one.pips) for one in people] == [(LEFT_KEYS, True), (KEYBOARD, False)]
    assert [driver.app.store.player(seat).learner.year for seat in seats] == [0, 5]


def test_nobody_else_answers_for_the_child_with_the_coach(driver):
    seats = open_round(driver, "rush", years=(2, 2)).round.plan.seats
    answer(driver, driver.keyboard, 1, right=False)
    run_out_the_clock(driver)
    driver.left_keys.press("coach:1")
    well_laid_out(driver, TrainingScene)
    for _ in range(3):
        driver.left_keys.give(Command.CONFIRM)
        driver.wait(1)
    assert (driver.scene.station.entered, len(attempts_of(driver, seats[1]))) == ("", 1)
    driver.keyboard.type(f"{driver.scene.task.question.answer}=")
    assert attempts_of(driver, seats[1])[-1].right


def test_hasty_presses_seat_the_child_who_is_playing_and_no_other(driver):
    mia, _ = child(driver), child(driver, "frog", "Ben")
    press_all(driver.mouse, f"child:{mia.profile} party")
    for hand in (driver.keyboard, driver.left_keys, driver.left_keys):
        driver.settle()
        hand.give(Command.CONFIRM)
    assert [seat.profile for seat in driver.scene.lobby.seats] == [mia.profile, ""]


def test_a_round_that_does_not_replay_begins_again_and_says_so(launch, tmp_path):
    driver = launch()
    open_round(driver, "rush")
    driver.wait(1)
    launch(data_dir=tmp_path / "other")
    path = tmp_path / "data" / "party.json"
    stored = json.loads(path.read_text())
    stored["data"]["current"]["steps"].append("nonsense")
    path.write_text(json.dumps(stored))
    driver = launch()
    driver.mouse.press("continue")
    assert driver.scene.round.now == 0
    assert driver.app.shell.say("party.begins_again") in driver.texts


def test_a_cup_mixes_party_games_with_board_games_and_keeps_the_round_under_way(launch):
    driver = launch()
    mia = child(driver)
    driver.app.store.remember(seats=(mia, *seats_from_levels([1])))
    press_all(driver.mouse, "play cup round:0 round:0 round:0 game:dragon game:einstein")
    assert_well_laid_out(driver)
    press_all(driver.mouse, "start next go")
    answer(driver, driver.mouse, 0)
    scores = driver.scene.round.scores
    driver = launch()
    driver.mouse.press("continue")
    assert driver.scene.round.scores == scores
    final = run_out_the_clock(driver).party.results[0].scores
    driver.mouse.press("to_cup")
    well_laid_out(driver, StandingsScene)
    store = driver.app.store
    assert store.cup.content.points() == [final[0] > final[1], final[1] > final[0]]
    assert store.parties.cup_round.content is None
    assert json.loads(store.cup.path.read_text())["version"] == 2
    driver.mouse.press("next")
    assert driver.scene.game.setup.game == "einstein"


def test_a_cup_of_one_party_game_ends_on_the_podium_and_has_a_rematch(driver):
    driver.app.store.remember(seats=(child(driver), *seats_from_levels([1])))
    press_all(driver.mouse, "play cup round:0 round:0 round:0 game:race start next go")
    run_out_the_clock(driver)
    driver.mouse.press("to_cup")
    driver.expect(PodiumScene)
    driver.mouse.press("rematch")
    assert await_round(driver).round.now < 1000
    assert driver.app.store.cup.content.results == ()


@pytest.mark.parametrize("game", PARTY_GAMES)
def test_training_can_be_played_as_each_game_left_continued_and_calm_again(launch, game):
    driver = launch()
    mia = child(driver, hat="party")
    press_all(driver.mouse, f"training game:{game}")
    well_laid_out(driver, HowToScene)
    driver.mouse.press("go")
    answer(driver, driver.keyboard, 0)
    scores = driver.scene.round.scores
    leave(driver)
    driver = launch()
    assert (
        "Mia"
        not in (driver.app.store.profiles.get(mia.profile).document.path.parent / "rounds.json").read_text()
    )
    driver.mouse.press("continue")
    assert (driver.scene.round.plan.seats, driver.scene.round.scores) == ((mia,), scores)
    run_out_the_clock(driver)
    driver.mouse.press("calm")
    driver.expect(TrainingScene)
    assert [one.mode for one in attempts_of(driver, mia)] == [Mode.PARTY]
    assert driver.app.store.to_continue() is None


def test_alone_one_races_the_ghost_of_ones_own_best_or_a_siblings(driver):
    mia, ben = child(driver), child(driver, "frog", "Ben")
    bests = {}
    for seat in (mia, ben):
        driver.app.go.train_by_playing(seat, "race")
        driver.mouse.press("go")
        answer(driver, driver.keyboard, 0)
        bests[seat] = run_out_the_clock(driver).party.results[0].scores[0]
    driver.app.go.train_by_playing(mia, "race")
    well_laid_out(driver, GhostPicker)
    driver.keyboard.press("ghost:1")
    assert (driver.scene.round.plan.ghost.points, driver.scene.view.ghost_figure) == (bests[ben], "frog")
    while driver.scene.round.scores[0] <= max(bests.values()):
        driver.wait(2)
        answer(driver, driver.keyboard, 0)
    run_out_the_clock(driver)
    assert {"Faster than the ghost!", "Own best!"} <= set(driver.texts)
    driver.keyboard.press("rematch")
    assert driver.scene.view.ghost_figure == "frog"


def test_a_guest_in_training_does_not_inherit_the_grown_up_of_the_party(driver):
    fox = open_round(driver, "rush", years=(5,)).round.plan.seats[0]
    answer(driver, driver.mouse, 0)
    leave(driver)
    press_all(driver.mouse, "training guest")
    assert (driver.app.store.player(fox).learner.year, attempts_of(driver, fox)) == (None, [])


def test_a_five_year_old_guest_does_not_inherit_the_answers_of_whoever_had_their_animal(driver):
    fox = seats_from_levels([None])[0]
    for left in range(2, 10):
        driver.app.store.player(fox).record(
            Attempt(1_800_000_000, Result(left, MULTIPLY, 7), left * 7, seconds=2)
        )
    join(driver, {driver.mouse: "animal:fox"})
    driver.mouse.press("year:fox:0")
    driver.wait(1)
    press_all(driver.mouse, "game:race go")
    assert attempts_of(driver, fox) == []
    assert await_round(driver).round.question(0).content.skill.year == 0


def test_a_party_that_was_left_is_offered_only_to_its_own_players(driver):
    mia, ben, ida = (child(driver, name=name) for name in ("Mia", "Ben", "Ida"))
    join(driver, {driver.keyboard: f"child:{mia.profile}", driver.mouse: f"child:{ben.profile}"})
    press_all(driver.mouse, "game:race go")
    answer(driver, driver.keyboard, 0)
    leave(driver)
    assert [driver.app.store.to_continue(one) is not None for one in (mia, ben, ida)] == [True, True, False]
