"""7 + ? = 12, from the question to the export."""

from random import Random

import pytest

from game.i18n import Translator
from game.input.intents import Command
from game.learning import Mastery, Mode, Progress, Result
from game.learning.coach import Coach
from game.learning.facts import ADD
from game.learning.learner import Learner
from game.learning.questions import Gap
from game.learning.report import printable_page, report_of
from game.learning.training import TrainingRound
from game.self_test.learning import enter
from game.storage.profiles import export_profile, export_spreadsheet
from tests.support.layout import assert_well_laid_out
from tests.support.staging import hand_named

GAP = Gap(7, ADD, 5)


def test_it_is_written_and_spoken():
    assert (GAP.text, GAP.answer, GAP.topic.id) == ("7+?=12", 5, "add_20")
    assert GAP.key != Result(7, ADD, 5).key
    assert GAP.spoken(Translator("de")) == "7 plus wie viel ist 12?"
    assert GAP.spoken_solution(Translator("en")) == "7 plus 5 is 12"


def test_training_comes_to_ask_it():
    progress, rng, kinds = Progress(), Random(1), set()
    for _ in range(3):
        for task in iter(TrainingRound(Learner(progress), rng).next_task, None):
            Coach(Mode.TRAINING, progress.record).answer(task.question, task.question.answer, 3)
            kinds.add(task.question.kind)
    assert "gap" in kinds


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_it_is_coached_recorded_reported_and_exported(launch, plug_in, device, tmp_path):
    driver, english = launch(), Translator("en")
    hand = hand_named(device, driver, plug_in)
    driver.app.go.practise(driver.app.store.profiles.create("fox", "Mia").seat, [GAP], lambda: None)
    assert_well_laid_out(driver)
    for wrong in (19, 8):
        driver.wait(3)
        enter(hand, wrong)
    driver.wait(3)
    assert_well_laid_out(driver)
    assert "7 + 3 = 10" in [" ".join(text.split()) for text in driver.texts]
    driver.keyboard.type("5")
    driver.keyboard.give(Command.CONFIRM)

    (mia,) = launch().app.store.profiles
    assert [(attempt.question, attempt.right) for attempt in mia.attempts()] == [(GAP, False)] * 2 + [
        (GAP, True)
    ]
    assert mia.progress.mastery(GAP) is Mastery.WEAK
    assert mia.progress.mastery(Result(7, ADD, 5)) is Mastery.UNSEEN

    def page():
        return printable_page("Mia", report_of(mia.learner), english).replace("\u00a0", " ")

    assert "7 + <span></span> = 12" in page() and "19 for 7 + ? = 12" not in page()
    Coach(Mode.TRAINING, mia.progress.record).answer(GAP, 19, 3)
    assert "19 for 7 + ? = 12" in page()
    rows = export_spreadsheet(mia, tmp_path, english).read_text("utf-16").splitlines()
    assert rows[-1].split("\t")[4:10] == ["7", "plus", "?", "12", "5", "yes"]
    exported, attempts = export_profile(mia, tmp_path), list(mia.attempts())
    assert (
        list(launch(data_dir=tmp_path / "school").app.store.profiles.import_file(exported).attempts())
        == attempts
    )
