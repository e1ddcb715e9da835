"""Keeps a journey's progress: a child's in their profile, and that of all guests in a file of its own."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from ..journey.progress import JourneyProgress
from ..play.seats import Seat
from .formats.format import Format
from .formats.merging import best_of_both, by_achievement

if TYPE_CHECKING:
    from .store import Store

SECTION = "journey"
GUEST_FILE = "journey.json"
JOURNEY = Format(JourneyProgress, JourneyProgress(), merge=by_achievement)


class SavedJourney:
    """Holds no copy of its own, so it shows at once what an import or another window has added."""

    def __init__(self, store: "Store", seat: Seat) -> None:
        self._profile = store.profiles.get(seat.profile)
        self._kept = self._profile.section(SECTION, JOURNEY) if self._profile else store.guests.journey
        self.document = self._profile.document if self._profile else store.guests.journey

    @property
    def content(self) -> JourneyProgress:
        return self._kept.content

    def save(self, progress: JourneyProgress) -> None:
        """Stars and misses never fall, however old the copy that the progress was made from."""
        now = self.content
        stars, misses = best_of_both(now.stars, progress.stars), best_of_both(now.misses, progress.misses)
        if (progress := replace(progress, stars=stars, misses=misses)) != now:
            self._kept.save(progress)

    def save_outfit(self, seat: Seat) -> None:
        """A profile knows its own animal."""
        if self._profile:
            self._profile.set_animal(seat.character)
        self.save(replace(self.content, animal="" if self._profile else seat.character, hat=seat.hat))
