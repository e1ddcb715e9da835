from datetime import date, datetime

import pytest

from game.input.intents import Command
from game.learning import Mode
from game.play.seats import ANIMALS, Seat
from game.rules.arena import evaluate, format_sum, laid_tiles
from game.scenes.kit.arena_board import field_id
from game.scenes.kit.pause import PauseMenu
from game.scenes.modes.blitz.flow import BlitzFlow, open_mode
from game.scenes.modes.blitz.lobby import BlitzLobby
from game.scenes.modes.blitz.result import BlitzResult
from game.scenes.modes.blitz.scene import BlitzScene
from game.scenes.modes.training.scene import TrainingScene
from game.self_test.blitz import VISITS, await_round, easy_claim, run_out_the_clock, take_field
from game.self_test.playing import sum_presses
from game.storage.high_scores import Score
from tests.support.layout import assert_well_laid_out
from tests.support.staging import hand_named


def start(driver, arena="20", seat=None, day=None):
    BlitzFlow(driver.app.services, seat or Seat("fox")).start(arena, day)
    return await_round(driver)


def lay(driver, scene, claim):
    for node in sum_presses(scene.round.rules.variant, scene.rack.tiles, claim.sum):
        driver.mouse.press(node)


def wrong_field(scene, claim):
    number_at = scene.round.rules.board.number_at
    free = scene.round.rules.free_cells(scene.round.state)
    return field_id(next(cell for cell in free if number_at(cell) != number_at(claim.cell)))


@pytest.mark.parametrize(("name", "arena"), [("mouse", "profi"), ("keyboard", "dezi"), ("gamepad", "10")])
def test_one_device_alone_sets_a_record_that_is_kept(launch, plug_in, name, arena):
    driver = launch()
    hand = hand_named(name, driver, plug_in)
    for node in ("blitz", "guest", f"game:{arena}", "start"):
        hand.press(node)
    for _ in range(3):
        take_field(driver, hand)
    run_out_the_clock(driver)
    assert "New record!" in driver.texts
    points = driver.scene.summary.score.points
    assert driver.scene.cursors[None].node_id == "again"
    hand.press("again")
    assert await_round(driver).round.arena == arena
    driver = launch()
    open_mode(driver.app.services)
    driver.mouse.press("guest")
    assert str(points) in driver.texts


def test_sums_typed_without_a_break_all_count_through_every_animation(driver):
    scene = start(driver, "100")
    for fields in range(1, 13):
        claim = easy_claim(scene.round)
        driver.keyboard.type(f"{format_sum(claim.sum)}={evaluate(scene.round.rules.variant, claim.sum)}=")
        driver.keyboard.give(Command.CONFIRM)
        assert scene.round.state.fields == scene.round.state.streak == fields
    assert scene.round.state.rows


def test_a_long_sum_scores_more_and_a_wrong_step_breaks_the_combo(driver):
    scene = start(driver)
    claims = scene.round.rules.claims(scene.round.state, most_tiles=3)
    claim = next(claim for claim in claims if len(laid_tiles(claim.sum)) == 3)
    lay(driver, scene, claim)
    driver.mouse.press(field_id(claim.cell))
    assert (scene.round.state.points, scene.round.state.streak) == (30, 1)
    driver.keyboard.type(f"{format_sum(easy_claim(scene.round).sum)}=99=")
    assert (scene.round.state.streak, scene.round.state.misses) == (0, 1)
    assert "99" in scene.message.text


def test_answers_are_recorded_and_a_missed_sum_goes_to_the_coach(driver):
    child = driver.app.store.profiles.create("cat", "Mia")
    open_mode(driver.app.services)
    driver.mouse.press("start")
    scene = await_round(driver)
    claim = easy_claim(scene.round)
    lay(driver, scene, claim)
    driver.wait(3)
    for node in (wrong_field(scene, claim), wrong_field(scene, claim), field_id(claim.cell)):
        driver.mouse.press(node)
    wrong, right = child.attempts()
    assert (wrong.right, right.right, wrong.mode) == (False, True, Mode.BLITZ)
    assert child.progress.standing(wrong.question).misses == 1
    assert wrong.seconds == pytest.approx(3, abs=0.2)
    run_out_the_clock(driver)
    driver.wait(2)
    assert_well_laid_out(driver)
    driver.mouse.press("practise")
    driver.expect(TrainingScene)
    assert driver.scene.task.question == wrong.question
    driver.keyboard.type(f"{wrong.question.answer}=")
    driver.wait(2)
    driver.expect(BlitzResult)
    assert "practise" not in [node.id for node in driver.nodes]


