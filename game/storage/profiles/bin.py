"""Deleted children, who can be restored for a while. Each is a profile's folder, named with its time."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from math import ceil

from ..folder import DataFolder
from .errors import refusing
from .profile import CARD_FILE, LOG_FILE, Profile

KEPT_DAYS = 30
_FOLDER = "bin"
_ENTRY = re.compile(r"[0-9a-f]{16}-[0-9]{1,12}")
_DAY = 86_400


class Bin:
    """Iterates from the latest deletion. `Profiles` moves children in and out."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder, self._path = folder, folder.path / _FOLDER
        self._opened: dict[str, Profile] = {}

    def __iter__(self) -> Iterator[Profile]:
        self._opened = {name: self._open(name) for name in self._names()}
        return iter(self._opened.values())

    def __len__(self) -> int:
        return len(self._names())

    def holds(self, profile: Profile) -> bool:
        return profile.path.parent == self._path

    def days_left(self, profile: Profile) -> int:
        return _days_left(profile.path.name)

    def expired(self) -> list[Profile]:
        return [self._open(name) for name in self._names() if _days_left(name) <= 0]

    def take(self, profile: Profile) -> None:
        """In one step. Raises `ProfileError`."""
        with refusing(), self._folder.writing(profile.path):
            # A clock that has fallen back to 1970 must not use up the child's time once it is put right.
            files = (path for path in (profile.path / CARD_FILE, profile.path / LOG_FILE) if path.exists())
            moment = int(max([time.time(), *(path.stat().st_mtime for path in files)]))
            while os.path.lexists(target := self._path / f"{profile.id}-{moment}"):
                moment += 1
            self._folder.files.make_folder(self._path)
            self._folder.files.rename(profile.path, target)

    def _names(self) -> list[str]:
        with suppress(OSError):
            names = sorted(path.name for path in self._path.iterdir() if _ENTRY.fullmatch(path.name))
            return sorted(names, key=_deleted_at, reverse=True)
        return []

    def _open(self, name: str) -> Profile:
        if (known := self._opened.get(name)) and not known.is_closed:
            return known
        return Profile(self._folder, name.partition("-")[0], lambda profile: None, f"{_FOLDER}/{name}")


def _deleted_at(name: str) -> int:
    return int(name.partition("-")[2])


def _days_left(name: str) -> int:
    return min(KEPT_DAYS, ceil(KEPT_DAYS - (time.time() - _deleted_at(name)) / _DAY))
