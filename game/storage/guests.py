"""Those who play without a profile. The title asks for them, so the learner loads only on first use."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from ..fairground.grounds import Grounds
from ..journey.progress import JourneyProgress
from ..play.seats import Seat
from .document import Document
from .fairground import FAIRGROUND, FAIRGROUND_FILE
from .folder import DataFolder
from .journey import GUEST_FILE, JOURNEY

if TYPE_CHECKING:
    from ..learning import Attempt, Choices, Progress
    from ..play.party import Party, PersonalRecords
    from .rounds import RoundsUnderWay


class Guest:
    """Learns as a profile does, but only in memory. `year` is 0 to 4 or `ADULT`, once they have said."""

    def __init__(self) -> None:
        self.year: int | None = None
        self._attempts: list[Attempt] = []

    @cached_property
    def choices(self) -> Choices:
        from ..learning import Choices

        return Choices()

    @cached_property
    def progress(self) -> Progress:
        from ..learning import Progress

        return Progress()

    @cached_property
    def party_records(self) -> PersonalRecords:
        from ..play.party import PersonalRecords

        return PersonalRecords()

    def record(self, attempt: Attempt) -> None:
        self.progress.record(attempt)
        self._attempts.append(attempt)

    def attempts(self) -> Iterator[Attempt]:
        return iter(tuple(self._attempts))


class Guests:
    """Each has their own answers. They share a journey, a fairground and the rounds under way, all saved."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._guests: defaultdict[tuple[str, str], Guest] = defaultdict(Guest)

    def in_seat(self, seat: Seat) -> Guest:
        return self._guests[seat.character, seat.name]

    def set_year(self, seat: Seat, year: int | None) -> None:
        """Whoever names another year may be somebody else, and must not inherit the earlier answers."""
        if self.in_seat(seat).year != year:
            del self._guests[seat.character, seat.name]
        self.in_seat(seat).year = year

    @cached_property
    def journey(self) -> Document[JourneyProgress]:
        return Document(self._folder, GUEST_FILE, JOURNEY)

    @cached_property
    def fairground(self) -> Document[Grounds]:
        return Document(self._folder, FAIRGROUND_FILE, FAIRGROUND)

    @cached_property
    def fights(self) -> Document[dict[str, Party]]:
        from .fights import FIGHTS, FIGHTS_FILE

        return Document(self._folder, FIGHTS_FILE, FIGHTS)

    @cached_property
    def rounds(self) -> Document[RoundsUnderWay]:
        from .rounds import ROUNDS, ROUNDS_FILE

        return Document(self._folder, ROUNDS_FILE, ROUNDS)
