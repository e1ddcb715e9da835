"""Everybody plays at once, each with their own device."""

import pygame
import pytest

from game.input.intents import Command
from game.learning import AnswerDevice, Mode
from game.play.seats import seats_from_levels
from game.rules.party_games import PARTY_GAMES
from game.scenes.kit.pause import PauseMenu
from game.scenes.kit.takeover import Takeover
from game.scenes.modes.party.how_to import HowToScene
from game.self_test.party import answer, await_round
from tests.support.party_app import attempts_of, open_round, seat_hands
from tests.support.staging import press_all


def share_of(driver, spot):
    window = driver.app.manager.canvas.window
    return {"x": (spot[0] - window.x) / window.width, "y": (spot[1] - window.y) / window.height}


def right_place(scene, seat):
    wanted = scene.round.question(seat).answer
    return next(cell for cell, number in scene.round.options(seat).items() if number == wanted)


@pytest.mark.parametrize("game", PARTY_GAMES)
def test_three_on_the_keyboard_and_one_on_the_mouse_each_answer_their_own_question(driver, game):
    scene = open_round(driver, game, years=(0, 2, 4, 5))
    asked = [scene.round.question(seat).content for seat in range(4)]
    for seat, hand in enumerate((driver.left_keys, driver.keyboard, driver.number_keys, driver.mouse)):
        answer(driver, hand, seat, right=seat != 1)
    attempts = [attempts_of(driver, seat) for seat in scene.round.plan.seats]
    assert [[(one.question, one.right, one.mode) for one in own] for own in attempts] == [
        [(question, seat != 1, Mode.PARTY)] for seat, question in enumerate(asked)
    ]
    assert [own[0].device for own in attempts] == [AnswerDevice.KEYBOARD] * 3 + [AnswerDevice.MOUSE]
    assert all(own[0].choices > 1 for own in attempts)
    assert [one.pips for one in scene.view.contestants] == [True, False, False, False]
    assert asked[0].skill.year == 0
    assert asked[3].skill.year >= 2


def test_four_pads_play_and_an_unplugged_one_stops_the_clock(driver, plug_in):
    pads = [plug_in(driver) for _ in range(4)]
    seats = seat_hands(driver, pads)
    driver.app.go.party_game("rush", seats)
    scene = await_round(driver)
    for seat, pad in enumerate(pads):
        answer(driver, pad, seat)
    assert all(scene.round.scores)
    pads[2].unplug()
    stopped = scene.round.now
    driver.wait(5)
    driver.expect(Takeover)
    pads[0].give(Command.CONFIRM)
    driver.expect(Takeover)
    driver.keyboard.give(Command.CONFIRM)
    assert scene.round.now == stopped
    answer(driver, driver.keyboard, 2)
    assert len(attempts_of(driver, seats[2])) == 2


def test_people_without_devices_take_one_each_before_the_clock_starts(driver):
    driver.app.go.party_game("race", seats_from_levels([None, None]))
    scene = driver.scene
    driver.wait(4)
    for hand in (driver.left_keys, driver.keyboard):
        driver.expect(Takeover)
        driver.wait(1)
        hand.give(Command.CONFIRM)
    assert scene.round.now == 0
    answer(driver, driver.keyboard, 1)
    assert [score > 0 for score in scene.round.scores] == [False, True]


def test_a_hop_shows_at_once_and_goes_on_only_while_the_key_is_held(driver):
    played = open_round(driver, "rush").round
    start = played.state.animals[0].cell
    key = pygame.K_RIGHT if start.column < 3 else pygame.K_LEFT

    def hops():
        return abs(played.state.animals[0].cell.column - start.column)

    driver.post(pygame.KEYDOWN, key=key, mod=0, unicode="", scancode=0)
    driver.step()
    assert hops() == 1
    driver.wait(0.3)
    driver.post(pygame.KEYUP, key=key, mod=0, unicode="", scancode=0)
    driver.wait(2)
    assert hops() == 2


def test_a_held_right_key_answers_one_gate_of_a_race(driver):
    scene = open_round(driver, "race")
    driver.wait(1)
    driver.post(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0, unicode="", scancode=0)
    driver.wait(6)
    assert len(attempts_of(driver, scene.round.plan.seats[0])) == 1


