"""Each child has their own language, also at a shared table."""

import json

import pytest

from game.i18n import Translator
from game.play.cup import Cup
from game.play.seats import seats_from_levels
from game.play.setup import Setup
from game.self_test import party
from game.self_test.playing import await_person, play_turn
from tests.support.children import child_of_year
from tests.support.layout import assert_well_laid_out
from tests.support.staging import hand_named, press_all

ENGLISH, UKRAINIAN = Translator("en"), Translator("uk")


@pytest.fixture
def sofia(driver):
    seat = child_of_year(driver, 2, "cat", "Софія")
    driver.app.store.profiles.get(seat.profile).set_language("uk")
    driver.step()
    return seat


@pytest.fixture
def heard(driver, monkeypatch):
    lines = []
    driver.app.shell.speak.hushed = False
    monkeypatch.setattr(driver.app.shell.speak.speech, "say", lambda *line: lines.append(line))
    monkeypatch.setattr(driver.app.shell.speak.speech, "status", lambda language: None)
    return lines


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
def test_a_new_child_chooses_a_language_that_is_theirs_alone(launch, plug_in, device):
    driver = launch()
    hand = hand_named(device, driver, plug_in)
    press_all(hand, "animal:cat language")
    assert_well_laid_out(driver)
    press_all(hand, "language:uk done")
    driver = launch()
    assert UKRAINIAN("title.play") in driver.texts
    driver.mouse.press("settings")
    assert ENGLISH("settings.music") in driver.texts
    press_all(driver.mouse, "back guest")
    assert ENGLISH("title.play") in driver.texts


@pytest.mark.parametrize(
    "way",
    [
        "training help",
        "blitz start",
        "journey play",
        "tasks",
        "fairground",
        "play tutorial",
        "training game:race",
    ],
)
def test_every_mode_speaks_their_language(driver, sofia, heard, way):
    press_all(driver.mouse, way)
    driver.wait(1)
    assert driver.app.shell.say.language == "uk" and {language for _, language in heard} == {"uk"}


def test_the_adults_pages_keep_the_computers_language_and_print_in_the_familys(
    driver, sofia, opened_on_desktop
):
    press_all(driver.mouse, "adults print")
    assert ENGLISH("printing.reports") in driver.texts
    assert_well_laid_out(driver)
    for presses, say, other in (
        ("reports", UKRAINIAN, ENGLISH),
        ("own_language reports", ENGLISH, UKRAINIAN),
    ):
        screen = driver.scene
        press_all(driver.mouse, presses)
        driver.wait_until(lambda screen=screen: driver.scene is screen)
        page = max(
            (driver.app.store.folder.path / "exports").iterdir(), key=lambda path: path.stat().st_mtime_ns
        )
        assert say("paper.agreed") in (text := page.read_text("utf-8")) and other("paper.agreed") not in text


def test_a_shared_table_turns_to_whoever_is_to_move(driver, sofia):
    ben = child_of_year(driver, 2, "frog", "Ben")
    driver.app.go.new_game(Setup.chosen("100", (sofia, ben), 0, False))
    seen = {}
    while len(seen) < 2:
        table = await_person(driver)
        seen[table.seats[table.person].name] = driver.node("end_turn").label, table.say.sum("2*3")[2]
        play_turn(driver, driver.mouse)
    assert seen == {"Софія": (UKRAINIAN("arena.pass"), "·"), "Ben": (ENGLISH("arena.pass"), "×")}


def test_two_boards_side_by_side_each_have_their_own(driver, sofia):
    others = [seat for seat in seats_from_levels([None] * 4) if seat.character != "cat"]
    driver.app.go.new_cup(Cup((sofia, *others[:3]), ("einstein",)))
    driver.mouse.press("next")
    driver.wait(4)
    for say in (UKRAINIAN, ENGLISH):
        assert {say("einstein.which_stone"), say("einstein.where_to")} & set(driver.texts)


def test_at_a_party_the_question_and_the_coach_are_in_the_childs_language(driver, sofia):
    ben = child_of_year(driver, 2, "frog", "Ben")
    driver.app.services.seating.seat("cat", driver.keyboard.device)
    driver.app.services.seating.seat("frog", driver.mouse.device)
    driver.app.go.party_game("rush", (sofia, ben))
    assert [one.translator(ENGLISH).language for one in party.await_round(driver).view.contestants] == [
        "uk",
        "en",
    ]
    party.answer(driver, driver.keyboard, 0, right=False)
    party.run_out_the_clock(driver)
    assert driver.app.shell.say.language == "en"
    driver.mouse.press("coach:0")
    assert driver.scene.tutor.coaching and driver.app.shell.say.language == "uk"


def test_a_newer_language_keeps_the_settings_from_the_first_release(launch, tmp_path):
    press_all(launch(None).mouse, "settings language language:tr")
    assert Translator("tr")("title.play") in launch(None).texts
    stored = json.loads((tmp_path / "data" / "settings.json").read_text())
    assert (stored["version"], stored["data"]["language"]) == (2, "tr")
