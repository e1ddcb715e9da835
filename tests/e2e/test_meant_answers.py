"""An answer is what the child meant. When in doubt, nothing is recorded."""

import pygame
import pytest
from msgspec.structs import replace

from game.app import AWAKE_SECONDS
from game.input.intents import Command
from game.learning import Result
from game.learning.facts import ADD, MULTIPLY
from game.play.seats import seats_from_levels
from game.scenes.kit.pause import PauseMenu
from game.self_test.blitz import await_round
from tests.support.layout import assert_well_laid_out
from tests.support.pads import sdl_hint
from tests.support.staging import field, press_all, show_arena

SEVEN, TWELVE, THOUSAND = Result(3, ADD, 4), Result(7, ADD, 5), Result(500, MULTIPLY, 2)
AZERTY = dict(zip("1234567890", "&é\"'(-è_çà", strict=True))
CZECH = dict(zip("1234567890", "+ěščřžýáíé", strict=True))


@pytest.fixture
def mia(driver):
    return driver.app.store.profiles.create("fox", "Mia")


def ask(driver, child, *questions):
    driver.app.go.practise(child.seat, [*questions, SEVEN], lambda: None)
    driver.wait(2)
    return driver.scene


def sit_down(driver, child, *tiles, clock=0):
    person, computer = seats_from_levels([None, 1])
    return show_arena(driver, "20", *tiles, seats=(replace(person, profile=child.id, clock=clock), computer))


def given(child):
    return [attempt.given for attempt in child.attempts()]


def strike_place(driver, place, text, modifiers=0):
    """The key that has the character `place` on a US keyboard."""
    scancode = getattr(pygame, f"KSCAN_{place.upper()}")
    key = {"key": ord(text or "^"), "scancode": scancode, "mod": modifiers}
    driver.post(pygame.KEYDOWN, **key)
    if text:
        driver.post(pygame.TEXTINPUT, text=text)
    driver.post(pygame.KEYUP, **key)
    driver.step()


def tap(driver, node_id, finger=1, lift=True):
    (x, y), (width, height) = driver.mouse.position(node_id), driver.app.system.window.size
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP)[: 1 + lift]:
        driver.post(kind, x=x / width, y=y / height, finger_id=finger)
    driver.step()


@pytest.mark.parametrize("modifier", [0, pygame.KMOD_LSHIFT])
def test_a_held_key_types_once(driver, mia, modifier):
    ask(driver, mia, SEVEN)
    driver.post(pygame.KEYDOWN, key=pygame.K_7, mod=modifier, scancode=pygame.KSCAN_7)
    for _ in range(4):
        driver.post(pygame.TEXTINPUT, text="7")
        driver.step(0.2)
    driver.post(pygame.KEYUP, key=pygame.K_7, mod=modifier, scancode=pygame.KSCAN_7)
    driver.keyboard.give(Command.CONFIRM)
    assert given(mia) == [7]


def test_a_held_equals_sign_answers_once_and_a_screen_keyboard_may_repeat_a_digit(driver, mia):
    table = sit_down(driver, mia, 6, 5, 1)
    driver.keyboard.type("6+5")
    driver.post(pygame.KEYDOWN, key=pygame.K_EQUALS, mod=0, scancode=0)
    for text in "===11":
        driver.post(pygame.TEXTINPUT, text=text)
        driver.step()
    assert (table.station.entered, table.message, given(mia)) == ("11", None, [])


@pytest.mark.parametrize("layout", [AZERTY, CZECH, dict(zip("0123456789", "٠١٢٣٤٥٦٧٨٩", strict=True))])
def test_the_row_of_digits_needs_no_shift(driver, mia, layout):
    ask(driver, mia, Result(8, ADD, 8))
    for digit in "16":
        strike_place(driver, digit, layout[digit])
    driver.keyboard.give(Command.CONFIRM)
    assert given(mia) == [16]


def test_on_azerty_the_six_is_a_minus_only_where_an_operation_can_follow(driver, mia):
    table = sit_down(driver, mia, 9, 6, 1)
    for digit in "966":
        strike_place(driver, digit, AZERTY[digit])
    assert table.station.question.text == "9-6=?"


def test_the_hint_key_works_on_a_cyrillic_layout(driver, mia):
    table = sit_down(driver, mia, 9, 6, 1)
    strike_place(driver, "h", "\u0440")
    assert table.hints.depth == 1


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "1 000"), ("en", "1,000"), ("de", "1.000"), ("de", "1'000"), ("de", "1000 ")],
)
def test_thousands_may_be_set_off(driver, mia, language, text):
    driver.app.services.change_settings(language=language)
    ask(driver, mia, THOUSAND)
    driver.keyboard.type(text)
    driver.keyboard.give(Command.CONFIRM)
    assert given(mia) == [1000]


@pytest.mark.parametrize("text", ["2,5", "2.5", "1 2", "-7", "1o", "3+4", "7/1", "1.000", "7777777", "7²"])
def test_what_is_no_whole_number_is_no_answer(driver, mia, text):
    ask(driver, mia, SEVEN)
    driver.keyboard.type(text)
    assert_well_laid_out(driver)
    driver.keyboard.give(Command.CONFIRM)
    assert given(mia) == [] and "Enter a whole number, with digits only." in driver.texts
    driver.keyboard.type("7=")
    assert [(attempt.given, attempt.try_number) for attempt in mia.attempts()] == [(7, 1)]


