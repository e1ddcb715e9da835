import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple, replace

from game.i18n import Translator
from game.input.intents import Command
from game.learning import Help, Mastery, Mode, Result
from game.learning.writing import numeral
from game.platform.desktop.speech import Speaker
from game.platform.pictures import Frame
from game.platform.system import SpeechStatus
from game.play.seats import seats_from_levels
from game.rules.arena import Operation
from game.scenes.kit.coach.panel import OVER_BOARD, Coaching, draw_coaching
from game.scenes.kit.pictures import Sheet, draw_picture
from game.self_test.learning import enter
from game.self_test.playing import await_person, open_game
from game.ui.canvas import Canvas, Look
from game.ui.geometry import Box
from tests.support.layout import assert_well_laid_out, text_faults
from tests.support.questions import every_question
from tests.support.staging import field, hand_named, press_all, show_arena

ADD, SUBTRACT, MULTIPLY, DIVIDE = Operation
BESIDE_BOARD, PICTURE_BOX = Box(728, 10, 538, 394), Box(744, 120, 506, 170)


@pytest.fixture
def mia(driver):
    return driver.app.store.profiles.create("fox", "Mia")


def sit_down(driver, profile, *tiles):
    child, computer = seats_from_levels([None, 1])
    return show_arena(driver, "20", *tiles, seats=(replace(child, profile=profile.id), computer))


def lines_shown(driver):
    return [" ".join(text.split()) for text in driver.texts if "=" in text]


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_help_grows_from_a_picture_to_steps_to_the_answer_which_the_child_enters(
    driver, mia, plug_in, device
):
    hand = hand_named(device, driver, plug_in)
    table = sit_down(driver, mia, 8, 5, 1)
    press_all(hand, "tile:0 operation:+ tile:1")
    driver.wait(3)
    hand.press(field(driver, 12))
    assert {"So close! Look, here is a way.", "First up to 10, then on"} <= set(driver.texts)
    assert lines_shown(driver) == [] and table.station.question.text == "8+5=?"
    for wrong, last_line in ((17, "10 + 3 = ?"), (11, "10 + 3 = 13")):
        driver.wait(3)
        enter(hand, wrong)
        assert lines_shown(driver) == ["8 + 2 = 10", last_line]
    assert table.game.match.steps == []
    driver.wait(3)
    enter(hand, 13)
    hand.press(field(driver, 13))
    assert len(table.state.chips) == 1
    assert [(attempt.given, attempt.help, attempt.mode) for attempt in mia.attempts()] == [
        (12, Help.NONE, Mode.ARENA),
        (17, Help.PICTURE, Mode.ARENA),
        (11, Help.STEPS, Mode.ARENA),
        (13, Help.ANSWER, Mode.ARENA),
    ]
    assert mia.progress.mastery(Result(8, ADD, 5)) is Mastery.WEAK


def test_the_coach_can_be_closed_and_the_sum_stays(driver, mia):
    table = sit_down(driver, mia, 8, 5, 1)
    press_all(driver.mouse, f"tile:0 operation:+ tile:1 {field(driver, 12)}")
    driver.wait(4)
    assert_well_laid_out(driver)
    driver.keyboard.give(Command.BACK)
    driver.mouse.press(field(driver, 13))
    assert table.game.match.notation()[0].endswith("8+5")


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_the_coach_leaves_the_board_in_view_and_its_fields_pressable(driver, mia, plug_in, device):
    hand, table = hand_named(device, driver, plug_in), sit_down(driver, mia, 8, 5, 1)
    fields = [node for node in driver.nodes if node.group == "board"]
    press_all(hand, "tile:0 operation:+ tile:1")
    for wrong in (12, 14):
        driver.wait(3)
        hand.press(field(driver, wrong))
    assert table.tutor.coaching and [node for node in driver.nodes if node.group == "board"] == fields
    assert {node.label for node in fields} <= set(driver.texts)
    assert "10 + 3 = ?" in lines_shown(driver)
    driver.wait(3)
    hand.press(field(driver, 13))
    assert len(table.state.chips) == 1 and [one.given for one in mia.attempts()] == [12, 14, 13]