def test_missed_sums_wait_through_another_round_and_meet_the_player_on_the_way_out(driver):
    scene = start(driver)
    claim = easy_claim(scene.round)
    lay(driver, scene, claim)
    driver.mouse.press(wrong_field(scene, claim))
    run_out_the_clock(driver)
    for node in ("again", "pause", "leave"):
        driver.mouse.press(node)
    driver.expect(TrainingScene)
    driver.mouse.press("back")
    driver.expect(BlitzLobby)


@pytest.mark.parametrize("unplug", [False, True])
def test_a_pause_stops_the_clock_and_hides_the_numbers(driver, plug_in, unplug):
    pad, spare = plug_in(driver), plug_in(driver)
    scene = start(driver)
    take_field(driver, pad)
    spare.unplug()
    driver.expect(BlitzScene)
    pad.unplug() if unplug else pad.give(Command.PAUSE)
    driver.expect(PauseMenu)
    left, canvas = scene.round.seconds_left, driver.app.manager.canvas
    driver.step(30)
    assert scene.round.seconds_left == left
    canvas.texts.clear()
    scene.draw(canvas)
    assert not [placed.text for placed in canvas.texts if placed.box.top > 150 and placed.text.isdigit()]
    driver.keyboard.press("resume")
    take_field(driver, driver.keyboard)


def test_the_countdown_costs_no_time_and_any_press_skips_it(driver):
    BlitzFlow(driver.app.services, Seat("fox")).start("10", None)
    driver.wait(1)
    assert "2" in driver.texts
    assert driver.scene.round.seconds_left == 120
    driver.keyboard.give(Command.CONFIRM)
    assert driver.scene.pace.is_running
    assert driver.scene.station.builder.draft.left is None


def test_the_music_quickens(driver, monkeypatch):
    tracks = []
    monkeypatch.setattr(driver.app.system.audio, "play_music", tracks.append)
    start(driver)
    run_out_the_clock(driver)
    assert tracks == ["blitz", "blitz-faster", "blitz-fastest", "menu"]


def test_the_daily_round_deals_everyone_the_same_and_a_swap_deals_anew(launch):
    hands = []
    for seed, animal in enumerate(("fox", "cat")):
        driver = launch(seed=seed)
        scene = start(driver, "profi", Seat(animal), date(2026, 3, 2))
        hands.append(scene.rack.tiles)
        driver.keyboard.give(Command.UNDO)
        hands.append(scene.rack.tiles)
    assert hands[0] == hands[2] != hands[1] == hands[3]


def test_every_screen_is_well_laid_out(driver):
    store, seat = driver.app.store, Seat("fox", name="Maximiliane")
    scores = store.high_scores
    for day in (None, date.today()):
        for animal in ANIMALS[1:]:
            scores.add(Score("profi", Seat(animal, name="Wilhelmine M"), 23450, datetime.now(), day))
    BlitzFlow(driver.app.services, seat).lobby()
    driver.mouse.press("game:profi")
    assert_well_laid_out(driver)
    driver.mouse.press("daily")
    assert_well_laid_out(driver)
    take_field(driver, driver.mouse)
    driver.wait(0.5)
    assert_well_laid_out(driver)
    driver.step(21)
    assert "Can’t find one? Swap your tiles!" in driver.texts
    assert_well_laid_out(driver)
    driver.mouse.press("pause")
    driver.settle()
    assert_well_laid_out(driver)
    driver.mouse.press("resume")
    driver.step(120)
    assert_well_laid_out(driver)
    run_out_the_clock(driver)
    driver.wait(2)
    assert {"8", "Maximiliane"} <= set(driver.texts)
    assert_well_laid_out(driver)


def test_reduced_motion_holds_the_picture_still(driver):
    driver.app.services.change_settings(reduced_motion=True, high_contrast=True)
    start(driver)
    driver.step(0.1)
    take_field(driver, driver.mouse)
    before = driver.app.manager.canvas.stamps
    driver.wait(0.2)
    assert driver.app.manager.canvas.stamps == before


def test_the_self_test_visit(driver):
    VISITS["blitz"](driver)
    assert driver.scene.summary.state.rows == 1


def test_after_the_countdown_the_cursor_is_on_the_tiles(driver):
    BlitzFlow(driver.app.services, Seat("fox")).start("20", None)
    driver.on_frame = driver.app.paint
    scene = await_round(driver)
    driver.keyboard.give(Command.CONFIRM)
    assert scene.station.builder.draft.left is not None
