"""One versioned JSON file that survives crashes, damage and newer versions of the game."""

import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import msgspec

from .folder import DataFolder, write_failure, write_to_disk

Content = TypeVar("Content")

VERSION = 1
MAX_FILE_BYTES = 5_000_000
# Whatever a later version puts into its files, they begin like this.
_OPENING = re.compile(r'\s*\{\s*"version"\s*:\s*([0-9]{1,9})')
# A check replays a whole game, and nonsense can trip it up in more ways than one.
_DAMAGE = (ValueError, LookupError, TypeError, ArithmeticError, RecursionError, msgspec.MsgspecError)
_PAUSES_BEFORE_RETRYING = (0.01, 0.04, 0.15)


class _Envelope(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]
    data: msgspec.Raw = msgspec.Raw()


class _FromTheFuture(Exception):
    pass


class Document(Generic[Content]):
    """`check` raises `ValueError` for content that decodes but makes no sense."""

    def __init__(
        self,
        folder: DataFolder,
        name: str,
        kind: object,
        default: Content,
        check: Callable[[Content], object] = lambda content: None,
    ) -> None:
        self._folder = folder
        self._path = folder.path / name
        self._backup = self._path.with_suffix(".bak")
        self._kind = kind
        self._check = check
        self._writable = folder.writable
        self._written = b""
        self.content = default
        self._load()

    @property
    def is_saved(self) -> bool:
        return self._writable and self._path not in self._folder.unsaved

    def save(self, content: Content) -> None:
        """The content stays in use even if it cannot be written."""
        self.content = content
        if self._writable:
            self._write()

    def drop_backup(self) -> None:
        """For content that must not stay behind."""
        if self.is_saved:
            with suppress(OSError):
                self._backup.unlink()

    def _write(self) -> None:
        """At every moment, the file or its backup holds the last content in full."""
        text = msgspec.json.format(msgspec.json.encode({"version": VERSION, "data": self.content}))
        draft = self._path.with_suffix(".tmp")
        try:
            if text != self._written or not self._path.exists():
                write_to_disk(draft, text)
                with suppress(FileNotFoundError):
                    _move(self._path, self._backup)
                _move(draft, self._path)
        except OSError as error:
            self._folder.tell(write_failure(error))
            self._folder.unsaved[self._path] = self._write
            with suppress(OSError):
                draft.unlink()
        else:
            self._written = text
            self._folder.unsaved.pop(self._path, None)

    def _load(self) -> None:
        damaged = False
        for path in (self._path, self._backup):
            try:
                self.content = self._read(path)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (_FromTheFuture, OSError) as error:
                self._writable = False
                self._folder.tell("unreadable" if isinstance(error, OSError) else "newer_version")
                return
            except _DAMAGE:
                damaged = True
                self._set_aside(path)
                continue
            if damaged:
                self._folder.tell("restored")
                self.save(self.content)
            return
        if damaged:
            self._folder.tell("set_aside")

    def _read(self, path: Path) -> Content:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        # Notepad and PowerShell add a byte order mark, or save as UTF-16.
        encoding = json.detect_encoding(data)
        opening = _OPENING.match(data[:200].decode(encoding, errors="replace"))
        if opening and int(opening[1]) > VERSION:
            raise _FromTheFuture
        if len(data) > MAX_FILE_BYTES:
            raise ValueError("the file is too large")
        envelope = msgspec.json.decode(data.decode(encoding), type=_Envelope)
        if envelope.version > VERSION:
            raise _FromTheFuture
        # Not strict, so that "3" or 3.0 from a text editor count as 3.
        content: Content = msgspec.json.decode(envelope.data, type=self._kind, strict=False)
        self._check(content)
        return content

    def _set_aside(self, path: Path) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            if self._writable:
                _move(path, next(name for name in names if not name.exists()))
        except OSError as error:
            self._writable = False
            self._folder.tell(write_failure(error))


def _move(source: Path, target: Path) -> None:
    """Windows refuses for as long as a virus scanner or a second copy has either file open."""
    for pause in _PAUSES_BEFORE_RETRYING:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
