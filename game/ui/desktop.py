"""Opens a folder in the desktop's file manager, or a page in its browser."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread


def open_on_desktop(path: Path) -> None:
    """A desktop may have no program for it, so the caller shows the path as well."""
    with suppress(OSError):
        if not path.exists():
            path.mkdir(parents=True)
        _launch(path.resolve())


def _launch(path: Path) -> None:
    if sys.platform == "win32":
        os.startfile(path)
    else:
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(path)]
        silent = subprocess.DEVNULL
        opener = subprocess.Popen(command, env=_environment(), stdin=silent, stdout=silent, stderr=silent)
        Thread(target=opener.wait, daemon=True).start()


def _environment() -> dict[str, str]:
    """An executable points LD_LIBRARY_PATH at its own libraries, which other programs must not load."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
