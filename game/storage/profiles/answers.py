"""A child's log, and what it adds up to."""

from collections.abc import Callable, Iterator

from msgspec.structs import asdict

from ...learning import Attempt, Progress
from ...play.stepwise import Steps, finish
from .lines import decode
from .log import AttemptLog
from .profile import LOG_FILE, SUMMARY_FILE, Profile
from .summary import Summary


class Answers:
    """`on_change` is called when some have come from elsewhere."""

    def __init__(self, profile: Profile, on_change: Callable[[], None]) -> None:
        self.log = AttemptLog(
            profile.folder, profile.path / LOG_FILE, lambda: profile.card.seat, self._changed
        )
        self._profile, self._on_change = profile, on_change
        self._summary = Summary(profile.folder, profile.path / SUMMARY_FILE)
        self._progress: Progress | None = None
        self._is_outdated = False

    @property
    def progress(self) -> Progress:
        if self._progress is None:
            self._progress = (
                Progress() if self._profile.is_closed else finish(self._counting(self.log.open()))
            )
        elif self._is_outdated:
            finish(self.adding_up())
        return self._progress

    @property
    def has_unsaved(self) -> bool:
        return self._progress is not None and not self.log.is_saved

    def record(self, attempt: Attempt) -> None:
        self.progress.record(attempt)
        if not self._profile.is_closed:
            self.log.append(attempt)

    def attempts(self) -> Iterator[Attempt]:
        return filter(None, map(decode, self.log.readable().splitlines()))

    def absorb(self, lines: list[bytes], version: int) -> None:
        """Raises `NotSaved`. Counting them takes longer than saving them, and is left to `adding_up`."""
        if self.log.absorb(lines, version):
            self._is_outdated = True
            self._on_change()

    def adding_up(self) -> Steps[None]:
        """It leaves a summary, with which the log opens quickly."""
        if not self._profile.is_closed:
            self._take_over((yield from self._counting(self.log.open())))

    def _changed(self, lines: bytes) -> None:
        self._on_change()
        if self._progress is not None:
            self._take_over(finish(self._counting(lines)))

    def _counting(self, lines: bytes) -> Steps[Progress]:
        progress, lost = yield from self._summary.adding_up(lines, self.log.is_saved)
        self._summary.save()
        self._is_outdated = False
        if lost:
            self.log.tell_of_loss(lost)
        return progress

    def _take_over(self, progress: Progress) -> None:
        """Into the object that a round of training may hold."""
        if self._progress is not None:
            for field, value in asdict(progress).items():
                setattr(self._progress, field, value)
