"""The data folder: where it is, whether this copy of the game may write to it, and what went wrong."""

import errno
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

import platformdirs

# Windows hides extensions, so a marker made there is often portable.txt.
_MARKERS = ("portable", "portable.txt", "portable.txt.txt")


def default_data_dir() -> Path:
    """A file named `portable` beside the executable keeps the data there, as on a USB stick."""
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).resolve().parent
        if beside.parts[-2:] == ("Contents", "MacOS"):
            beside = beside.parents[2]
        if any(os.path.lexists(beside / name) for name in _MARKERS):
            return beside / "data"
    return platformdirs.user_data_path("Zahlenstein", appauthor=False)


def write_to_disk(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_failure(error: OSError) -> str:
    """The notice for it. A school's network folder is full when its quota is."""
    return "disk_full" if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else "unwritable"


class DataFolder:
    """`notices` collects keys of `notice.*` messages for the player, each cause once.

    `obstacle` is the notice that says why nothing is saved, if so. `unsaved` holds, for each file whose
    last save failed, the way to try again.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []
        self.unsaved: dict[Path, Callable[[], None]] = {}
        self._told: set[str] = set()
        self._lock: BinaryIO | None = None
        self.obstacle = self._claim()
        self.writable = self.obstacle is None
        if self.obstacle:
            self.tell(self.obstacle)

    def save_again(self) -> None:
        for save in list(self.unsaved.values()):
            save()

    def close(self) -> None:
        self.save_again()
        self.unsaved.clear()
        if self._lock:
            self._lock.close()

    def tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def _claim(self) -> str | None:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self._lock = (self.path / "lock").open("ab")
        except OSError as error:
            return write_failure(error)
        try:
            _lock_exclusively(self._lock.fileno())
        except (BlockingIOError, PermissionError):
            return "second_copy"
        except OSError:
            # Some network folders cannot lock. Saving there beats not saving.
            return None
        return None


def _lock_exclusively(descriptor: int) -> None:
    """The system lets go when the process ends, however it ends."""
    if sys.platform == "win32":
        import msvcrt

        os.lseek(descriptor, 0, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
