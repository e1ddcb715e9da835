"""A child's assignment. As a section of the extras it travels in exports, and older releases keep it."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec import Struct

from ...classes.assignment import Assignment, Homework
from ...learning import Attempt
from ..formats.format import Format
from .lines import decode, time_of

if TYPE_CHECKING:
    from .profile import Profile


class Assignments(Struct, frozen=True):
    """A list, because merging keeps list items whole, where it would mix the fields of two assignments."""

    given: tuple[Assignment, ...] = ()


ASSIGNMENTS = Format(Assignments, Assignments())


class SavedAssignment:
    """Progress is counted from the log, so it is right on every computer and after every merge."""

    def __init__(self, profile: "Profile", section: str) -> None:
        self._profile = profile
        self._section = profile.section(section, ASSIGNMENTS)
        self._homework: Homework | None = None

    @property
    def newest(self) -> Assignment | None:
        """None if there never was one, or it was withdrawn. It may be done or past its date."""
        newest = max(self._section.content.given, default=None)
        return newest if newest and newest.choices else None

    @property
    def homework(self) -> Homework | None:
        if (assignment := self.newest) is None:
            return None
        if self._homework is None or self._homework.assignment != assignment:
            attempts = attempts_since(self._profile.readable_lines(), assignment.since)
            self._homework = Homework(assignment, assignment.solved_in(attempts))
        return self._homework

    def give(self, assignment: Assignment) -> None:
        before = max(self._section.content.given, default=None)
        self._section.save(Assignments((assignment.replacing(before),)))

    def withdraw(self, now: int) -> None:
        """It leaves a note, so that an older class file cannot bring the assignment back."""
        if assignment := self.newest:
            self.give(Assignment(now, now, assignment.until))

    def note(self, attempt: Attempt) -> None:
        if self._homework and self._homework.assignment.counts(attempt):
            self._homework = self._homework._replace(solved=self._homework.solved + 1)

    def count_again(self) -> None:
        """For when answers have come from elsewhere."""
        self._homework = None


def attempts_since(lines: Iterable[bytes], time: int) -> Iterator[Attempt]:
    return filter(None, (decode(line) for line in lines if time_of(line) >= time))
