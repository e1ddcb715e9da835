import pygame
import pytest

from game.i18n import pick_language
from game.input.intents import Command
from game.scenes.menus.title import TitleScene
from game.storage.settings import Settings
from tests.support.staging import hand_named, press_all, show_einstein


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_every_setting_is_saved_at_once(launch, plug_in, device):
    driver = launch()
    hand = hand_named(device, driver, plug_in)
    press_all(hand, "settings language language:de music:minus effects:plus speed:fast")
    press_all(hand, "reduced_motion high_contrast chance_bar rumble fullscreen")
    driver = launch(language=None)
    assert driver.app.shell.settings == Settings("de", 5, 9, True, "fast", True, True, True, False)
    assert "Spielen" in driver.texts


@pytest.mark.parametrize(
    ("environment", "language"),
    [({"LANG": "de_AT.UTF-8"}, "de"), ({"LANG": "pl_PL.UTF-8"}, "en"), ({"LANGUAGE": "pl:de:en"}, "de")],
)
def test_the_language_follows_the_system(monkeypatch, environment, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert pick_language() == language


def test_a_remapped_key_works_after_a_restart_and_shows_in_the_prompts(launch):
    driver = launch()
    press_all(driver.keyboard, "settings remap:keyboard bind:confirm")
    driver.keyboard.strike(pygame.K_g, "g")
    driver = launch()
    driver.keyboard.strike(pygame.K_RETURN)
    driver.expect(TitleScene)
    assert "G" in driver.texts
    driver.keyboard.strike(pygame.K_g, "g")
    assert driver.node("start")


def test_taking_another_commands_button_swaps_the_two(driver, plug_in):
    pad = plug_in(driver)
    press_all(pad, "settings remap:gamepad bind:confirm")
    pad.tap(pygame.CONTROLLER_BUTTON_B)
    assert driver.app.shell.settings.buttons == {"confirm": 1, "back": 0}
    pad.press("reset")
    assert driver.app.shell.settings.buttons == {}


def test_a_key_that_types_sums_cannot_be_bound_and_listening_ends_by_itself(driver):
    press_all(driver.mouse, "settings remap:keyboard bind:hint")
    driver.keyboard.type("7")
    driver.wait(7)
    driver.keyboard.strike(pygame.K_g, "g")
    assert driver.app.shell.settings.keys == {}


def test_prompts_show_the_device_in_use(driver, plug_in, monkeypatch):
    monkeypatch.setattr(driver.app.system.devices, "has_letters", lambda pad: True)
    assert not {"Enter", "A"} & set(driver.texts)
    driver.keyboard.give(Command.DOWN)
    assert "Enter" in driver.texts
    plug_in(driver).give(Command.UP)
    assert {"Enter", "A"} & set(driver.texts) == {"A"}


def test_game_speed_shortens_animation(driver):
    frames = {}
    for speed in ("slow", "fast"):
        driver.app.services.change_settings(speed=speed)
        table = show_einstein(driver, "..bed/...cf/E...a/AB.../CFD.. light 2")
        driver.mouse.press("c3")
        frames[speed] = 0
        while table.playback.beat:
            driver.step(0.05)
            frames[speed] += 1
    assert frames["slow"] > 2 * frames["fast"]


def test_with_reduced_motion_the_title_stands_still(driver):
    driver.app.services.change_settings(reduced_motion=True)
    stamps = driver.app.manager.canvas.stamps
    driver.wait(1)
    assert driver.app.manager.canvas.stamps == stamps


def test_a_stick_has_a_dead_zone_and_repeats_when_held(driver, plug_in):
    pad = plug_in(driver)
    press_all(pad, "play game:einstein")
    cursor = driver.scene.cursors[None]
    pad.set_axis(0, 0.3)
    driver.wait(1)
    assert cursor.node_id == "game:einstein"
    pad.set_axis(0, 0.9)
    driver.wait(0.2)
    assert cursor.node_id == "game:6"
    driver.wait(1.5)
    assert cursor.node_id == "game:profi"


def test_a_name_can_be_entered_with_a_pad_or_typed(driver, plug_in):
    press_all(plug_in(driver), "play seat:0 name letter:z letter:o letter:x erase letter:ë done")
    assert driver.app.store.remembered.content.seats[0].name == "Zoë"
    driver.mouse.press("name")
    driver.keyboard.type(" {hu} <b>")
    driver.keyboard.give(Command.CONFIRM)
    assert driver.app.store.remembered.content.seats[0].name == "Zoë {hu} <b>"
