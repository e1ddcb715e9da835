"""Keeps a fairground: a child's in their profile, and that of all guests in a file of its own."""

from collections.abc import Callable
from os import urandom
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from ..fairground.grounds import Grounds
from ..journey.rewards import STARS_NEEDED, is_earned
from ..play.seats import Seat
from .document import Document
from .formats.format import Format
from .formats.merging import by_achievement
from .journey import SavedJourney

if TYPE_CHECKING:
    from .store import Store

FAIRGROUND_SECTION = "fairground"
FAIRGROUND_FILE = "fairground.json"
FAIRGROUND = Format(Grounds, Grounds(), merge=by_achievement)

# Each opened file gets a purse of its own, which no other window, computer or later run adds to.
_purses: WeakKeyDictionary[Document[Any], str] = WeakKeyDictionary()


class SavedFairground:
    """Holds no copy of its own, so it shows at once what an import or another window has added."""

    def __init__(self, store: "Store", seat: Seat) -> None:
        profile = store.profiles.get(seat.profile) if seat.profile else None
        self._kept = profile.section(FAIRGROUND_SECTION, FAIRGROUND) if profile else store.guests.fairground
        self.document: Document[Any] = profile.document if profile else store.guests.fairground
        self._journey = SavedJourney(store, seat)

    @property
    def content(self) -> Grounds:
        """What the journey's stars have opened counts as owned."""
        stars = self._journey.content.total
        return self._kept.content.with_gifts(item for item in STARS_NEEDED if is_earned(item, stars))

    def change(self, change: Callable[[Grounds], Grounds]) -> None:
        now = self.content
        if (changed := change(now)) != now:
            self._kept.save(changed)

    def earn(self, tickets: int) -> None:
        purse = _purses.setdefault(self.document, urandom(5).hex())
        self.change(lambda grounds: grounds.with_tickets(tickets, purse))

    def hand_tickets_to(self, other: "SavedFairground") -> None:
        other.earn(self.content.tickets)
        self.document.wait_for(other.document)
        self.change(Grounds.without_tickets)

    def award(self, trophy: str) -> bool:
        """Whether it is new."""
        is_new = trophy not in self.content.trophies
        self.change(lambda grounds: grounds.with_trophy(trophy))
        return is_new
