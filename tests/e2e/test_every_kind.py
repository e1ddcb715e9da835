"""Every kind of question, in training and in a quarter of the screen."""

import pygame
import pytest

from game.i18n import LANGUAGES, Translator
from game.learning import SKILLS, Help
from game.learning.questions import KINDS
from game.learning.questions.how_many import HowMany
from game.platform.pictures import Frame, Lettering
from game.scenes.kit.station.layout import BESIDE_BOARD, StationLayout
from game.scenes.kit.station.question_panel import draw_question
from game.self_test.learning import answer_task, give
from game.ui import theme
from game.ui.canvas import Canvas, Look
from game.ui.geometry import grid
from tests.support.layout import assert_well_laid_out, text_faults
from tests.support.questions import questions_of
from tests.support.staging import hand_named, press_all

ONE_OF_EACH = [questions_of(next(iter(kind.skills.values())))[3] for kind in KINDS]
QUARTER = grid(theme.STAGE.inflate(-16, -16), 2, 2, 12)[0]
ROOMS = (
    StationLayout.within(QUARTER).sum,
    StationLayout.within(BESIDE_BOARD).sum,
    StationLayout.within(BESIDE_BOARD, has_tray=False).sum,
)


def practise(driver, *questions):
    child = driver.app.store.profiles.create("fox", "Mia")
    driver.app.go.practise(child.seat, questions, lambda: None)
    return child


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_each_kind_is_missed_coached_solved_and_still_there_tomorrow(launch, plug_in, device):
    driver = launch()
    hand = hand_named(device, driver, plug_in)
    practise(driver, *ONE_OF_EACH)
    for question in ONE_OF_EACH:
        answer_task(driver, hand, right=False)
        driver.wait(2)
        assert question.explanation().words(driver.app.shell.say) in driver.texts
        if device == "mouse":
            assert_well_laid_out(driver)
        give(driver, hand, question.answer)
        driver.wait_until(lambda: not driver.scene.busy)
    (child,) = launch().app.store.profiles
    assert [(attempt.question, attempt.right, attempt.help) for attempt in child.attempts()] == [
        (question, *outcome)
        for question in ONE_OF_EACH
        for outcome in ((False, Help.NONE), (True, Help.PICTURE))
    ]


def test_each_kind_is_well_laid_out_and_may_be_typed(driver):
    questions = [
        *ONE_OF_EACH,
        *(questions_of(SKILLS[skill])[0] for skill in ("plus_million", "compare_million")),
    ]
    child = practise(driver, *questions)
    for question in questions:
        driver.wait(1)
        assert_well_laid_out(driver)
        driver.keyboard.type(f"{question.answer}=")
        driver.wait_until(lambda: not driver.scene.busy)
    assert [attempt.known for attempt in child.attempts()] == [True] * len(questions)


def test_a_five_year_old_gets_few_large_fields_no_pad_and_no_red_sentence(driver):
    practise(driver, HowMany(7, "fingers"))
    driver.wait(1)
    fields = [node for node in driver.nodes if node.group == "board"]
    assert len(fields) == 4 and min(node.box.width for node in fields) > 190
    assert not any(node.group == "pad" for node in driver.nodes)
    for mashed in ("q=", "=", "3=", "2,5=", "4="):
        driver.keyboard.type(mashed)
        driver.wait(2)
        letterings = (stamp.picture for stamp in driver.app.manager.canvas.stamps)
        assert {
            one.lines for one in letterings if isinstance(one, Lettering) and one.colour == theme.EMBER
        } <= {("?",)}
    assert [node.id for node in driver.nodes if node.group == "board"] == [node.id for node in fields]
    assert driver.scene.tutor.shows_answer


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_skill_fits_a_station_of_any_size(driver, language):
    system, say = driver.app.system, Translator(language)
    for skill in SKILLS.values():
        longest = max(questions_of(skill), key=lambda question: (len(question.text), question.answer))
        for room, solved in zip(ROOMS, (False, True, False), strict=True):
            canvas = Canvas((1024, 576), system.fonts, Look())
            draw_question(canvas, say, room, longest, solved=solved)
            assert list(text_faults(canvas)) == [], longest
            assert solved or "?" in [placed.text for placed in canvas.texts]
            inside = pygame.Rect([side * canvas.scale for side in (*room.topleft, *room.size)]).inflate(
                12, 12
            )
            blits = system.painter.blits(Frame(canvas.stamps))
            assert all(inside.contains(raster.bounds.move(x, y)) for raster, x, y, *_ in blits), longest


def test_an_adult_can_tick_the_twelve_table(driver):
    driver.app.store.profiles.create("fox", "Mia")
    press_all(driver.mouse, "adults profile:0 tab:choose tables:12 back back training")
    assert 12 in driver.scene.task.question.tables
