"""Every answer of a child, one per line, in a file that recording only appends to, and in its backup."""

from collections.abc import Callable
from pathlib import Path

from ...learning import Attempt
from ...play.seats import Seat
from ..folder import DataFolder
from ..formats.trees import Tree
from ..formats.versions import FromNewerRelease
from ..notices import Notice, NotSaved
from ..writer import keep_copy, write_whole
from .lines import encode, line_of, united, version_of
from .log_recovery import FoundLog, recover_log


class AttemptLog:
    """Answers that cannot be written wait in memory until they can.

    `on_change` gets all lines whenever some have come from elsewhere: another window, or the backup.
    """

    def __init__(
        self, folder: DataFolder, path: Path, child: Callable[[], Seat], on_change: Callable[[bytes], None]
    ) -> None:
        self._folder, self._child, self._on_change = folder, child, on_change
        self._path, self._backup = path, path.with_suffix(".bak")
        self._waiting, self._waiting_version = b"", 1
        self._header: dict[str, Tree] = {"version": 1}
        self._body_size: int | None = None
        self._tidy_size: int | None = None
        self._appending_at: int | None = None
        self._is_backup_a_beginning = False
        self._is_readable = self._has_told_of_loss = False
        self._last_recovery: tuple[bytes | None, bytes | None, FoundLog] | None = None
        folder.read_again_on_takeover(path, self.open)

    @property
    def is_saved(self) -> bool:
        return self._tidy_size is not None and not self._waiting

    def open(self) -> bytes:
        """All lines that can be read. What is wrong with the files is mended as soon as it can be."""
        try:
            lines = self._look().body + self._waiting
        except NotSaved as failure:
            self._folder.tell(failure.notice)
            self._body_size, lines = 0, self._waiting
        self._folder.save(self._path, self._write, spare=not self._waiting)
        return lines

    def read(self) -> bytes:
        """All lines, or `NotSaved`. It changes nothing, so an export can call it from another thread."""
        while True:
            waiting = self._waiting
            body = self._find().body
            if waiting is self._waiting:
                return body + waiting

    def readable(self) -> bytes:
        try:
            return self.read()
        except NotSaved as failure:
            self._folder.tell(failure.notice)
            return self._waiting

    def append(self, attempt: Attempt) -> None:
        line = encode(attempt)
        self._waiting += line
        self._waiting_version = max(self._waiting_version, version_of(line))
        self._folder.save(self._path, self._write)

    def absorb(self, lines: list[bytes], version: int) -> bool:
        """Adds those that it lacks, on disk and at once, and says whether there were any.

        If it cannot, this raises `NotSaved` and adds none. `version` is the one that the lines need.
        """
        with self._folder.writing(self._path):
            found = self._look()
            own = (found.body + self._waiting).splitlines(keepends=True)
            if (merged := united(own, lines)) is own:
                return False
            self._rewrite(found, b"".join(merged), version)
        self._folder.save(self._path, self._write)
        return True

    def tell_of_loss(self, count: int) -> None:
        """For answers that are known to have been there."""
        if self._is_readable and not self._has_told_of_loss:
            self._tell("answers_missing", count)

    def _write(self) -> None:
        if not self._is_as_left() or self._waiting_version > self._header["version"]:
            found = self._look()
            if not (found.body or found.is_damaged or self._waiting):
                return
            if not found.is_tidy or self._waiting_version > self._header["version"]:
                self._rewrite(found, found.body + self._waiting)
        if self._waiting and self._tidy_size and self._body_size is not None:
            self._appending_at = self._tidy_size
            self._folder.files.append(self._path, self._tidy_size, self._waiting)
            self._now_holds(self._body_size + len(self._waiting))
        self._folder.save(self._backup, self._write_backup, spare=True)

    def _is_as_left(self) -> bool:
        """But for what got through of a failed append, which the next one replaces."""
        size = _size_of(self._path)
        if self._tidy_size is None or self._appending_at is None or size <= self._tidy_size:
            return size == self._tidy_size
        return self._waiting.startswith(self._read_from(self._tidy_size))

    def _read_from(self, offset: int) -> bytes:
        with self._folder.files.open(self._path) as file:
            file.seek(offset)
            return file.read()

    def _rewrite(self, found: FoundLog, body: bytes, version: int = 1) -> None:
        """The header's version rises first, before any line that an older release would misread."""
        files = self._folder.files
        if found.is_damaged and (damaged := self._folder.read(self._path)):
            keep_copy(files, self._path, damaged)
        found.is_damaged = False
        header = found.header | {"version": max(found.header["version"], self._waiting_version, version)}
        write_whole(files, self._path, [line_of(header), body])
        self._header, self._is_backup_a_beginning, self._last_recovery = header, False, None
        self._now_holds(len(body))

    def _now_holds(self, body_size: int) -> None:
        self._body_size, self._tidy_size = body_size, len(line_of(self._header)) + body_size
        self._waiting, self._waiting_version, self._appending_at = b"", 1, None

    def _write_backup(self) -> None:
        """It needs no sync of its own: after a power cut, the log has what the backup lacks."""
        size, copied = self._tidy_size, _size_of(self._backup) if self._is_backup_a_beginning else 0
        if size is None or copied == size:
            return
        copied = copied if 0 < copied < size else 0
        rest = self._read_from(copied)[: size - copied]
        if copied:
            self._folder.files.append(self._backup, copied, rest, urgent=False)
        else:
            write_whole(self._folder.files, self._backup, [rest])
        self._is_backup_a_beginning = True

    def _look(self) -> FoundLog:
        self._tidy_size, self._is_readable = None, False
        found = self._find()
        self._is_readable = True
        has_changed = self._body_size not in (None, len(found.body))
        self._header, self._body_size, self._is_backup_a_beginning = (
            found.header,
            len(found.body),
            found.is_tidy,
        )
        if found.is_tidy:
            self._tidy_size, self._last_recovery = len(line_of(found.header)) + len(found.body), None
        if has_changed:
            self._on_change(found.body + self._waiting)
        return found

    def _find(self) -> FoundLog:
        # The backup first, or it could seem to be ahead of a log that another window is writing.
        backup, data = self._folder.read(self._backup), self._folder.read(self._path)
        # What got through of a failed append is still waiting, and must not count twice.
        if data and (offset := self._appending_at) and self._waiting.startswith(data[offset:]):
            data = data[:offset]
        # Recovering a long log takes a second, which a retry must not.
        if (last := self._last_recovery) and last[:2] == (data, backup):
            return last[2]
        try:
            found = recover_log(data, backup)
        except FromNewerRelease:
            raise NotSaved(self._notice("newer_version")) from None
        self._last_recovery = None if found.is_tidy else (data, backup, found)
        if found.restored:
            self._tell("answers_restored", found.restored)
        if found.missing or (found.is_damaged and not found.body):
            self._tell("answers_missing" if found.body else "answers_lost", found.missing)
        return found

    def _tell(self, reason: str, count: int) -> None:
        self._has_told_of_loss |= reason != "answers_restored"
        self._folder.tell(self._notice(reason, count))

    def _notice(self, reason: str, count: int = 0) -> Notice:
        return Notice(reason, self._folder.name_of(self._path), count=count, child=self._child())


def _size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0
