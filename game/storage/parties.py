"""The party under way, the cup's party round under way, and each player's records."""

from typing import TYPE_CHECKING

from msgspec import Struct

from ..play.cup import Cup
from ..play.party import Party, PersonalRecords
from ..rules import Finished
from ..rules.places import places_by
from .document import Document
from .formats.format import Format
from .formats.merging import ours_if_any
from .last_played import Activity, Played

if TYPE_CHECKING:
    from .store import Store

RECORDS_FILE = "party-records.json"


class CupRound(Struct, frozen=True):
    """A party of one game, which is the cup's `fixture` of that index."""

    fixture: int
    party: Party


PARTY = Format[Party | None](Party | None, None, merge=ours_if_any)
CUP_ROUND = Format[CupRound | None](CupRound | None, None, merge=ours_if_any)
RECORDS = Format(PersonalRecords, PersonalRecords(), merge=ours_if_any)


class Parties:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self.party = Document(store.folder, "party.json", PARTY)
        self.cup_round = Document(store.folder, "cup-round.json", CUP_ROUND)

    def save(self, party: Party | None) -> None:
        """A finished one is not kept."""
        last_played, waiting = self._store.last_played, None if party is None or party.finished else party
        self.party.save(waiting)
        (last_played.note if waiting else last_played.end)(Played(Activity.PARTY))

    def round_of(self, cup: Cup) -> Party | None:
        saved, index = self.cup_round.content, len(cup.results)
        wanted = index, cup.seats, (cup.next_game,)
        return (
            saved.party if saved and (saved.fixture, saved.party.seats, saved.party.games) == wanted else None
        )

    def save_round_of(self, cup: Cup, party: Party) -> None:
        """When it is over, the cup gets its result. Against the dragon, whoever scored more comes first."""
        store = self._store
        if not party.finished:
            self.cup_round.save(CupRound(len(cup.results), party))
            store.last_played.note(Played(Activity.CUP))
            return
        (result,) = party.results
        store.save_cup(cup.with_result(Finished(places_by(result.scores), None, result.reason)))
        self.cup_round.wait_for(store.cup)
        self.drop_cup_round()

    def drop_cup_round(self) -> None:
        if self.cup_round.content:
            self.cup_round.save(None)
