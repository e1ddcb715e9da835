"""What the downloads promise: the systems they start on, their notices and their signatures."""

import re
import struct
from pathlib import Path

import pygame
import pytest

from tools.bundle import licences, trimming, version
from tools.bundle.libraries import NOTICES, is_unlisted, known_libraries
from tools.check_libraries import faults

ROOT = Path(__file__).parents[2]
WORKFLOW = (ROOT / ".github" / "workflows" / "release.yml").read_text("utf-8")
FIRST_ON_NODE_24 = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "download-artifact": 7}
FIRST_ON_NODE_24 |= {"upload-pages-artifact": 5, "deploy-pages": 5}


def mach_o(major):
    other, minimum = struct.pack("<LL8x", 0x1B, 16), struct.pack("<LLLL8x", 0x32, 24, 1, major << 16)
    return struct.pack("<L12xL12x", 0xFEEDFACF, 2) + other + minimum


def universal(part):
    return struct.pack(">LL8xLL4x", 0xCAFEBABE, 1, 28, len(part)) + part


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("libogg.0.dylib", mach_o(11), None),
        ("_umath.cpython-311-darwin.so", mach_o(14), "needs macOS 14.0"),
        ("Python", universal(mach_o(12)), "needs macOS 12.0"),
        ("libz.so.1", b"\x7fELF\0GLIBC_2.4\0GLIBC_2.35\0", None),
        ("libz.so.1", b"\x7fELF\0GLIBC_2.38\0GLIBC_2.4\0", "needs glibc 2.38"),
        ("libzstd.so.1", b"", "libraries.toml"),
        ("SDL2_net.dll", b"", "libraries.toml"),
    ],
)
def test_a_build_is_checked_for_its_promises(tmp_path, name, content, fault):
    (tmp_path / name).write_bytes(content)
    assert [fault in found for found in faults(tmp_path)] == ([True] if fault else [])


def test_the_app_declares_the_oldest_macos_and_keeps_what_its_numpy_needs():
    assert version.MACOS_INFO["LSMinimumSystemVersion"] == "11.0"
    for_macos, for_linux = ("numpy/.dylibs/libgcc_s.1.1.dylib", "", "BINARY"), ("libgcc_s.so.1", "", "BINARY")
    assert trimming.needed([for_macos, for_linux]) == [for_macos]


def test_only_the_game_keeps_its_assertions():
    modules = [(name, "", "PYMODULE-2") for name in ("game", "game.cli", "gamepad")]
    assert [kind for _, _, kind in trimming.with_game_as_tested(modules)] == ["PYMODULE"] * 2 + ["PYMODULE-2"]


def test_every_library_of_the_installed_wheels_is_listed():
    packages = Path(pygame.__file__).parents[1]
    files = [file for name in ("pygame*", "numpy.libs") for file in packages.glob(f"{name}/**/*.*")]
    assert any("portmidi" in file.name for file in files)
    assert [file.name for file in files if is_unlisted(file.name)] == []


def test_every_notice_is_shipped_in_full():
    text = licences.licences()
    listed = {name for library in known_libraries() for name in library.notices}
    assert listed == {file.stem for file in NOTICES.iterdir()}
    assert all(file.read_text("utf-8").strip() in text for file in NOTICES.iterdir())
    for holder in ("Roger B. Dannenberg", "Xiph.org Foundation", "David Bryant", "Claudio Matsuoka"):
        assert holder in text


def test_the_workflow_uses_nothing_that_retires():
    assert all(runner.endswith("-latest") for runner in re.findall(r"(?:os|runs-on): ([\w.-]+)", WORKFLOW))
    for action, major in re.findall(r"uses: actions/([\w-]+)@v(\d+)", WORKFLOW):
        assert int(major) >= FIRST_ON_NODE_24[action]
    assert "container: ubuntu:22.04" in WORKFLOW and "tools.check_libraries" in WORKFLOW


def test_the_workflow_uses_keys_only_when_it_has_them_and_the_manual_names_each():
    signing = [
        step for step in WORKFLOW.split("\n      - ")[1:] if re.search(r"secrets\.|sign-windows", step)
    ]
    assert len(signing) == 4 and all("if: env.SIGN_" in step for step in signing)
    manual = (ROOT / "docs" / "building.md").read_text("utf-8")
    assert all(f"`{name}`" in manual for name in re.findall(r"secrets\.(\w+)", WORKFLOW))


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("parents.md", ["Smart App Control", "macOS 15", "Open Anyway"]),
        ("eltern.md", ["Smart App Control", "macOS 15", "Dennoch öffnen"]),
    ],
)
def test_the_parents_guides_cover_a_blocked_first_start(page, words):
    text = " ".join((ROOT / "docs" / page).read_text("utf-8").split())
    assert [word for word in words if word not in text] == []
