"""The one way in which a file is made or replaced."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..platform.files import Files


def write_whole(files: Files, path: Path, pieces: Iterable[bytes], backup: Path | None = None) -> None:
    """Raises `OSError`. At every moment, the file or its `backup` is whole: the old one or the new."""
    draft = _draft_of(files, path)
    try:
        files.write(draft, pieces)
        if backup:
            files.rename(path, backup)
        files.rename(draft, path)
    except BaseException:
        with suppress(OSError):
            files.remove(draft)
        raise


class GrowingFile:
    """As `write_whole`, for a file too long to write at once. It takes its name when the block ends."""

    def __init__(self, files: Files, path: Path) -> None:
        self.size = 0
        self._files, self._path, self._draft = files, path, _draft_of(files, path)

    def __enter__(self) -> "GrowingFile":
        self._files.write(self._draft, [])
        return self

    def add(self, piece: bytes) -> None:
        """Each piece is synced, or the last would have to wait for them all."""
        if piece:
            self._files.append(self._draft, self.size, piece)
            self.size += len(piece)

    def __exit__(self, failure: type[BaseException] | None, *details: object) -> None:
        try:
            if failure is None:
                self._files.rename(self._draft, self._path)
        finally:
            with suppress(OSError):
                self._files.remove(self._draft)


def _draft_of(files: Files, path: Path) -> Path:
    if not path.parent.is_dir():
        files.make_folder(path.parent)
    return path.with_name(f"{path.name}.tmp")


def free_path(numbered: Callable[[int], Path]) -> Path:
    """The first that nothing has taken, counting from 1."""
    return next(path for path in map(numbered, count(1)) if not os.path.lexists(path))


def keep_copy(files: Files, path: Path, content: bytes, label: str = "damaged") -> None:
    """Of what is about to be replaced, as `NAME.LABEL-N` beside it."""
    write_whole(files, free_path(lambda number: path.with_name(f"{path.name}.{label}-{number}")), [content])
