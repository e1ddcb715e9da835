"""What the player sees when saving or the game itself goes wrong."""

import errno
import os
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.crash.guard import run_guarded
from game.crash.log import KEPT_LOGS, write_log
from game.crash.screen import CrashScreen
from game.desktop_app import DesktopApp
from game.platform.desktop.files import DesktopFiles
from game.play.game import Game
from game.play.seats import seats_from_levels
from game.play.setup import Setup
from game.play.thinker import BackgroundThinker
from game.scenes.menus.title import TitleScene
from game.self_test.playing import await_person, play_turn
from game.storage.notices import Notice
from tests.support.layout import assert_well_laid_out
from tests.support.storage import open_folder


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def play(driver, turns):
    """Returns the game as it stands."""
    driver.app.go.new_game(Setup("einstein", seats_from_levels([None, None])))
    for _ in range(turns):
        await_person(driver)
        play_turn(driver, driver.mouse)
    return await_person(driver).game.record()


def assert_told(driver, reason, file=""):
    driver.step()
    assert Notice(reason, file).text(driver.app.shell.say) in driver.texts


def documents(data):
    return {path.name: path.read_bytes() for path in data.glob("game.*")}


def fail(*_, **options):
    raise RuntimeError("a bug")


def test_a_damaged_game_continues_one_step_behind(launch, data):
    record = play(launch(), 2)
    (data / "game.json").write_bytes(b"\0" * 400)
    driver = launch(language="de")
    assert_told(driver, "restored", "game.json")
    driver.mouse.press("continue")
    assert driver.scene.game.record().steps == record.steps[:-2]


def test_a_game_from_a_newer_version_survives_a_new_game(launch, data):
    data.mkdir()
    (data / "game.json").write_text('{"version": 99}')
    driver = launch()
    assert_told(driver, "newer_version", "game.json")
    play(driver, 1)
    assert documents(data) == {"game.json": b'{"version": 99}'}


def test_on_a_full_disk_the_game_goes_on(driver, data, monkeypatch):
    def no_room(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    play(driver, 1)
    before = documents(data)
    monkeypatch.setattr(os, "fsync", no_room)
    play_turn(driver, driver.mouse)
    assert_told(driver, "disk_full")
    assert documents(data) == before


def test_without_a_data_folder_the_game_goes_on(launch, tmp_path):
    (tmp_path / "a file").touch()
    driver = launch(data_dir=tmp_path / "a file" / "data")
    assert_told(driver, "unwritable", "data")
    assert play(driver, 1).steps


def test_a_second_copy_leaves_the_first_ones_game_alone(launch, data):
    play(launch(), 1)
    launch(data_dir=data.with_name("other"))
    before = documents(data)
    with closing(open_folder(data)):
        driver = launch()
        assert_told(driver, "second_copy")
        play(driver, 2)
    assert documents(data) == before


def guarded(driver, monkeypatch, *parts):
    """Runs the guard with each of `parts` in the place of the frame loop, and then quits."""
    remaining = iter([*parts, driver.app.quit])
    monkeypatch.setattr(driver.app, "run", lambda: next(remaining)())
    return run_guarded(driver.app, lambda: None)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_an_error_saves_the_game_and_shows_where_the_log_is(device, driver, plug_in, data, monkeypatch):
    hand = plug_in(driver) if device == "gamepad" else getattr(driver, device)
    play(driver, 1)
    game = driver.scene.game

    def fail_once_before_saving():
        game.match.listeners.remove(fail_once_before_saving)
        fail()

    game.match.listeners.insert(0, fail_once_before_saving)
    assert not guarded(driver, monkeypatch, lambda: play_turn(driver, driver.mouse))
    driver.expect(CrashScreen)
    (log,) = (data / "logs").iterdir()
    assert "RuntimeError: a bug" in log.read_text("utf-8")
    assert str(log) in [text.replace("\n", "") for text in driver.texts]
    assert driver.app.shell.say("crash.saved") in driver.texts
    for node in ("menu", "continue"):
        hand.press(node)
    assert driver.scene.game.record() == game.record()


def test_an_error_in_the_thinkers_thread_is_shown_too(launch, data, monkeypatch):
    driver = launch(thinker=BackgroundThinker())
    monkeypatch.setattr(Game, "computer_job", lambda *_: fail)
    driver.app.go.new_game(Setup("einstein", seats_from_levels([3, None])))
    assert not guarded(driver, monkeypatch, lambda: driver.wait_until(lambda: False))
    driver.expect(CrashScreen)
    assert driver.app.store.game.content and len(list((data / "logs").iterdir())) == 1
    assert_well_laid_out(driver)


def test_with_nowhere_to_write_the_screen_says_so(launch, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "a file"))
    driver = launch(data_dir=tmp_path / "a file" / "data")
    guarded(driver, monkeypatch, fail)
    assert {driver.app.shell.say("crash.not_saved"), "RuntimeError('a bug')"} <= set(driver.texts)
    assert_well_laid_out(driver)


def test_a_long_path_fits_the_screen(driver):
    log = Path(r"C:\Users\Anna-Lena Müller-Lüdenscheidt.GRUNDSCHULE" * 9)
    driver.app.manager.show(CrashScreen(driver.app.shell, driver.app.system.window, "", log, saved=True))
    assert_well_laid_out(driver)


@pytest.mark.parametrize(
    "broken", [[(TitleScene, "draw"), (CrashScreen, "draw")], [(DesktopApp, "__init__")]]
)
def test_when_nothing_can_be_drawn_the_command_ends_with_a_log(broken, data, monkeypatch):
    for owner, method in broken:
        monkeypatch.setattr(owner, method, fail)
    pygame.display.init()
    pygame.event.clear()
    assert main(["--data-dir", str(data), "--size", "640x360"]) == 1
    assert all("a bug" in log.read_text("utf-8") for log in (data / "logs").iterdir())


def test_old_logs_make_room(data):
    logs = [write_log(RuntimeError(), data, DesktopFiles(), "") for _ in range(KEPT_LOGS + 3)]
    assert logs[-1].exists() and len(list((data / "logs").iterdir())) == KEPT_LOGS
