"""What one player has under way on the journey, in Blitz and in training, so that each can be continued."""

from contextlib import suppress
from datetime import datetime
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..fairground import tickets
from ..fairground.tasks import Errand
from ..journey.route import Stop
from ..journey.visit import StopVisit, VisitRecord
from ..learning.practice import Practice
from ..learning.training import TrainingRound
from ..learning.training.round import ROUND_SECONDS
from ..play.blitz import BlitzRecord, BlitzRound
from ..play.party import Party
from ..play.seats import Seat
from .document import Document
from .formats.format import Format
from .high_scores import Score
from .last_played import Activity, Played

if TYPE_CHECKING:
    from .players import PlayerData
    from .store import Store

ROUNDS_FILE = "rounds.json"


class TrainingRecord(Struct, frozen=True):
    """`known` has a flag for each finished task."""

    length: Annotated[int, Meta(le=1000)]
    known: tuple[bool, ...]

    def __post_init__(self) -> None:
        if len(self.known) >= self.length:
            raise ValueError("the round is over")


class RoundsUnderWay(Struct, frozen=True):
    """`stops` goes by stop id. `party` is training as a party game. No name is stored here."""

    stops: dict[str, VisitRecord] = {}
    blitz: BlitzRecord | None = None
    training: TrainingRecord | None = None
    party: Party | None = None


ROUNDS = Format(RoundsUnderWay, RoundsUnderWay())


class SavedRounds:
    def __init__(self, store: "Store", player: "PlayerData", document: Document[RoundsUnderWay]) -> None:
        self._store, self._player, self._document = store, player, document

    @property
    def content(self) -> RoundsUnderWay:
        return self._document.content

    def visit(self, stop: Stop, seed: int) -> StopVisit:
        """The one under way at this stop, or else a new one. It saves itself after every step."""
        visit = StopVisit(stop, self._player.seat, seed, self.content.stops.get(stop.id))

        def save() -> None:
            # A complete one stays at its last move until its stars are booked.
            if not visit.is_complete:
                self._save_visit(stop, visit.record() if visit.has_begun else None)

        visit.listeners.append(save)
        save()
        return visit

    def book_visit(self, visit: StopVisit) -> None:
        """Saves a complete visit's stars."""
        self._player.book_stars(visit.stop, sum(visit.merits))
        self._store.takings.finish(self._player.seat, Errand.BOARD, tickets.FOR_A_SHORT_ROUND)
        self._document.wait_for(self._player.journey.document)
        self.give_up_visit(visit.stop)

    def give_up_visit(self, stop: Stop) -> None:
        self._save_visit(stop, None)

    def resume_blitz(self) -> BlitzRound | None:
        if record := self.content.blitz:
            with suppress(ValueError):
                return self.start_blitz(BlitzRound.from_record(record))
        self.give_up_blitz()
        return None

    def start_blitz(self, played: BlitzRound) -> BlitzRound:
        """It replaces the one under way, and saves itself at every move and pause."""

        def save() -> None:
            self._save(Activity.BLITZ, True, blitz=played.record())

        played.listeners.append(save)
        save()
        return played

    def book_blitz(self, played: BlitzRound) -> Score:
        """Enters a round that is over in the high scores."""
        now, scores = datetime.now().replace(microsecond=0), self._store.high_scores
        score = Score(played.arena, self._player.seat, played.state.points, now, played.day)
        is_record = score.points > scores.best_of(score.seat, score.arena, score.day)
        scores.add(score)
        if score.points:
            trophy = "blitz" if is_record else ""
            self._store.takings.finish(score.seat, Errand.ARCADE, tickets.FOR_A_SHORT_ROUND, trophy)
        self._document.wait_for(scores.document)
        self.give_up_blitz()
        return score

    def give_up_blitz(self) -> None:
        self._save(Activity.BLITZ, False, blitz=None)

    def training(self, rng: Random, seconds: float = ROUND_SECONDS) -> Practice:
        """The round under way, or else a new one, which ends when an assignment is done.

        Call `save_training` after each task.
        """
        training, record = TrainingRound(self._player.learner, rng, seconds=seconds), self.content.training
        if record:
            training.length, training.asked = record.length, len(record.known)
        if (homework := self._player.homework) and homework.left:
            training.length = min(training.length, training.asked + homework.left)
        practice = Practice.of_round(training)
        practice.known += record.known if record else ()
        self.save_training(practice)
        return practice

    def save_training(self, practice: Practice) -> None:
        is_under_way = 0 < len(practice.known) < practice.length
        record = TrainingRecord(practice.length, tuple(practice.known)) if is_under_way else None
        self._save(Activity.TRAINING, is_under_way, training=record)
        if len(practice.known) == practice.length:
            self._store.takings.finish(self._player.seat, Errand.SUMS, tickets.FOR_A_GAME)

    def party(self) -> Party | None:
        return self.content.party and self.content.party.with_seats((self._player.seat,))

    def save_party(self, party: Party | None) -> None:
        nameless = (Seat(self._player.seat.character),)
        waiting = None if party is None or party.finished else party.with_seats(nameless)
        self._save(Activity.PARTY, waiting is not None, party=waiting)

    def _save_visit(self, stop: Stop, record: VisitRecord | None) -> None:
        others = {key: one for key, one in self.content.stops.items() if key != stop.id}
        stops = others | {stop.id: record} if record else others
        self._save(Activity.JOURNEY, record is not None, stop.id, stops=stops)

    def _save(self, activity: Activity, is_under_way: bool, stop: str = "", **changes: Any) -> None:
        if (content := replace(self.content, **changes)) != self.content:
            self._document.save(content)
        played, last_played = Played(activity, self._player.seat, stop), self._store.last_played
        if is_under_way:
            last_played.note(played)
        else:
            last_played.end(played)