def test_a_refusal_is_still_shown_while_the_coach_is_there(driver, mia):
    sit_down(driver, mia, 8, 5, 1)
    press_all(driver.mouse, f"tile:0 operation:+ tile:1 {field(driver, 12)} end_turn")
    assert driver.app.shell.say("refusal.really_pass") in driver.texts
    assert_well_laid_out(driver)


def test_the_coach_speaks_its_remark_its_method_and_then_its_steps(driver, mia, heard):
    sit_down(driver, mia, 8, 5, 1)
    driver.keyboard.type("8+5=")
    for wrong in (3, 20):
        driver.wait(3)
        enter(driver.mouse, wrong)
    assert heard[-2:] == [
        "Have another look at the sign. First up to 10, then on.",
        "Let's work it out step by step. First up to 10, then on. 8 plus 2 is 10, 10 plus 3 is what",
    ]


def test_trying_every_answer_until_one_passes_is_recorded_as_guessing(driver, mia):
    sit_down(driver, mia, 2, 5, 1)
    driver.keyboard.type("2+5=")
    for answer in range(1, 8):
        driver.keyboard.type(f"{answer}=")
    *_, passed = mia.attempts()
    assert passed.right and passed.guessed
    assert mia.progress.mastery(Result(2, ADD, 5)) is Mastery.UNSEEN


@pytest.mark.parametrize(("hints", "mastery"), [(0, Mastery.LIKELY), (3, Mastery.UNSEEN)])
def test_a_hinted_answer_is_recorded_but_is_no_mastery(driver, mia, hints, mastery):
    sit_down(driver, mia, 9, 8)
    for _ in range(hints):
        driver.mouse.press("hint")
    driver.keyboard.type("" if hints else "9+8")
    line = driver.scene.station.builder.draft.open_line
    driver.wait(4)
    driver.mouse.press(field(driver, line.result))
    (attempt,) = mia.attempts()
    assert attempt.seconds == pytest.approx(4, abs=0.3)
    assert mia.progress.mastery(attempt.question) is mastery


def test_a_hint_says_so_when_no_field_can_be_reached(driver):
    table = show_arena(driver, "100", 1, 1)
    driver.mouse.press("hint")
    assert "reach any free field" in table.message.text


@pytest.fixture
def heard(driver, monkeypatch):
    lines = []
    driver.app.shell.speak.hushed = False
    monkeypatch.setattr(driver.app.shell.speak.speech, "say", lambda text, language: lines.append(text))
    return lines


def test_sums_and_refusals_are_spoken_and_a_prompt_only_after_hesitating(driver, heard):
    show_arena(driver, "20", 9, 7, 3)
    assert heard == []
    driver.wait(10)
    driver.mouse.press("operation:+")
    press_all(driver.mouse, f"tile:0 operation:+ tile:1 {field(driver, 16)}")
    assert heard == ["Pick a tile!", "First pick a tile.", "9 plus 7 is 16"]


def test_the_computer_says_its_sums_and_the_tutorial_is_read_aloud(driver, heard):
    open_game(driver, driver.mouse, "10", "tutorial")
    await_person(driver)
    assert heard[0] == "Play" and heard[-1] == "Calculate, then point at your result!"
    driver.app.store.remember(seats=seats_from_levels([3, 3]))
    press_all(driver.mouse, "pause leave start")
    driver.wait_until(lambda: driver.scene.playback.shown.chips)
    assert any(" plus " in line or " minus " in line for line in heard)


def test_the_voice_has_its_own_switch(driver, heard):
    press_all(driver.mouse, "settings speech back")
    heard.clear()
    show_arena(driver, "20", 9, 7, 3)
    driver.wait(10)
    assert heard == []


def test_without_a_voice_the_settings_say_why(driver):
    speaker = driver.app.shell.speak.speech = Speaker(lambda: None)
    driver.wait_until(lambda: speaker.status("en") is SpeechStatus.NO_ENGINE)
    driver.mouse.press("settings")
    assert any("espeak-ng" in text for text in driver.texts)
    assert_well_laid_out(driver)


