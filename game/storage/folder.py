"""The data folder: where it is, whether this copy of the game may write to it, and what went wrong."""

import os
import sys
from pathlib import Path
from typing import BinaryIO

import platformdirs


def default_data_dir() -> Path:
    """A file named `portable` beside the executable keeps the data there, as on a USB stick."""
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).resolve().parent
        # Windows hides extensions, so a marker made there is often portable.txt.
        if any((beside / name).exists() for name in ("portable", "portable.txt")):
            return beside / "data"
    return platformdirs.user_data_path("Zahlenstein", appauthor=False)


class DataFolder:
    """`notices` collects keys of `notice.*` messages for the player, each cause once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []
        self._told: set[str] = set()
        self._lock: BinaryIO | None = None
        self.writable = self._claim()

    def close(self) -> None:
        if self._lock:
            self._lock.close()

    def tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def _claim(self) -> bool:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self._lock = (self.path / "lock").open("ab")
        except OSError:
            self.tell("unwritable")
            return False
        try:
            _lock_exclusively(self._lock.fileno())
        except (BlockingIOError, PermissionError):
            self.tell("second_copy")
            return False
        except OSError:
            # Some network folders cannot lock. Saving there beats not saving.
            return True
        return True


def _lock_exclusively(descriptor: int) -> None:
    """The system lets go when the process ends, however it ends."""
    if sys.platform == "win32":
        import msvcrt

        os.lseek(descriptor, 0, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
