import pygame
import pytest

from game.input.intents import Command
from game.learning import Help, Mode, Result
from game.rules.arena import Operation
from game.scenes.menus.title import TitleScene
from game.scenes.modes.training.round_over import RoundOver
from game.scenes.modes.training.scene import TrainingScene
from game.self_test.learning import answer_task, give
from tests.support.layout import assert_well_laid_out
from tests.support.staging import hand_named, press_all


def finish_round(driver, hand):
    facts = []
    while isinstance(driver.scene, TrainingScene):
        facts.append(driver.scene.task.question)
        answer_task(driver, hand)
        driver.wait_until(lambda: not driver.scene.busy)
    return facts


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_new_child_trains_a_round_that_is_still_there_tomorrow(launch, plug_in, device):
    driver = launch()
    hand = hand_named(device, driver, plug_in)
    press_all(hand, "training new animal:panda name letter:a letter:l letter:i done done")
    facts = finish_round(driver, hand)
    driver.expect(RoundOver)
    (profile,) = launch().app.store.profiles
    assert (profile.name, profile.animal) == ("Ali", "panda")
    assert [(attempt.question, attempt.mode) for attempt in profile.attempts()] == [
        (fact, Mode.TRAINING) for fact in facts
    ]


@pytest.mark.parametrize(("device", "year"), [("mouse", 0), ("keyboard", 4), ("gamepad", 2)])
def test_a_new_child_picks_their_year_and_is_asked_accordingly(launch, plug_in, device, year):
    driver = launch()
    press_all(hand_named(device, driver, plug_in), f"training new year:3 year:{year} done")
    task = driver.scene.task
    assert year - 1 <= task.question.skill.level < year + 1 and task.pips == (year == 0)
    assert [profile.year for profile in launch().app.store.profiles] == [year]


def test_an_adult_can_take_the_year_back(driver):
    profile = driver.app.store.profiles.create("fox", "Mia")
    profile.set_year(2)
    press_all(driver.mouse, "adults profile:0 tab:files rename")
    assert_well_laid_out(driver)
    press_all(driver.mouse, "year:2 done")
    assert profile.year is None


def test_a_guest_needs_no_profile_and_may_type_the_answers(driver):
    press_all(driver.keyboard, "training guest")
    scene = driver.scene
    driver.wait(2)
    driver.keyboard.type(str(scene.task.question.answer))
    driver.keyboard.give(Command.CONFIRM)
    assert scene.practice.known == [True]
    assert len(driver.app.store.profiles) == 0


def test_asking_for_help_shows_the_picture_and_earns_no_star(driver):
    press_all(driver.mouse, "training guest help")
    scene = driver.scene
    assert scene.tutor.coach.help_shown(scene.task.question) is Help.PICTURE
    driver.wait(3)
    assert_well_laid_out(driver)
    give(driver, driver.mouse, scene.task.question.answer)
    assert scene.practice.known == [False]
    assert_well_laid_out(driver)


def test_ticked_tables_are_all_that_is_practised(driver):
    driver.app.store.profiles.create("fox", "Mia")
    press_all(
        driver.keyboard,
        "adults profile:0 tab:choose tables:2 tables:5 tables:10 back back training",
    )
    facts = []
    while len(facts) < 100:
        facts += finish_round(driver, driver.mouse)
        driver.mouse.press("again")
    assert all(
        fact.operation is Operation.MULTIPLY and {2, 5, 10} & {fact.left, fact.right} for fact in facts
    )


def test_missed_sums_can_be_practised_over_another_scene(driver):
    returned = []
    facts = [Result(900, Operation.DIVIDE, 4), Result(40, Operation.ADD, 7)]
    driver.app.go.practise(driver.app.store.profiles.create("fox").seat, facts, lambda: returned.append(True))
    assert finish_round(driver, driver.mouse) == facts
    driver.expect(TitleScene)
    assert returned == [True]


def test_a_profile_can_take_a_seat_but_only_one(driver):
    profile = driver.app.store.profiles.create("cat", "Mia")
    press_all(driver.keyboard, "play seat:0 profile profile:0 done add profile profile:0 done")
    first, _, third = driver.app.store.remembered.content.seats
    assert (first.character, first.name, first.profile, third.profile) == ("cat", "Mia", profile.id, "")


def test_a_full_folder_takes_no_more_children(driver, monkeypatch):
    monkeypatch.setattr("game.storage.profiles.profiles.MAX_PROFILES", 40)
    for number in range(40):
        driver.app.store.profiles.create("fox", f"Wilhelmine{number}")
    press_all(driver.keyboard, "training group:0")
    assert_well_laid_out(driver)
    driver.keyboard.press("new")
    assert any("no room" in text for text in driver.texts)