@pytest.mark.parametrize("game", PARTY_GAMES)
def test_somebody_with_a_keyboard_of_their_own_may_type(driver, game):
    scene = open_round(driver, game, levels=(1,))
    wanted, seat = scene.round.question(0).answer, scene.round.plan.seats[0]
    for nonsense in ("98765", f"-{wanted}", f"{wanted},5"):
        driver.keyboard.type(nonsense)
        driver.keyboard.give(Command.CONFIRM)
    driver.keyboard.type(f"{wanted}7")
    driver.keyboard.give(Command.BACK)
    assert (scene.view.contestants[0].typed, attempts_of(driver, seat)) == (str(wanted), [])
    driver.keyboard.give(Command.CONFIRM)
    driver.wait(4)
    assert [one.given for one in attempts_of(driver, seat)] == [wanted]
    assert scene.view.contestants[0].typed == ""


def test_digits_belong_to_nobody_on_a_shared_keyboard(driver):
    scene = open_round(driver, "rush", years=(2, 2))
    driver.keyboard.type("3")
    assert [one.typed for one in scene.view.contestants] == ["", ""]


@pytest.mark.parametrize("game", PARTY_GAMES)
def test_two_fingers_answer_in_the_same_frame(driver, game):
    seats = seat_hands(driver, [driver.mouse] * 2)
    driver.app.go.party_game(game, seats)
    scene = await_round(driver)
    driver.wait(1)
    ends = [scene.view.place_box(seat, right_place(scene, seat)).center for seat in range(2)]
    starts = ends if game == "race" else [scene.view.question_box(seat).center for seat in range(2)]
    for kind, spots in ((pygame.FINGERDOWN, starts), (pygame.FINGERMOTION, ends), (pygame.FINGERUP, ends)):
        for finger, spot in enumerate(spots):
            driver.post(kind, finger_id=finger, **share_of(driver, spot))
        driver.step()
    driver.wait(4)
    given = [[(one.right, one.device) for one in attempts_of(driver, seat)] for seat in seats]
    assert given == [[(True, AnswerDevice.TOUCH)]] * 2


def test_a_tap_on_a_shared_board_is_nobodys_answer(driver):
    seats = seat_hands(driver, [driver.mouse] * 2)
    driver.app.go.party_game("rush", seats)
    scene = await_round(driver)
    driver.wait(1)
    animals = [animal.cell for animal in scene.round.state.animals]
    far = max(
        scene.round.options(0), key=lambda at: min(len(scene.round.rules.way(at, on)) for on in animals)
    )
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        driver.post(kind, finger_id=1, **share_of(driver, scene.view.place_box(0, far).center))
    driver.wait(4)
    assert [attempts_of(driver, seat) for seat in seats] == [[], []]


@pytest.mark.parametrize("game", ["rush", "dragon"])
def test_a_shared_mouse_clicks_the_animal_even_twice_and_then_the_answer(driver, game):
    seats = seat_hands(driver, [driver.mouse] * 2)
    driver.app.go.party_game(game, seats)
    press_all(driver.mouse, "pause how_to")
    assert any(text.startswith("Drag your animal") for text in driver.texts)
    press_all(driver.mouse, "go resume")
    scene = await_round(driver)
    driver.wait(1)
    canvas = driver.app.manager.canvas
    for box in (
        scene.view.animal_box(1),
        scene.view.animal_box(1),
        scene.view.place_box(1, right_place(scene, 1)),
    ):
        spot = (box.centerx - canvas.window.x) * canvas.scale, (box.centery - canvas.window.y) * canvas.scale
        driver.mouse.click(spot)
        driver.wait(0.25)
    driver.wait(4)
    assert [[one.right for one in attempts_of(driver, seat)] for seat in seats] == [[], [True]]


def test_presses_in_the_countdown_answer_nothing(driver):
    scene = open_round(driver, "rush", running=False)
    while scene.countdown.left > 0.2:
        driver.keyboard.give(Command.CONFIRM)
    assert driver.scene is scene
    assert (scene.round.now, attempts_of(driver, scene.round.plan.seats[0])) == (0, [])


@pytest.mark.parametrize("stop", ["escape", "window", "pad"])
def test_no_clock_runs_in_a_pause_or_in_the_how_to(driver, plug_in, stop):
    pad, scene = plug_in(driver), open_round(driver, "dragon")
    answer(driver, pad, 0)
    if stop == "escape":
        driver.keyboard.give(Command.PAUSE)
    elif stop == "window":
        driver.post(pygame.WINDOWFOCUSLOST)
    else:
        pad.unplug()
    driver.step()
    stopped = scene.round.now
    driver.expect(PauseMenu)
    driver.mouse.press("how_to")
    driver.expect(HowToScene)
    driver.wait(3)
    driver.mouse.press("go")
    driver.mouse.press("resume")
    driver.wait(1)
    assert scene.round.now == stopped
    assert await_round(driver) is scene
