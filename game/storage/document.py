"""One versioned JSON file that survives crashes, damage and newer versions of the game."""

import errno
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from .folder import DataFolder

Content = TypeVar("Content")

VERSION = 1
MAX_FILE_BYTES = 5_000_000


class _Envelope(msgspec.Struct):
    version: int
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
        self.content = self._load(default)

    def save(self, content: Content) -> None:
        """The content stays in use even if it cannot be written."""
        self.content = content
        if not self._writable:
            return
        draft = self._path.with_suffix(".tmp")
        try:
            with draft.open("wb") as file:
                file.write(msgspec.json.format(msgspec.json.encode({"version": VERSION, "data": content})))
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                self._path.replace(self._backup)
            draft.replace(self._path)
        except OSError as error:
            self._folder.tell("disk_full" if error.errno == errno.ENOSPC else "unwritable")
            with suppress(OSError):
                draft.unlink()

    def _load(self, default: Content) -> Content:
        damaged = False
        for path in (self._path, self._backup):
            try:
                content = self._read(path)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (_FromTheFuture, OSError) as error:
                self._writable = False
                self._folder.tell("unreadable" if isinstance(error, OSError) else "newer_version")
                return default
            except (ValueError, RecursionError, msgspec.MsgspecError):
                damaged = True
                self._set_aside(path)
                continue
            if damaged:
                self._folder.tell("restored")
            return content
        if damaged:
            self._folder.tell("set_aside")
        return default

    def _read(self, path: Path) -> Content:
        with path.open("rb") as file:
            text = file.read(MAX_FILE_BYTES).decode("utf-8-sig")
        envelope = msgspec.json.decode(text, type=_Envelope)
        if envelope.version > VERSION:
            raise _FromTheFuture
        content: Content = msgspec.json.decode(envelope.data, type=self._kind)
        self._check(content)
        return content

    def _set_aside(self, path: Path) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            if self._writable:
                path.rename(next(name for name in names if not name.exists()))
        except OSError:
            self._writable = False
            self._folder.tell("unwritable")
