"""The class table's rows. Each child's is kept beside their log, and made again when it does not fit."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Struct

from ...classes.assignment import Assignment, Homework
from ...classes.overview import Overview, overview_of
from ...classes.table import ClassRow
from ...i18n import Translator
from ...play.stepwise import Steps
from ...play.thinker import Chore
from ..folder import DataFolder
from ..formats.trees import NONSENSE
from ..notices import NotSaved
from ..writer import write_whole
from .assignments import attempts_since
from .errors import ProfileError
from .lines import time_of
from .profile import LOG_FILE, SUMMARY_FILE, Profile
from .summary import SUMMARY_VERSIONS, Summary

OVERVIEW_FILE = "overview.json"
OVERVIEW_VERSION = 1
"""Raise it whenever `overview_of` adds up differently."""
_TAIL_BYTES = 512
_MAX_FILE_BYTES = 200_000

_LogMark = tuple[int, int]
"""The size of a log, and the checksum of its end."""


class _Kept(Struct, frozen=True):
    """`latest` is the time of the latest answer. `solved` was counted for the `assignment`."""

    version: int
    summary_version: int
    log: _LogMark
    overview: Overview
    latest: int = -1
    assignment: Assignment | None = None
    solved: int = 0

    def solved_of(self, assignment: Assignment) -> int | None:
        """None if it must be counted."""
        return self.solved if assignment == self.assignment else 0 if self.latest < assignment.since else None


class Counted(NamedTuple):
    """`kept` is None if the log cannot be read. `summary` is given if it may be saved."""

    profile: Profile
    kept: _Kept | None
    summary: Summary | None = None


class Overviews:
    """Looking is quick. Counting takes up to a second a child, and can be left to another thread."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._kept: dict[str, _Kept | None] = {}

    def row(self, profile: Profile, say: Translator | None = None) -> ClassRow:
        """As last counted. With `say`, a child without a name is called by their animal."""
        kept, assignment = self._look_up(profile), profile.assignment.newest
        solved = kept.solved_of(assignment) if kept and assignment else None
        homework = Homework(assignment, solved) if assignment and solved is not None else None
        name = profile.name or (say(f"character.{profile.animal}") if say else "")
        return ClassRow(profile.id, name, profile.group, kept.overview if kept else None, homework)

    def is_up_to_date(self, profile: Profile) -> bool:
        kept, assignment = self._look_up(profile), profile.assignment.newest
        if kept is None or profile.has_unsaved_answers or kept.log != self._mark_of(profile):
            return False
        return assignment is None or kept.solved_of(assignment) is not None

    def counting(self, profile: Profile) -> Callable[[], Counted]:
        """A job for any thread. Hand its result to `keep`."""
        mark = None if profile.has_unsaved_answers else self._mark_of(profile)
        return Chore(_counting(profile, profile.assignment.newest, mark))

    def keep(self, counted: Counted) -> None:
        profile, kept, summary = counted
        self._kept[profile.id] = kept
        # Writing would bring back the folder of a child who has been deleted meanwhile.
        if kept and kept.overview.answers and summary and profile.path.is_dir():
            path = profile.path / OVERVIEW_FILE
            summary.save()
            with suppress(NotSaved), self._folder.writing(path):
                write_whole(self._folder.files, path, [msgspec.json.encode(kept)])

    def bring_up_to_date(self, profile: Profile) -> None:
        if not self.is_up_to_date(profile):
            self.keep(self.counting(profile)())

    def _look_up(self, profile: Profile) -> _Kept | None:
        if profile.id not in self._kept:
            self._kept[profile.id] = self._read(profile)
        return self._kept[profile.id]

    def _read(self, profile: Profile) -> _Kept | None:
        with suppress(NotSaved, *NONSENSE):
            if data := self._folder.read(profile.path / OVERVIEW_FILE, _MAX_FILE_BYTES):
                kept = msgspec.json.decode(data, type=_Kept)
                is_ours = (kept.version, kept.summary_version) == (OVERVIEW_VERSION, SUMMARY_VERSIONS.latest)
                return kept if is_ours else None
        log = profile.path / LOG_FILE
        has_answers = os.path.lexists(log) or os.path.lexists(log.with_suffix(".bak"))
        return None if has_answers else _Kept(OVERVIEW_VERSION, SUMMARY_VERSIONS.latest, (0, 0), Overview())

    def _mark_of(self, profile: Profile) -> _LogMark | None:
        path = profile.path / LOG_FILE
        try:
            with self._folder.files.open(path) as file:
                size = file.seek(0, os.SEEK_END)
                file.seek(max(0, size - _TAIL_BYTES))
                return size, zlib.crc32(file.read())
        except FileNotFoundError:
            return 0, 0
        except OSError:
            return None


def _counting(profile: Profile, assignment: Assignment | None, mark: _LogMark | None) -> Steps[Counted]:
    try:
        lines = profile.lines()
    except ProfileError:
        return Counted(profile, None)
    summary = Summary(profile.folder, profile.path / SUMMARY_FILE)
    progress, lost = yield from summary.adding_up(b"".join(lines), is_saved=mark is not None)
    kept = _Kept(
        OVERVIEW_VERSION,
        SUMMARY_VERSIONS.latest,
        mark or (-1, 0),
        overview_of(progress, len(lines)),
        max(map(time_of, lines), default=-1),
        assignment,
        assignment.solved_in(attempts_since(lines, assignment.since)) if assignment else 0,
    )
    # The old summary is the only witness of lost answers, of which the child's own page tells.
    return Counted(profile, kept, None if lost or mark is None else summary)
