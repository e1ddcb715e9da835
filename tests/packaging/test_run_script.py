"""tools/run.py, on a folder of its own and with stand-ins for venv and pip."""

import os
import re
import subprocess
import sys
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from tools import run

ROOT = Path(__file__).parents[2]


@pytest.fixture
def system(monkeypatch, tmp_path):
    """`version` is that of the environment's Python, and `status` what each call of it ends with."""
    state = SimpleNamespace(version=None, status=0, created=[], calls=[], played=[])

    def create(folder, **options):
        state.created.append(options)
        state.version = sys.version

    def call(command, **_):
        if "import pip" in command[-1]:
            return SimpleNamespace(returncode=int(not state.version), stdout=state.version)
        state.calls.append(" ".join(command[1:]))
        return SimpleNamespace(returncode=state.status)

    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(venv, "create", create)
    monkeypatch.setattr(subprocess, "run", call)
    monkeypatch.setattr(os, "execv", lambda *call: state.played.append(call) or sys.exit(0))
    monkeypatch.setattr(run.signal, "signal", lambda *_: None)
    return state


@pytest.mark.parametrize(("platform", "symlinks"), [("linux", True), ("darwin", True), ("win32", False)])
def test_the_environment_links_to_its_python_off_windows(system, monkeypatch, platform, symlinks):
    monkeypatch.setattr(sys, "platform", platform)
    assert run.main(["test"]) == 0
    assert [options["symlinks"] for options in system.created] == [symlinks]


@pytest.mark.parametrize(
    "error",
    [
        subprocess.CalledProcessError(-6, "ensurepip", b"dyld: no libpython"),
        PermissionError(13, "no libpython"),
        ValueError("no libpython"),
    ],
)
def test_a_failure_to_create_it_is_printed(system, monkeypatch, capsys, error):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(venv, "create", fail)
    assert run.main(["play"]) == 1
    assert "no libpython" in capsys.readouterr().err


@pytest.mark.parametrize(("status", "ends", "says"), [(1, 1, run.PYTHONS), (-6, 134, "signal 6")])
def test_a_failed_installation_is_named_and_tried_again(system, capsys, status, ends, says):
    system.status = status
    assert [run.main(["play"]), run.main(["play"])] == [ends, ends]
    assert says in capsys.readouterr().err
    assert len(system.calls) == 2


def test_another_python_gets_its_own_chance_after_a_failure(system):
    system.version = "3.99.0"
    assert run.main(["test"]) == 0
    assert system.created


def test_only_a_broken_environment_is_made_anew(system):
    for version, created in ((None, 1), ("3.11.0 of last time", 1), (None, 2)):
        system.version = version
        run.main(["test"])
        assert len(system.created) == sum("pip install" in call for call in system.calls) == created


def test_the_game_takes_the_scripts_place_so_that_ctrl_c_lets_it_save(system, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    with pytest.raises(SystemExit):
        run.main(["play", "--lang", "de"])
    assert system.played[0][1][-2:] == ["--lang", "de"]


@pytest.mark.parametrize(("status", "ends", "says"), [(2, 2, ""), (0xC0000005, 1, "0xC0000005")])
def test_on_windows_only_a_crash_of_the_game_is_commented(system, monkeypatch, capsys, status, ends, says):
    monkeypatch.setattr(sys, "platform", "win32")
    run.main(["play"])
    capsys.readouterr()
    system.status = status
    assert run.main(["play"]) == ends
    assert capsys.readouterr().err.strip().split(" ")[-1] == says


def test_an_app_is_built_from_the_wheels_for_the_oldest_macos(system, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(run.platform, "machine", lambda: "arm64")
    assert run.main(["bundle"]) == 0
    _, download, reinstall, _, build = system.calls
    assert "--platform macosx_11_0_arm64" in download
    assert "--force-reinstall" in reinstall and "PyInstaller" in build


@pytest.mark.parametrize("minor", range(11, 16))
def test_every_python_that_the_readme_names_has_pins_with_wheels(minor):
    assert run.PYTHONS.endswith("3.11 to 3.15")
    assert run.PYTHONS in " ".join((ROOT / "README.md").read_text("utf-8").split())
    text = "".join((ROOT / name).read_text("utf-8") for name in run.REQUIREMENTS.values())
    pins = map(Requirement, re.findall(r"^\w.*", text, re.MULTILINE))
    linux = {"python_version": f"3.{minor}", "sys_platform": "linux"}
    chosen = [f"{pin.name}{pin.specifier}" for pin in pins if not pin.marker or pin.marker.evaluate(linux)]
    assert [pin for pin in chosen if "numpy" in pin] == ["numpy==2.5.5" if minor == 15 else "numpy==2.4.6"]
    assert any("open-spiel" in pin for pin in chosen) == (minor < 15)