def picture_shape(question):
    """What a layout depends on: the method, how many things it holds and how long its numbers are."""
    method, picture, steps, _ = question.explanation()
    sizes = (len(part) if isinstance(part, tuple) else min(part or 0, 11) for part in astuple(picture))
    return method, tuple(sizes), max((len(str(step.parts)) for step in steps), default=0) // 3


@st.composite
def sums_and_differences(draw):
    whole = draw(st.integers(0, draw(st.sampled_from((20, 100, 1000)))))
    part = draw(st.integers(0, whole))
    return draw(st.sampled_from((Result(whole - part, ADD, part), Result(whole, SUBTRACT, part))))


def assert_fits(fact, system):
    """With its longest remark, in the smallest place that the coach has."""
    for language, box in (("de", BESIDE_BOARD), ("en", BESIDE_BOARD), ("de", OVER_BOARD)):
        canvas, say = Canvas((1024, 600), system.fonts, Look()), Translator(language)
        remarks = (fact.remark(slip, given).text(say) for given, slip in fact.slips().items())
        draw_coaching(
            canvas, say, box, Coaching(fact, Help.ANSWER, max(remarks, key=len, default=""), 60), "fox"
        )
        assert list(text_faults(canvas)) == [], fact
        assert numeral(say, fact.answer) in canvas.texts[-1].text
        assert len(fact.explanation().steps) <= 4
    canvas = Canvas((1280, 720), system.fonts, Look())
    draw_picture(Sheet(canvas, say, PICTURE_BOX), fact.explanation().picture)
    room = pygame.Rect(PICTURE_BOX.topleft, PICTURE_BOX.size).inflate(16, 16)
    blits = system.painter.blits(Frame(canvas.stamps))
    assert all(room.contains(raster.bounds.move(x, y)) for raster, x, y, *_ in blits), fact


def test_every_shape_of_picture_in_the_curriculum_fits_the_screen(driver):
    for question in {picture_shape(question): question for question in every_question()}.values():
        assert_fits(question, driver.app.system)


def test_every_shape_of_picture_for_times_and_sharing_fits_the_screen(driver):
    pairs = [(left, right) for left in range(1001) for right in range(1000 // max(left, 1) + 1)]
    facts = [Result(left, MULTIPLY, right) for left, right in pairs]
    facts += [Result(left * right, DIVIDE, right) for left, right in pairs if right]
    system = driver.app.system
    for fact in {picture_shape(fact): fact for fact in facts}.values():
        assert_fits(fact, system)


def test_pictures_for_plus_and_minus_fit_the_screen(driver):
    system = driver.app.system

    @settings(max_examples=200)
    @given(sums_and_differences())
    @example(Result(499, ADD, 499))
    @example(Result(1, ADD, 999))
    @example(Result(1000, SUBTRACT, 999))
    @example(Result(988, SUBTRACT, 899))
    @example(Result(0, ADD, 0))
    def check(fact):
        assert_fits(fact, system)

    check()


def test_a_result_that_was_on_screen_is_no_proof_of_knowing_it(driver, mia):
    sit_down(driver, mia, 8, 5, 1)
    driver.keyboard.type("8+5")
    for _ in range(3):
        driver.wait(2)
        driver.keyboard.type("=13=")
        driver.keyboard.give(Command.BACK)
    driver.mouse.press(field(driver, 13))
    assert [attempt.known for attempt in mia.attempts()] == [True, False, False, False]


def test_undo_does_not_wash_a_hint_off_an_answer(driver, mia):
    table = sit_down(driver, mia, 9, 8)
    driver.mouse.press("hint")
    for _ in range(2):
        driver.keyboard.type("9+8")
        press_all(driver.mouse, f"{field(driver, 17)} undo")
    assert table.game.assisted
    assert [attempt.help for attempt in mia.attempts()] == [Help.HINT, Help.HINT]
