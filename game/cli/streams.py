"""Gives the commands standard streams that always work, also in an executable without a console."""

import io
import os
import sys
from typing import TextIO

_PARENT_PROCESS = -1


def prepare_streams(has_arguments: bool) -> None:
    """A pipe or a file is inherited as usual. A terminal has to be asked for, on Windows."""
    missing = None in (sys.stdin, sys.stdout, sys.stderr)
    # Without arguments nothing is printed, and an attached game would end when its terminal is closed.
    terminal = missing and has_arguments and _attach_to_terminal()
    sys.stdin = sys.stdin or _open("CONIN$" if terminal else os.devnull, writing=False)
    sys.stdout = sys.stdout or _open("CONOUT$" if terminal else os.devnull, writing=True)
    sys.stderr = sys.stderr or _open("CONOUT$" if terminal else os.devnull, writing=True)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _attach_to_terminal() -> bool:
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS))
    return False


def _open(device: str, writing: bool) -> TextIO:
    return open(device, "w" if writing else "r", encoding="utf-8")  # noqa: PTH123
