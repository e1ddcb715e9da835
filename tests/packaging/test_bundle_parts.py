import re
import struct
import sys
from io import BytesIO
from pathlib import Path

import pygame

from game import __version__
from game.cli import main
from tools.bundle import icon, licences, trimming, version

ROOT = Path(__file__).parents[2]


def test_the_game_uses_no_module_that_the_bundle_leaves_out():
    names = "|".join(re.escape(name) for name in trimming.UNUSED_MODULES)
    use = re.compile(rf"^\s*(?:import|from) ({names})\b|\b(?=\w+\.\w)({names})\.\w+\(", re.MULTILINE)
    for source in (ROOT / "game").rglob("*.py"):
        assert not use.findall(re.sub(r"\bnp\.", "numpy.", source.read_text("utf-8"))), source


def test_the_licences_cover_every_dependency_and_both_fonts():
    text = licences.licences()
    for name in ("Zahlenstein", "Python", *licences.bundled_packages()):
        assert f"=\n{name}" in text
    assert text.upper().count("SIL OPEN FONT LICENSE VERSION 1.1") == 2
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text


def test_each_picture_in_the_windows_icon_has_its_stated_size():
    data = icon.ico()
    for index in range(struct.unpack_from("<4xH", data)[0]):
        side, length, offset = struct.unpack_from("<B7xLL", data, 6 + 16 * index)
        assert pygame.image.load(BytesIO(data[offset : offset + length])).width == (side or 256)


def test_the_macos_icon_states_its_length():
    data = icon.icns()
    assert struct.unpack_from(">4sL", data) == (b"icns", len(data))


def test_windows_is_told_the_version():
    assert f"'ProductVersion', '{__version__}'" in version.windows_resource()


def test_a_command_runs_without_any_console(monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["selfplay", "10", "--games", "1"]) == 0
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.close()