@pytest.mark.parametrize("name", ["=1+1", "<b>", "../x", "Zoë", "{name}"])
def test_odd_names_stay_text_and_exports_stay_in_their_folder(driver, name):
    driver.app.store.profiles.create("fox", name)
    press_all(driver.mouse, "adults profile:0 tab:files page spreadsheet move")
    assert f"Progress: {name}" in driver.texts
    exports = driver.app.store.folder.path / "exports"
    assert sorted(path.suffix for path in exports.iterdir()) == [".csv", ".html", ".zahlenstein"]


def test_every_tab_and_dialog_of_the_adults_page(driver):
    profile = driver.app.store.profiles.create("fox", "Wilhelmine W")
    press_all(driver.mouse, "training")
    for wrong_by in (1, 10, 2, 1):
        driver.wait(2)
        result = driver.scene.task.question.answer
        driver.keyboard.type(f"{result + wrong_by}=")
        driver.wait(2)
        give(driver, driver.mouse, result)
        driver.wait(2)
    assert profile.progress.slips
    press_all(driver.mouse, "back adults")
    tabs = ("tab:practice", "tab:choose", "tab:files")
    for node in ("moving", "import", "back", "back", "profile:0", *tabs, "page", "rename", "back", "delete"):
        driver.mouse.press(node)
        driver.settle()
        assert_well_laid_out(driver)


def test_renaming_follows_the_seat_and_deleting_needs_confirmation(driver):
    profiles = driver.app.store.profiles
    profiles.create("cat", "Mi")
    press_all(driver.mouse, "play seat:0 profile profile:0 done back")
    press_all(driver.mouse, "adults profile:0 tab:files rename name letter:a done done")
    assert driver.app.store.remembered.content.seats[0].name == "Mia"
    driver.keyboard.press("delete")
    driver.settle()
    driver.keyboard.give(Command.CONFIRM)
    assert len(profiles) == 1
    press_all(driver.keyboard, "delete yes")
    assert (len(profiles), driver.app.store.remembered.content.seats[0].profile) == (0, "")


@pytest.mark.parametrize("way", ["dropped", "picked"])
def test_a_profile_moves_to_another_computer_as_one_file(launch, tmp_path, way):
    driver = launch()
    driver.app.store.profiles.create("lion", "Zoë")
    press_all(driver.mouse, "training")
    answer_task(driver, driver.mouse)
    press_all(driver.mouse, "back adults profile:0 tab:files move")
    exported = driver.scene.exported

    driver = launch(data_dir=tmp_path / "other")
    if way == "dropped":
        driver.post(pygame.DROPFILE, file=str(exported))
        driver.step()
        driver.pass_gate()
    else:
        (tmp_path / "other" / "exports").mkdir()
        exported.rename(tmp_path / "other" / "exports" / exported.name)
        press_all(driver.keyboard, "adults moving import file:0")
    driver.wait_until(lambda: driver.app.store.profiles)
    (profile,) = driver.app.store.profiles
    assert (profile.name, len(list(profile.attempts()))) == ("Zoë", 1)


def test_a_dropped_file_that_is_no_profile_is_named_with_the_cause(driver, tmp_path):
    (tmp_path / "Mia.zahlenstein").write_text("hello")
    driver.post(pygame.DROPFILE, file=str(tmp_path / "Mia.zahlenstein"))
    driver.step()
    driver.pass_gate()
    driver.wait(0.4)
    assert "Mia.zahlenstein: This file is not a Zahlenstein profile or class file." in driver.texts


def test_a_deleted_childs_name_stays_nowhere_in_the_data_folder(driver):
    driver.app.store.profiles.create("cat", "Wilhelmine")
    press_all(driver.mouse, "play seat:0 profile profile:0 done start pause leave play cup start back")
    press_all(driver.mouse, "adults profile:0 tab:files delete also yes")
    driver.wait_until(lambda: not driver.app.store.profiles)
    files = [path for path in driver.app.store.folder.path.rglob("*") if path.is_file()]
    assert [path.name for path in files if b"Wilhelmine" in path.read_bytes()] == []


@pytest.mark.parametrize("name", ["J\udcfcrgen", "\u200b"])
def test_a_file_name_that_no_font_can_print_is_still_shown(driver, tmp_path, name):
    driver.post(pygame.DROPFILE, file=str(tmp_path / f"{name}.zahlenstein"))
    driver.step()
    driver.pass_gate()
    assert any("?" in text and ".zahlenstein" in text for text in driver.texts)


def test_the_printable_report_can_be_opened(driver, opened_on_desktop):
    driver.app.store.profiles.create("fox", "Mia")
    press_all(driver.mouse, "adults profile:0 tab:files page open_page open_folder")
    page = driver.scene.exported
    assert opened_on_desktop == [page, page.parent]
