"""Opens a folder in Explorer, Finder or the desktop's file manager."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread


def show_folder(folder: Path) -> None:
    """A desktop may have no file manager, so the caller shows the path as well."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder)]
            silent = subprocess.DEVNULL
            opener = subprocess.Popen(command, env=_environment(), stdin=silent, stdout=silent, stderr=silent)
            Thread(target=opener.wait, daemon=True).start()


def _environment() -> dict[str, str]:
    """An executable points LD_LIBRARY_PATH at its own libraries, which other programs must not load."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
