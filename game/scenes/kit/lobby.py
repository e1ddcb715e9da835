"""Who has joined with which device, before a line-up exists."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ...input.intents import Device
from ...play.seats import ANIMALS, EARNED_ANIMALS, MAX_SEATS, OPPONENTS, Seat, computer, free_animal


@dataclass(eq=False)
class Place:
    """A computer has no `device`. A person has no `seat` until they choose an animal."""

    device: Device | None
    seat: Seat | None = None


def key_of(seat: Seat) -> str:
    return f"child:{seat.profile}" if seat.profile else f"animal:{seat.character}"


class Lobby:
    """`offers` are the `children`, and then animals for guests. The `last` line-up is as it was.

    Those `expected`, by id, are seated by one press. A hasty press must not seat anybody as another child.
    """

    def __init__(
        self, last: Sequence[Seat], children: Sequence[Seat] = (), expected: Sequence[str] = ()
    ) -> None:
        self.places: list[Place] = []
        self._last = last
        known = {key_of(seat): seat for seat in last if seat.is_human}
        self._likely = [key_of(child) for id_ in expected for child in children if child.profile == id_]
        self._likely += known
        children = sorted(children, key=lambda child: key_of(child) not in self._likely)
        # An animal earned on the journey is on offer if somebody played it last time.
        theirs = {child.character for child in children}
        animals = [one.character for one in known.values() if not one.profile and one.character not in theirs]
        animals += sorted(ANIMALS, key=theirs.__contains__)
        offered = [*dict.fromkeys(animals)][: max(len(ANIMALS) - len(children), MAX_SEATS)]
        guests = map(Seat, sorted(offered, key=(ANIMALS + EARNED_ANIMALS + OPPONENTS).index))
        self.offers = {key_of(seat): known.get(key_of(seat), seat) for seat in (*children, *guests)}
        for child in children:
            # Last time's animal may have been a borrowed one.
            looks = {"character": child.character, "hat": child.hat}
            self.offers[key_of(child)] = replace(self.offers[key_of(child)], **looks)

    @property
    def seats(self) -> list[Seat]:
        return [place.seat for place in self.places if place.seat]

    @property
    def has_room(self) -> bool:
        return len(self.places) < MAX_SEATS

    @property
    def is_ready(self) -> bool:
        return any(place.device for place in self.places) and len(self.seats) == len(self.places)

    def place_of(self, device: Device) -> Place | None:
        """The one that the device steers: its latest."""
        return next((place for place in reversed(self.places) if place.device == device), None)

    def owner_of(self, key: str) -> Place | None:
        return next((place for place in self.places if place.seat and key_of(place.seat) == key), None)

    def join(self, device: Device) -> bool:
        """A person may push out a computer."""
        if not self.has_room:
            self.places = [place for place in self.places if place is not self._last_computer()]
        if not self.has_room:
            return False
        self.places.append(Place(device))
        return True

    def suggestion(self, device: Device | None) -> str:
        """Where the device's cursor starts, each player's on another. A newcomer's is the next free one."""
        guests_first = sorted(self.offers, key=lambda key: bool(self.offers[key].profile))
        keys = dict.fromkeys([*self._likely, *guests_first])
        free = [key for key in keys if key in self.offers and not self.owner_of(key)]
        choosing = [place.device for place in self.places if place.seat is None]
        return free[min(choosing.index(device) if device in choosing else len(choosing), len(free) - 1)]

    @property
    def next_child(self) -> Seat | None:
        """Whom one press of a new pad or keyboard seats."""
        key = self.suggestion(None)
        return (
            self.offers[key] if key in self._likely and self.offers[key].profile and self.has_room else None
        )

    def offer(self, seat: Seat) -> str:
        """Puts somebody first among the offers, and returns their key."""
        self.offers = {key_of(seat): seat} | self.offers
        return key_of(seat)

    def choose(self, device: Device, key: str) -> None:
        """Somebody whose animal is at the table already borrows another."""
        if place := self.place_of(device):
            seat, others = (
                self.offers[key],
                [one.seat for one in self.places if one.seat and one is not place],
            )
            is_taken = any(other.character == seat.character for other in others)
            place.seat = replace(seat, character=self._spare_animal(others)) if is_taken else seat

    def _spare_animal(self, seated: Sequence[Seat]) -> str:
        """If possible, not that of a brother or sister."""
        theirs = {
            seat.character for seat in (*seated, *self.offers.values()) if seat in seated or seat.profile
        }
        return next((animal for animal in ANIMALS if animal not in theirs), None) or free_animal(seated)

    def add_computer(self) -> None:
        level = next((seat.level for seat in self._last if seat.level), 2)
        self.places.append(Place(None, computer(level, self.seats)))

    def strengthen(self, place: Place) -> None:
        """A computer gets the next level, or after the last the first."""
        level = (place.seat and place.seat.level) or 0
        others = [seat for seat in self.seats if seat is not place.seat]
        place.seat = computer(level % len(OPPONENTS) + 1, others)

    def step_back(self, device: Device) -> None:
        """Gives up the animal first, then the seat."""
        place = self.place_of(device)
        if place and place.seat:
            place.seat = None
        elif place:
            self.places.remove(place)

    def remove(self, device: Device) -> None:
        self.places = [place for place in self.places if place.device != device]

    def _last_computer(self) -> Place | None:
        return next((place for place in reversed(self.places) if place.device is None), None)