def test_a_sum_may_be_typed_with_spaces(driver, mia):
    sit_down(driver, mia, 9, 3, 1)
    driver.keyboard.type("9 + 3 = 12")
    driver.keyboard.give(Command.CONFIRM)
    assert given(mia) == [12]


@pytest.mark.parametrize("rest", [0.4, 0.9])
def test_a_worn_stick_does_not_spoil_what_is_typed(driver, mia, plug_in, rest):
    pad = plug_in(driver)
    ask(driver, mia, TWELVE)
    for lean in (-1, -rest):
        pad.set_axis(0, lean)
        driver.step()
    driver.keyboard.type("12")
    driver.wait(1)
    driver.keyboard.give(Command.CONFIRM)
    assert given(mia) == [12]


def test_a_nudged_mouse_does_not_turn_enter_into_a_field(driver, mia):
    ask(driver, mia, TWELVE)
    driver.keyboard.type("12")
    driver.post(pygame.MOUSEMOTION, pos=driver.mouse.position("field:0,0"), rel=(1, 0), buttons=(0, 0, 0))
    driver.keyboard.give(Command.CONFIRM)
    assert given(mia) == [12]


def test_stick_jitter_does_not_stop_the_d_pad_of_an_unmapped_pad(driver, mia, plug_in):
    pad, scene = plug_in(driver, mapped=False), ask(driver, mia, SEVEN)
    scene.focus("digit:1")
    pad.hold(Command.RIGHT)
    for frame in range(20):
        pad.set_axis(0, 0.02 * (frame % 2))
        driver.step(0.06)
    assert scene.cursors[None].node_id == "erase"


@pytest.mark.parametrize("click_first", [False, True])
def test_a_tap_and_the_systems_own_click_are_one_press(driver, mia, click_first):
    scene = ask(driver, mia, SEVEN)
    presses = [lambda: tap(driver, "digit:7"), lambda: driver.mouse.click(driver.mouse.position("digit:7"))]
    for press in reversed(presses) if click_first else presses:
        press()
    assert scene.station.entered == "7"


def test_a_long_tap_is_no_right_click_and_a_palm_is_one_press(driver, mia):
    scene = ask(driver, mia, SEVEN)
    tap(driver, "digit:7", lift=False)
    tap(driver, "digit:8", finger=2)
    driver.wait(1)
    tap(driver, "digit:7", finger=1)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.mouse.position("digit:7"), button=pygame.BUTTON_RIGHT)
    driver.step()
    assert scene.station.entered == "77"


@pytest.mark.parametrize("modifier", [pygame.KMOD_LALT, pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_the_systems_shortcuts_never_play(driver, mia, modifier):
    scene = ask(driver, mia, SEVEN)
    for key, text in ((pygame.K_KP_ENTER, ""), (pygame.K_h, "h"), (pygame.K_SPACE, " "), (pygame.K_7, "7")):
        driver.keyboard.strike(key, text, modifier)
    assert (given(mia), scene.tutor.coaching, scene.station.entered) == ([], None, "")


def test_mashing_does_not_answer_a_question_that_nobody_has_read(driver, mia):
    scene = ask(driver, mia, SEVEN, TWELVE)
    driver.keyboard.steer_to(field(driver, 7))
    for _ in range(8):
        driver.keyboard.give(Command.CONFIRM)
        driver.wait(0.15)
    assert given(mia) == [7] and scene.task.question == TWELVE


@pytest.mark.parametrize("leaving", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST])
def test_no_thinking_time_is_counted_while_the_window_is_away(driver, mia, leaving):
    ask(driver, mia, SEVEN)
    driver.post(leaving)
    driver.wait(10)
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.keyboard.type("7=")
    assert next(mia.attempts()).seconds == pytest.approx(2, abs=0.3)


def test_a_turn_clock_stands_while_the_window_is_away(driver, mia):
    table = sit_down(driver, mia, 9, 3, 1, clock=15)
    before = table.clock.seconds_left(0)
    driver.post(pygame.WINDOWMINIMIZED)
    driver.wait(20)
    assert (table.clock.seconds_left(0), table.game.match.steps) == (before, [])


def test_blitz_pauses_when_the_window_goes_away(driver):
    press_all(driver.mouse, "blitz guest start")
    played = await_round(driver).round
    before = played.seconds_left
    driver.post(pygame.WINDOWMINIMIZED)
    driver.wait(10)
    driver.expect(PauseMenu)
    assert played.seconds_left == before


def test_the_screen_may_sleep_when_nobody_plays(driver):
    driver.step()
    assert not pygame.display.get_allow_screensaver()
    driver.step(AWAKE_SECONDS)
    assert pygame.display.get_allow_screensaver()
    driver.keyboard.give(Command.DOWN)
    assert not pygame.display.get_allow_screensaver()


def test_a_pad_without_known_letters_is_prompted_by_position(driver, plug_in):
    pad = plug_in(driver)
    pad.give(Command.UP)
    assert driver.app.manager.canvas.look.prompts[Command.UNDO] == "west" and "X" not in driver.texts
    press_all(pad, "settings remap:gamepad")
    assert driver.node("bind:confirm").label == "Bottom"
    assert_well_laid_out(driver)


def test_two_joy_cons_are_two_pads(driver):
    assert sdl_hint("SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS") == "0"
