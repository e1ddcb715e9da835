"""The data folder: where it is, whether this window may write to it, and what is still to be saved."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from msgspec import Struct

from ..platform.files import Files, Keeping
from .notices import Notice, NotSaved

CACHE = "cache"
"""Within the data folder. What it holds is made again when it is missing."""

Write = Callable[[], None]
"""Brings something on disk up to date, or raises `OSError` or `NotSaved`. It can be called again."""

# Windows hides extensions, so a marker made there is often portable.txt.
_MARKERS = ("portable", "portable.txt", "portable.txt.txt")
# A school's network folder is full when its quota is.
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_SECONDS_FOR_RETRIES = 0.008


def default_data_dir() -> Path:
    """A file named `portable` beside the executable keeps the data there, as on a USB stick."""
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).resolve().parent
        if beside.parts[-2:] == ("Contents", "MacOS"):
            beside = beside.parents[2]
        if any(os.path.lexists(beside / name) for name in _MARKERS):
            return beside / "data"
    return platformdirs.user_data_path("Zahlenstein", appauthor=False)


class _FailedWrite(Struct):
    path: Path
    cause: Notice
    spare: bool


class DataFolder:
    """`notices` collects what the player is yet to be told. `obstacle` is why nothing at all is saved."""

    def __init__(self, path: Path, files: Files) -> None:
        self.path = path
        self.files = files
        self.notices: list[Notice] = []
        self._told: set[Notice] = set()
        self._failed: dict[Write, _FailedWrite] = {}
        self._readers: list[tuple[Path, Callable[[], object]]] = []
        self._is_closed = False
        self.obstacle = self._claim()
        if self.obstacle:
            self.tell(self.obstacle)

    @property
    def trouble(self) -> Notice | None:
        """Why something is unsaved, for as long as it is. None means that everything is on disk."""
        return self.obstacle or next(iter(self._causes()), None) or self._not_kept()

    def read(self, path: Path, limit: int = -1) -> bytes | None:
        """None if there is no such file. Raises `NotSaved`, as what cannot be read must not be replaced."""
        try:
            with self.files.open(path) as file:
                # Asking for the limit outright would reserve that much memory.
                return file.read(limit if 0 <= limit < path.stat().st_size else -1)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise NotSaved(Notice("unreadable", self.name_of(path))) from error

    def save(self, path: Path, write: Write, spare: bool = False) -> Notice | None:
        """Writes now or, returning why not, as soon as it can. A `spare` file's failure is no trouble."""
        try:
            with self.writing(path):
                write()
        except NotSaved as failure:
            if not (spare or self.obstacle or failure.notice in self._causes()):
                self.tell(failure.notice)
            # At the end, so that one slow failure cannot keep the others from their turn.
            self._failed.pop(write, None)
            self._failed[write] = _FailedWrite(path, failure.notice, spare)
            return failure.notice
        if (ended := self._failed.pop(write, None)) and ended.cause not in self._causes():
            self._told.discard(ended.cause)
        return None

    @contextmanager
    def writing(self, path: Path) -> Iterator[None]:
        """For work that is done now or refused. Raises `NotSaved`."""
        if self.obstacle:
            raise NotSaved(self.obstacle)
        try:
            yield
        except OSError as error:
            raise NotSaved(self.cause_of(error, path)) from error

    def retry_unsaved(self) -> bool:
        """For every second or so. True if anything changed: the trouble, or what another window had saved."""
        before = self.obstacle, len(self._failed)
        if not_kept := self._not_kept():
            self.tell(not_kept)
        self._retry(until=time.monotonic() + _SECONDS_FOR_RETRIES)
        return before != (self.obstacle, len(self._failed))

    def save_again(self) -> None:
        """Tries everything that is unsaved, however long that takes."""
        self._retry(until=float("inf"))

    def flush(self, folder: Path) -> None:
        """Raises `NotSaved` unless all in that folder is on disk afterwards."""
        for write, failed in list(self._failed.items()):
            if failed.path.parent == folder and not failed.spare and (cause := self.save(failed.path, write)):
                raise NotSaved(cause)

    def read_again_on_takeover(self, path: Path, read: Callable[[], object]) -> None:
        """For when this window gets the folder, which may have changed since it was read."""
        if self.obstacle:
            self._readers.append((path, read))

    def forget(self, folder: Path) -> None:
        """Gives up all that was still to be read or written in a folder that has been deleted."""
        self._failed = {write: one for write, one in self._failed.items() if one.path.parent != folder}
        self._readers = [(path, read) for path, read in self._readers if path.parent != folder]

    def close(self) -> None:
        self.save_again()
        self._is_closed = True
        self.files.unlock(self.path / "lock")

    def tell(self, notice: Notice) -> None:
        """Once."""
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def name_of(self, path: Path) -> str:
        inside = self.path in path.parents
        return path.relative_to(self.path).as_posix() if inside else path.name

    def cause_of(self, error: OSError, path: Path) -> Notice:
        return Notice("disk_full") if error.errno in _NO_ROOM else Notice("unwritable", self.name_of(path))

    def _not_kept(self) -> Notice | None:
        keeping = self.files.keeping
        return Notice(keeping.value) if keeping in (Keeping.FULL, Keeping.REFUSED) else None

    def _causes(self) -> list[Notice]:
        return [one.cause for one in self._failed.values() if not one.spare]

    def _retry(self, until: float) -> None:
        if self._is_closed:
            return
        if self.obstacle:
            self.obstacle = self._claim()
        if self.obstacle:
            return
        while self._readers:
            self._readers.pop(0)[1]()
        for write in list(self._failed):
            if failed := self._failed.get(write):
                self.save(failed.path, write, failed.spare)
            if time.monotonic() > until:
                break

    def _claim(self) -> Notice | None:
        try:
            self.files.make_folder(self.path)
            return None if self.files.lock(self.path / "lock") else Notice("second_copy")
        except OSError as error:
            return self.cause_of(error, self.path)
