"""Files on a real disk."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from ..files import Keeping

Returned = TypeVar("Returned")

_PAUSES_BEFORE_RETRYING = (0.01, 0.04, 0.15)


class DesktopFiles:
    keeping = Keeping.SAFE

    def __init__(self) -> None:
        self._locks: dict[Path, BinaryIO] = {}
        self._refused: set[tuple[str, Path]] = set()

    def open(self, path: Path) -> BinaryIO:
        return self._patiently("read", path, lambda: path.open("rb"))

    def write(self, path: Path, pieces: Iterable[bytes]) -> None:
        with self._patiently("write", path, lambda: path.open("wb")) as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())

    def append(self, path: Path, offset: int, content: bytes, urgent: bool = True) -> None:
        with self._patiently("append", path, lambda: path.open("ab")) as file:
            if file.tell() > offset:
                file.truncate(offset)
            file.write(content)
            file.flush()
            if urgent:
                os.fsync(file.fileno())

    def rename(self, source: Path, target: Path) -> None:
        self._patiently("rename", source, lambda: source.replace(target))

    def remove(self, path: Path) -> None:
        is_folder = path.is_dir() and not path.is_symlink()
        with suppress(FileNotFoundError, NotADirectoryError):
            self._patiently("remove", path, lambda: shutil.rmtree(path) if is_folder else path.unlink())

    def make_folder(self, path: Path) -> None:
        self._patiently("make", path, lambda: path.mkdir(parents=True, exist_ok=True))

    def lock(self, path: Path) -> bool:
        file = self._patiently("lock", path, lambda: path.open("ab"))
        try:
            _lock_exclusively(file.fileno())
        except (BlockingIOError, PermissionError):
            file.close()
            return False
        except OSError:
            # Some network folders cannot lock. Saving there beats not saving.
            pass
        self._locks[path] = file
        return True

    def unlock(self, path: Path) -> None:
        if file := self._locks.pop(path, None):
            file.close()

    def _patiently(self, verb: str, path: Path, action: Callable[[], Returned]) -> Returned:
        """Windows refuses for as long as a virus scanner has a file open.

        What outlasted the pauses last time gets none, or a protected file would stall frame after frame.
        """
        for pause in () if (verb, path) in self._refused else _PAUSES_BEFORE_RETRYING:
            with suppress(PermissionError):
                return action()
            time.sleep(pause)
        self._refused.add((verb, path))
        result = action()
        self._refused.discard((verb, path))
        return result


def _lock_exclusively(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        os.lseek(descriptor, 0, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
