"""One player's data, the same for a child and for a guest."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from ..fairground.grounds import Grounds
from ..fairground.tickets import FOR_A_FLUENT_FACT, for_effort
from ..journey.progress import JourneyProgress
from ..journey.rewards import wearing
from ..learning import Attempt, Choices, Mastery, Progress
from ..learning.learner import Learner
from ..learning.progress import Day
from ..play.party import PersonalRecords
from ..play.seats import ANIMALS, EARNED_ANIMALS, HATS, Seat
from .document import Document
from .fairground import FAIRGROUND, FAIRGROUND_FILE, SavedFairground
from .folder import DataFolder
from .journey import GUEST_FILE, JOURNEY, SavedJourney
from .parties import RECORDS, RECORDS_FILE
from .rounds import ROUNDS, ROUNDS_FILE, RoundsUnderWay, SavedRounds

if TYPE_CHECKING:
    from .store import Store


class Guest:
    """Learns as a profile does, but only in memory. `year` is 0 to 4 or `ADULT`, once they have said."""

    def __init__(self) -> None:
        self.choices = Choices()
        self.year: int | None = None
        self.progress = Progress()
        self.party_records = PersonalRecords()
        self._attempts: list[Attempt] = []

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
    def rounds(self) -> Document[RoundsUnderWay]:
        return Document(self._folder, ROUNDS_FILE, ROUNDS)


class PlayerData:
    """Holds nothing itself, so any number of them can be in use for one player."""

    def __init__(self, store: "Store", seat: Seat) -> None:
        self.seat = seat
        self.profile = store.profiles.get(seat.profile) if seat.profile else None
        self._store = store
        self._learner = self.profile or store.guests.in_seat(seat)

    @property
    def choices(self) -> Choices:
        return self._learner.choices

    @property
    def progress(self) -> Progress:
        return self._learner.progress

    @property
    def learner(self) -> Learner:
        return Learner(self.progress, self.choices, self._learner.year)

    def record(self, attempt: Attempt) -> None:
        """Effort and progress earn tickets."""
        progress = self.progress

        def tickets_due() -> int:
            is_fluent = progress.mastery(attempt.question) is Mastery.FLUENT
            return for_effort(progress.days.get(attempt.day, Day())) + is_fluent * FOR_A_FLUENT_FACT

        before = tickets_due()
        self._learner.record(attempt)
        self._store.takings.earn(self.seat, tickets_due() - before)

    def attempts(self) -> Iterator[Attempt]:
        return self._learner.attempts()

    @property
    def party_records(self) -> PersonalRecords:
        if isinstance(self._learner, Guest):
            return self._learner.party_records
        return self._learner.own_document(RECORDS_FILE, RECORDS).content

    def save_party_records(self, records: PersonalRecords) -> None:
        if isinstance(self._learner, Guest):
            self._learner.party_records = records
        else:
            self._learner.own_document(RECORDS_FILE, RECORDS).save(records)

    @property
    def journey(self) -> SavedJourney:
        return SavedJourney(self._store, self.seat)

    @property
    def fairground(self) -> SavedFairground:
        return SavedFairground(self._store, self.seat)

    @property
    def dressed(self) -> Seat:
        """In the outfit last chosen, as far as it is theirs."""
        seat, outfit = self.seat, self.journey.content
        for item in (outfit.animal, outfit.hat):
            if item in ANIMALS + EARNED_ANIMALS + HATS and self.fairground.content.may_wear(item):
                seat = wearing(seat, item)
        return seat

    @property
    def rounds(self) -> SavedRounds:
        document = (
            self.profile.own_document(ROUNDS_FILE, ROUNDS) if self.profile else self._store.guests.rounds
        )
        return SavedRounds(self._store, self, document)
