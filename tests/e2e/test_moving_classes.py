"""A teacher moves a class, merges doubles, and restores a deleted child."""

from itertools import count
from types import SimpleNamespace

import pygame
import pytest

from game.scenes.kit.working import Working
from game.scenes.menus.adults.importing import ImportScene
from game.scenes.menus.adults.same_child import SameChild
from game.scenes.menus.title import TitleScene
from tests.support.layout import assert_well_laid_out
from tests.support.staging import hand_named, press_all
from tests.support.storage import SAMPLES

LONG = "Wilhelmine-Marie Wüstenhagener"


def work(driver, hand, presses):
    for node in presses.split():
        press_all(hand, node)
        driver.wait_until(lambda: not isinstance(driver.scene, Working))


def with_children(driver, *names):
    for name in names:
        driver.app.store.profiles.create("fox", name, "Sonnenblumenklasse")
    return driver


def test_a_class_is_exported_and_its_doubles_are_merged_elsewhere(launch, plug_in, tmp_path):
    driver = with_children(launch(), "Ada", "Ben", "Cem", LONG)
    driver.app.store.profiles.create("cat", "Eva", "3a")
    work(driver, driver.keyboard, "adults group group:2 moving export_group")
    assert_well_laid_out(driver)
    file = driver.scene.exported

    driver = with_children(launch(data_dir=tmp_path / "other"), "Ada", "Ben", "Cem", LONG)
    profiles, hand = driver.app.store.profiles, hand_named("gamepad", driver, plug_in)
    profiles.exports_path.mkdir()
    file.rename(profiles.exports_path / file.name)
    work(driver, hand, "adults moving import file:0")
    driver.expect(SameChild)
    assert len(profiles) == 8
    work(driver, hand, "no later")
    assert_well_laid_out(driver)
    work(driver, hand, "back doubles yes")
    assert_well_laid_out(driver)
    work(driver, hand, "all")
    driver.wait_until(lambda: not isinstance(driver.scene, SameChild))
    assert [child.name for child in profiles] == ["Ada", "Ada", "Ben", "Cem", LONG]


def test_files_that_are_dropped_together_are_imported_in_turn(driver):
    for name in ("class-1", "profile-export-1", "class-1"):
        driver.post(pygame.DROPFILE, file=str(SAMPLES / f"{name}.zahlenstein"))
    driver.step()
    driver.pass_gate()
    driver.wait_until(lambda: isinstance(driver.scene, TitleScene))
    assert [child.name for child in driver.app.store.profiles] == ["Ben", LONG, "Zoë"]


def test_the_import_page_takes_a_renamed_class_file_and_stays_for_a_wrong_one(driver, tmp_path):
    work(driver, driver.keyboard, "adults moving import")
    renamed, letter = tmp_path / "2b.zahlenstein (1).gz", tmp_path / "letter.pdf"
    renamed.write_bytes((SAMPLES / "class-1.zahlenstein").read_bytes())
    letter.write_bytes(b"%PDF-1.4")
    for file, has_children in ((letter, False), (renamed, True)):
        driver.post(pygame.DROPFILE, file=str(file))
        driver.step()
        driver.wait_until(lambda: not isinstance(driver.scene, Working))
        driver.expect(ImportScene)
        assert bool(len(driver.app.store.profiles)) == has_children
        assert has_children or any(text.startswith("letter.pdf: ") for text in driver.texts)


def test_a_stopped_import_says_how_far_it_got(driver, monkeypatch):
    # One step a frame.
    monkeypatch.setattr("game.scenes.kit.working.time", SimpleNamespace(perf_counter=count(0, 0.02).__next__))
    driver.post(pygame.DROPFILE, file=str(SAMPLES / "class-1.zahlenstein"))
    driver.step()
    driver.pass_gate()
    driver.wait_until(lambda: driver.app.store.profiles, 0.5)
    assert 0 < driver.scene.share < 1
    driver.mouse.click(driver.mouse.position("stop"))
    assert len(driver.app.store.profiles) == 1
    assert "1 child has been imported. Import the file again for the rest." in driver.texts


@pytest.mark.parametrize("last", ["restore:0", "erase:0 yes"])
def test_a_deleted_child_is_restored_or_erased(driver, last):
    profiles = with_children(driver, LONG).app.store.profiles
    work(driver, driver.mouse, "adults profile:0 tab:files delete yes moving bin")
    assert not profiles and "30 days left" in driver.texts
    if last == "restore:0":
        assert_well_laid_out(driver)
    work(driver, driver.mouse, last)
    assert (len(profiles), len(profiles.bin)) == (last == "restore:0", 0)
