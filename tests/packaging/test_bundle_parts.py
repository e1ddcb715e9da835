import re
import struct
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pygame
import pytest

from game import __version__
from game.cli import main
from game.resources import ASSETS
from tools.bundle import icon, licences, trimming, version

ROOT = Path(__file__).parents[2]


def test_the_game_uses_no_module_that_the_bundle_leaves_out():
    """Babel and fontTools only make the prepared files, which a bundle brings along."""
    names = "|".join(re.escape(name) for name in set(trimming.UNUSED_MODULES) - {"babel", "fontTools"})
    use = re.compile(rf"^\s*(?:import|from) ({names})\b|\b(?=\w+\.\w)({names})\.\w+\(", re.MULTILINE)
    for source in (ROOT / "game").rglob("*.py"):
        assert not use.findall(re.sub(r"\bnp\.", "numpy.", source.read_text("utf-8"))), source


def test_the_licences_cover_every_dependency_and_every_font():
    text = licences.licences()
    for name in ("Zahlenstein", "Python", *licences.bundled_packages()):
        assert f"=\n{name}" in text
    assert text.upper().count("SIL OPEN FONT LICENSE VERSION 1.1") == 4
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


PLAY_WITH_THAT_MIXER = """
import ctypes, pathlib, sys
ctypes.CDLL(sys.argv[1])
import pygame
pygame.mixer.init()
assets = pathlib.Path(sys.argv[2])
assert all(pygame.mixer.Sound(path).get_length() for path in assets.glob("sounds/*"))
for path in assets.glob("music/*"):
    pygame.mixer.music.load(path)
    pygame.mixer.music.play()
print(pathlib.Path("/proc/self/maps").read_text())
"""
WHEEL_LIBRARIES = sorted(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/*.so*"))


@pytest.mark.skipif(not WHEEL_LIBRARIES, reason="only Linux builds lose decoders")
def test_all_sound_plays_without_the_decoders_that_are_left_out(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    entries = [(path.name, str(path), "BINARY") for path in WHEEL_LIBRARIES]
    kept = trimming.without_unused_decoders(entries, tmp_path)
    for name, source, _ in kept:
        if not (tmp_path / name).exists():
            (tmp_path / name).symlink_to(source)
    command = [sys.executable, "-c", PLAY_WITH_THAT_MIXER, next(tmp_path.glob("*SDL2_mixer*")), ASSETS]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    left_out = {name for name, _, _ in entries} - {name for name, _, _ in kept}
    assert left_out and "libvorbisfile" in loaded and not any(name in loaded for name in left_out)
