"""Finds installed fonts for the scripts that the game does not bring, such as Chinese."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from ...i18n.scripts import script_of

_WINDOWS = (
    *("msyh.ttc", "msjh.ttc", "simsun.ttc", "YuGothM.ttc", "msgothic.ttc", "malgun.ttf"),
    *("segoeui.ttf", "Nirmala.ttc", "Nirmala.ttf", "LeelawUI.ttf", "ebrima.ttf", "seguihis.ttf"),
)
_MACOS = (
    *("Hiragino Sans GB.ttc", "PingFang.ttc", "STHeiti Medium.ttc", "AppleSDGothicNeo.ttc"),
    *("Supplemental/Arial Unicode.ttf", "GeezaPro.ttc", "Supplemental/Kefa.ttc"),
)
_MOST_TRIED, _SECONDS_TO_ASK = 3, 3
_found: dict[str, list[Path]] = {}


def system_fonts(letter: str) -> list[Path]:
    """Those that may have it. Emoji and other symbols are not looked for."""
    if not letter.isalpha():
        return []
    if sys.platform in ("win32", "darwin"):
        return _usual_fonts()
    # Asking takes a moment, and one answer serves a whole script.
    script = script_of(letter) or letter
    if script not in _found:
        _found[script] = _ask_fontconfig(letter)
    return _found[script]


@cache
def _usual_fonts() -> list[Path]:
    windows = Path(os.environ.get("SYSTEMROOT", "C:/Windows")) / "Fonts"
    folder, names = (
        (windows, _WINDOWS) if sys.platform == "win32" else (Path("/System/Library/Fonts"), _MACOS)
    )
    return [folder / name for name in names if (folder / name).is_file()]


def _ask_fontconfig(letter: str) -> list[Path]:
    from .speech.processes import system_environment

    with suppress(OSError, subprocess.SubprocessError):
        if program := shutil.which("fc-match"):
            command = (program, "--sort", "--format=%{file}\\n", f"sans-serif:charset={ord(letter):x}")
            printed = subprocess.run(
                command,
                capture_output=True,
                timeout=_SECONDS_TO_ASK,
                env=system_environment(),
                stdin=subprocess.DEVNULL,
            ).stdout
            return [Path(os.fsdecode(line)) for line in printed.splitlines()[:_MOST_TRIED]]
    return []
