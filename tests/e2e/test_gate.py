"""The gate before the adults' pages, and its PIN."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.input.intents import Command
from game.scenes.menus.adults.gate import GateScene
from game.scenes.menus.adults.pin import PinSetting
from game.scenes.menus.adults.way_back_in import WayBackIn
from game.scenes.menus.title import TitleScene
from game.storage.pin import Pin
from tests.support.layout import assert_well_laid_out

FORMATS = Path(__file__).parents[1] / "data" / "formats"


def type_code(driver, digits):
    driver.keyboard.type(digits)
    driver.keyboard.give(Command.CONFIRM)


def is_inside(driver):
    return not isinstance(driver.scene, GateScene | TitleScene | WayBackIn)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_the_roots_open_the_gate_until_the_title_is_back(driver, plug_in, device):
    hand = plug_in(driver) if device == "gamepad" else getattr(driver, device)
    hand.press("adults")
    driver.expect(GateScene)
    driver.pass_gate(hand)
    assert is_inside(driver)
    hand.press("back")
    hand.press("adults")
    driver.expect(GateScene)


def test_three_wrong_tries_bring_a_pause_that_leaving_does_not_end(driver):
    driver.mouse.press("adults")
    for _ in range(3):
        type_code(driver, "1111")
    assert_well_laid_out(driver)
    driver.keyboard.give(Command.PAUSE)
    driver.mouse.press("adults")
    driver.pass_gate()
    driver.expect(GateScene)
    driver.step(30)
    driver.pass_gate()
    assert is_inside(driver)


def test_dropped_children_wait_for_the_gate_which_asks_once(driver):
    def drop(version):
        driver.post(pygame.DROPFILE, file=str(FORMATS / f"profile-export-{version}.zahlenstein"))
        driver.step()

    drop(1)
    driver.mouse.press("back")
    driver.expect(TitleScene)
    assert not driver.app.store.profiles
    drop(1)
    drop(1)
    driver.pass_gate()
    driver.wait_until(lambda: driver.app.store.profiles)
    drop(2)
    assert not any(isinstance(scene, GateScene) for scene in driver.app.manager.stack)


def test_a_pin_takes_the_place_of_the_roots_until_its_folder_is_deleted(launch):
    driver = launch()
    driver.app.manager.push(PinSetting(driver.app.shell, driver.app.store))
    for digits in ("2580", "2581", "4711"):
        type_code(driver, digits)
    assert_well_laid_out(driver)
    type_code(driver, "4711")
    folder = driver.app.store.folder.path / "pin"
    assert not any(b'"4711"' in file.read_bytes() for file in folder.iterdir())

    driver = launch()
    driver.mouse.press("adults")
    type_code(driver, "2580")
    driver.expect(GateScene)
    type_code(driver, "4711")
    assert is_inside(driver)
    for node in ("back", "adults", "forgot"):
        driver.mouse.press(node)
    driver.pass_gate()
    driver.expect(WayBackIn)
    assert_well_laid_out(driver)
    shutil.rmtree(folder)
    for node in ("done", "adults"):
        driver.mouse.press(node)
    driver.pass_gate()
    assert is_inside(driver)


def test_the_sample_pin_opens_and_can_be_removed(driver):
    folder = driver.app.store.folder
    (folder.path / "pin").mkdir()
    shutil.copy(FORMATS / "pin-1.json", folder.path / "pin" / "pin.json")
    assert Pin(folder).matches("2468") and not Pin(folder).matches("2469")
    driver.app.manager.push(PinSetting(driver.app.shell, driver.app.store))
    driver.mouse.press("remove")
    assert not Pin(folder).is_set
