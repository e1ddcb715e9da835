"""The user's own boards: Tiled maps in the data folder's boards/. None is ever overwritten or deleted."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

from ..level_files import Level, LevelError, read_level
from ..level_files.writing import map_of, movable_copy, pictures_for
from ..rules.arena import Board
from .folder import DataFolder, write_failure, write_to_disk

# Tiled's JSON maps are listed too, so that their author learns why they cannot be played.
_SUFFIXES = (".tmx", ".xml", ".tmj")
_LONGEST_NAME = 60


class NotSaved(Exception):
    """`notice` is the key of a `notice.*` message."""

    def __init__(self, notice: str) -> None:
        super().__init__(notice)
        self.notice = notice


@dataclass(frozen=True)
class BoardFile:
    """Equal to another only while the file is unchanged."""

    path: Path
    modified: int
    size: int

    @cached_property
    def content(self) -> Level | LevelError:
        try:
            return read_level(self.path)
        except LevelError as error:
            return error


class BoardFolder:
    def __init__(self, folder: DataFolder) -> None:
        self.path = folder.path.absolute() / "boards"
        self._folder = folder
        self._known: dict[BoardFile, BoardFile] = {}

    def files(self) -> list[BoardFile]:
        """The newest first. A map is read when its content is asked for, and again only once it changes."""
        self._known = {file: self._known.get(file, file) for file in self._scan()}
        return sorted(self._known.values(), key=lambda file: (-file.modified, file.path))

    def save(self, name: str, arena: str, board: Board) -> Path:
        """Raises `NotSaved`."""
        return self._add(name, arena, map_of(arena, board))

    def take_in(self, path: Path) -> Path:
        """Copies a map from elsewhere, unless it is here already. Raises `LevelError` or `NotSaved`."""
        game = read_level(path).game
        try:
            here = path.parent.resolve() == self.path.resolve() and path.suffix.lower() in _SUFFIXES
            return self.path / path.name if here else self._add(path.stem, game, movable_copy(path))
        except OSError as error:
            raise NotSaved("unreadable") from error

    def remove(self, path: Path) -> None:
        """Moves it to boards/removed/. Raises `NotSaved`."""
        removed = self.path / "removed"
        try:
            self._prepare(removed)
            path.rename(_free_path(removed, path.stem, path.suffix))
        except OSError as error:
            raise NotSaved(write_failure(error)) from error

    def _scan(self) -> Iterator[BoardFile]:
        with suppress(OSError), os.scandir(self.path) as entries:
            for entry in entries:
                # macOS leaves a hidden twin of every file on a USB stick.
                if entry.name.lower().endswith(_SUFFIXES) and not entry.name.startswith("."):
                    with suppress(OSError):
                        status = entry.stat()
                        yield BoardFile(Path(entry.path), status.st_mtime_ns, status.st_size)

    def _add(self, name: str, game: str, content: bytes) -> Path:
        try:
            for file in self._scan():
                with suppress(OSError):
                    if file.size == len(content) and file.path.read_bytes() == content:
                        return file.path
            for link, picture in pictures_for(game).items():
                if not (self.path / link).exists():
                    self._create(self.path / link, picture.read_bytes())
            path = _free_path(self.path, name.strip(". ") or "board", ".tmx")
            self._create(path, content)
        except OSError as error:
            raise NotSaved(write_failure(error)) from error
        return path

    def _create(self, path: Path, content: bytes) -> None:
        self._prepare(path.parent)
        draft = self.path / ".draft"
        try:
            write_to_disk(draft, content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def _prepare(self, folder: Path) -> None:
        if self._folder.obstacle:
            raise NotSaved(self._folder.obstacle)
        folder.mkdir(parents=True, exist_ok=True)


def _free_path(folder: Path, name: str, suffix: str) -> Path:
    stem = name[:_LONGEST_NAME]
    paths = (folder / (f"{stem} ({number}){suffix}" if number > 1 else stem + suffix) for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def storable(path: Path) -> str:
    """For `Setup.board_file`. Empty for a name in an old encoding, which JSON cannot hold."""
    text = str(path.absolute())
    return text if text.encode(errors="replace").decode() == text else ""
