"""Opens a long log quickly, from a summary of its beginning. The summary can always be made again."""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from ...learning import Attempt, Mode, Progress
from ...learning.questions import KINDS
from ...play.stepwise import Steps
from ..folder import DataFolder
from ..formats.trees import NONSENSE, Tree
from ..formats.versions import FromNewerRelease, Migration, Versions
from ..notices import NotSaved
from ..writer import write_whole
from .lines import LINES_A_STEP, decode

_REFRESH_AFTER = 200
_MAX_FILE_BYTES = 5_000_000


def _count_answers(summary: Tree) -> Tree:
    """Version 1 has no count of lines, but its first tries are a lower bound."""
    days = msgspec.json.decode(summary["progress"])["days"]
    return {"lines": sum(day[0] for day in days.values())}


_COUNT_AGAIN = Migration(lambda summary: {"lines": summary["lines"]})
SUMMARY_VERSIONS = Versions(Migration(_count_answers), _COUNT_AGAIN, _COUNT_AGAIN)
"""Whenever `Progress` adds up differently, add another `_COUNT_AGAIN`."""


class _Sums(msgspec.Struct):
    """Of the log's first `lines`, which take `size` bytes."""

    lines: int = 0
    size: int = 0
    log_checksum: int = 0
    checksum: int = 0
    progress: Any = b""


class Summary:
    def __init__(self, folder: DataFolder, path: Path) -> None:
        self._folder, self._path = folder, path
        self._unwritten = b""

    def adding_up(self, body: bytes, is_saved: bool) -> Steps[tuple[Progress, int]]:
        """What the log's lines add up to, and how many fewer they are than they once were.

        Only `save` writes, so this can be left to another thread.
        """
        sums = self._read()
        progress, offset = _start(sums, body) if sums else (Progress(), 0)
        rest = body[offset:].splitlines()
        for start in range(0, len(rest), LINES_A_STEP):
            for attempt in filter(None, map(decode, rest[start : start + LINES_A_STEP])):
                progress.record(attempt)
            yield start / len(rest)
        if sums is None:
            return progress, 0
        lines = len(rest) + (sums.lines if offset else 0)
        if is_saved and (len(rest) >= _REFRESH_AFTER or lines < sums.lines):
            encoded = msgspec.json.encode(progress)
            new = _Sums(lines, len(body), zlib.crc32(body), _checksum(encoded), msgspec.Raw(encoded))
            self._unwritten = msgspec.json.encode(
                {"version": SUMMARY_VERSIONS.latest} | msgspec.structs.asdict(new)
            )
        return progress, max(0, sums.lines - lines)

    def text(self) -> str:
        """For another computer, which then need not count a year's answers. Empty if there is none."""
        with suppress(NotSaved, UnicodeError):
            return (self._folder.read(self._path, _MAX_FILE_BYTES) or b"").decode()
        return ""

    def adopt(self, text: str, body: bytes) -> None:
        """Another computer's, if it is of this log's beginning and reaches further than the own one."""
        own, offered = self._read(), _sums_in(text.encode())
        if own is None or offered is None or offered.lines < own.lines:
            return
        size = _start(offered, body)[1]
        if size > _start(own, body)[1] and body.count(b"\n", 0, size) == offered.lines:
            self._unwritten = text.encode()
            self.save()

    def save(self) -> None:
        if self._unwritten:
            self._folder.save(self._path, self._write, spare=True)

    def _write(self) -> None:
        write_whole(self._folder.files, self._path, [self._unwritten])
        self._unwritten = b""

    def _read(self) -> _Sums | None:
        """None if it must be left alone."""
        try:
            return _sums_in(self._folder.read(self._path, _MAX_FILE_BYTES) or b"")
        except NotSaved:
            return None


def _sums_in(data: bytes) -> _Sums | None:
    try:
        texts = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
        # The progress stays text, which its checksum is of.
        fields: Tree = {key: msgspec.json.decode(texts[key]) for key in texts.keys() - {"progress"}}
        fields["progress"] = texts.get("progress", b"")
        return msgspec.convert(SUMMARY_VERSIONS.upgraded(fields, fields["version"]), _Sums)
    except FromNewerRelease:
        return None
    except (AttributeError, *NONSENSE):
        return _Sums()


def _start(sums: _Sums, body: bytes) -> tuple[Progress, int]:
    fits_log = 0 < sums.size <= len(body) and zlib.crc32(memoryview(body)[: sums.size]) == sums.log_checksum
    if fits_log and sums.checksum == _checksum(sums.progress):
        with suppress(*NONSENSE):
            return msgspec.json.decode(sums.progress, type=Progress), sums.size
    return Progress(), 0


def _checksum(progress: bytes) -> int:
    """It covers what this release can read, so one that knows more kinds, modes or fields counts again."""
    known = [[kind.kind for kind in KINDS], list(Mode), Attempt.__struct_fields__, Progress.__struct_fields__]
    return zlib.crc32(progress, zlib.crc32(msgspec.json.encode(known)))
