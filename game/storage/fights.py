"""One player's dragon fights on the journey: those under way, and what a finished one earns."""

from typing import TYPE_CHECKING

from ..fairground.trophies import world_trophy
from ..journey.fight import FightMerits
from ..journey.route import Stop
from ..play.party import DRAGON, Party
from ..play.seats import Seat
from .document import Document
from .formats.format import Format
from .last_played import Activity, Played

if TYPE_CHECKING:
    from .players import PlayerData
    from .store import Store

FIGHTS_FILE = "dragon-fights.json"
FIGHTS = Format[dict[str, Party]](dict[str, Party], {})
"""By stop id, each as a party of one round. No name is stored here."""


class SavedFights:
    def __init__(self, store: "Store", player: "PlayerData", document: Document[dict[str, Party]]) -> None:
        self._store, self._player, self._document = store, player, document

    def at(self, stop: Stop) -> Party | None:
        party = self._document.content.get(stop.id)
        is_usable = party and len(party.seats) == 1 and party.games == (DRAGON,) and not party.finished
        return party.with_seats((self._player.seat,)) if party and is_usable else None

    def save(self, stop: Stop, party: Party) -> None:
        """A finished one is booked once, and not kept."""
        fights = {key: one for key, one in self._document.content.items() if key != stop.id}
        played = Played(Activity.JOURNEY, self._player.seat, stop.id)
        if party.finished and stop.id in self._document.content:
            self._book(stop, FightMerits.of(party.results[0]))
            self._store.last_played.end(played)
        elif not party.finished:
            fights[stop.id] = party.with_seats((Seat(self._player.seat.character),))
            self._store.last_played.note(played)
        self._document.save(fights)

    def _book(self, stop: Stop, merits: FightMerits) -> None:
        journey = self._player.journey
        if merits.beaten:
            self._player.book_stars(stop, sum(merits))
            self._player.fairground.award(world_trophy(stop.region))
        else:
            journey.save(journey.content.with_miss(stop))
        self._document.wait_for(journey.document)
