"""One player's data, the same for a child and for a guest."""

from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING

from ..fairground.tickets import FOR_A_FLUENT_FACT, FOR_A_STAR, for_effort
from ..journey.route import Stop
from ..learning import Attempt, Choices, Mastery, Progress
from ..learning.learner import Learner
from ..learning.progress import Day
from ..play.party import PersonalRecords
from ..play.seats import Seat
from .fairground import SavedFairground
from .fights import FIGHTS, FIGHTS_FILE, SavedFights
from .guests import Guest
from .journey import SavedJourney
from .parties import RECORDS, RECORDS_FILE
from .rounds import ROUNDS, ROUNDS_FILE, SavedRounds

if TYPE_CHECKING:
    from ..classes.assignment import Assignment, Homework
    from .store import Store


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
    def year(self) -> int | None:
        return self._learner.year

    @property
    def learner(self) -> Learner:
        if self.profile:
            return self.profile.learner
        return Learner(self.progress, self.choices, self.year)

    @property
    def homework(self) -> "Homework | None":
        """Done or not, until its date has passed."""
        return self.profile.homework_on(date.today()) if self.profile else None

    @property
    def open_assignment(self) -> "Assignment | None":
        homework = self.homework
        return homework.assignment if homework and not homework.is_done else None

    @property
    def assigned_arena(self) -> str | None:
        return homework.arena if (homework := self.homework) else None

    @property
    def assigned_tables(self) -> tuple[int, ...]:
        return assignment.tables if (assignment := self.open_assignment) else ()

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

    def book_stars(self, stop: Stop, stars: int) -> None:
        """Those that are new earn tickets."""
        journey = self.journey
        before = journey.content.total
        journey.save(journey.content.with_stars(stop, stars))
        self._store.takings.earn(self.seat, (journey.content.total - before) * FOR_A_STAR)

    @property
    def fights(self) -> SavedFights:
        document = (
            self.profile.own_document(FIGHTS_FILE, FIGHTS) if self.profile else self._store.guests.fights
        )
        return SavedFights(self._store, self, document)

    @property
    def fairground(self) -> SavedFairground:
        return SavedFairground(self._store, self.seat)

    @property
    def rounds(self) -> SavedRounds:
        document = (
            self.profile.own_document(ROUNDS_FILE, ROUNDS) if self.profile else self._store.guests.rounds
        )
        return SavedRounds(self._store, self, document)
