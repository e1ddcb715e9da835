"""Files in the worker's memory. After each frame, what has changed goes into the browser's database."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from ..files import Keeping
from .link import Link


class BrowserFiles:
    """What lies in `kept` is stored, except for its `downloads`, which the user has been handed."""

    def __init__(self, link: Link, kept: Path, downloads: Path) -> None:
        self._link, self._kept, self._downloads = link, kept, downloads

    @property
    def keeping(self) -> Keeping:
        return self._link.tick.keeping

    def open(self, path: Path) -> BinaryIO:
        return path.open("rb")

    def write(self, path: Path, pieces: Iterable[bytes]) -> None:
        self._changed(path)
        with path.open("wb") as file:
            file.writelines(pieces)

    def append(self, path: Path, offset: int, content: bytes, urgent: bool = True) -> None:
        with path.open("ab") as file:
            self._changed(path, min(offset, file.tell()))
            if file.tell() > offset:
                file.truncate(offset)
            file.write(content)

    def rename(self, source: Path, target: Path) -> None:
        source.replace(target)
        for moved in _with_all_inside(target):
            self._changed(source / moved.relative_to(target))
            self._changed(moved)

    def remove(self, path: Path) -> None:
        for gone in _with_all_inside(path):
            self._changed(gone)
        if path.is_dir():
            shutil.rmtree(path)
        elif path.exists():
            path.unlink()

    def make_folder(self, path: Path) -> None:
        if not path.is_dir():
            path.mkdir(parents=True)
            self._changed(path)

    def lock(self, path: Path) -> bool:
        """The worker asks for it, and has read the database afresh by the time it says that it has it."""
        if not self._link.tick.has_lock:
            self._link.send("askOthersToClose")
        return self._link.tick.has_lock

    def unlock(self, path: Path) -> None:
        """It ends with the worker."""

    def _changed(self, path: Path, offset: int = 0) -> None:
        if self._kept in path.parents and not path.is_relative_to(self._downloads):
            self._link.send("store", str(path), offset)


def _with_all_inside(path: Path) -> list[Path]:
    return [path, *path.rglob("*")] if path.is_dir() else [path]
