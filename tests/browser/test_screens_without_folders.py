"""The screens that differ where the user cannot reach the game's folders."""

import pytest

from game.platform.desktop.files import DesktopFiles
from game.platform.desktop.window import DesktopWindow
from game.platform.files import Keeping
from game.scenes.menus.adults.way_back_in import WAITING_SECONDS
from game.storage.pin import Pin
from tests.support.layout import assert_well_laid_out
from tests.support.staging import press_all


@pytest.fixture(autouse=True)
def without_folders(monkeypatch):
    monkeypatch.setattr(DesktopWindow, "has_folders", False)
    monkeypatch.setattr(DesktopFiles, "keeping", Keeping.FRAGILE)


@pytest.mark.parametrize(
    ("presses", "offered"),
    [
        ("add_class", "pick"),
        ("moving", "import"),
        ("moving import", "pick"),
        ("moving export_all", "download"),
        ("print", "reports"),
    ],
)
def test_the_adults_pages(driver, presses, offered):
    driver.app.store.profiles.create("fox", "Ada")
    press_all(driver.mouse, f"adults {presses}")
    driver.wait_until(lambda: offered in [node.id for node in driver.nodes])
    driver.settle()
    assert not [node for node in driver.nodes if "folder" in node.id]
    assert_well_laid_out(driver)


def test_the_own_boards(driver):
    press_all(driver.mouse, "play boards")
    assert driver.node("pick").enabled and not driver.node("download").enabled
    assert_well_laid_out(driver)


def test_a_forgotten_pin_can_be_removed_after_a_long_wait(driver):
    Pin(driver.app.store.folder).change("1234")
    press_all(driver.mouse, "adults forgot")
    driver.pass_gate()
    driver.settle()
    assert_well_laid_out(driver)
    driver.step(WAITING_SECONDS - 60)
    press_all(driver.mouse, "back adults forgot")
    driver.pass_gate()
    driver.step(WAITING_SECONDS - 60)
    assert "remove" not in [node.id for node in driver.nodes]
    driver.step(60)
    assert_well_laid_out(driver)
    driver.keyboard.press("remove")
    assert not Pin(driver.app.store.folder).is_set
