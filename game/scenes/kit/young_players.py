"""Who is young enough to get the pointing hand and other help unasked."""

from ...play.seats import Seat
from ...play.setup import Setup
from ...rules.arena import VARIANTS
from ...storage.store import Store

_OLDEST_YEAR = 1


class YoungPlayers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_table: tuple[Seat | None, Setup] | None = None

    def includes(self, seat: Seat, game: str = "") -> bool:
        """Somebody whose year is not known counts as young in a game that is played with pips."""
        if not seat.is_human:
            return False
        year = (self._store.profiles.get(seat.profile) or self._store.guests.in_seat(seat)).year
        return game in VARIANTS and VARIANTS[game].pips if year is None else year <= _OLDEST_YEAR

    def rolls_own_die(self, seat: Seat) -> bool:
        """As they chose, and until then if they are young."""
        chosen = self._store.who.rolls(seat)
        return seat.is_human and (self.includes(seat) if chosen is None else chosen)

    def sit_down(self, setup: Setup) -> None:
        """The screens that follow a game are for its players, until another child says "that's me"."""
        if setup.humans:
            self._last_table = self._store.current_child(), setup

    @property
    def hold_the_controls(self) -> bool:
        """For a screen that has no seats."""
        child, habits = self._store.current_child(), self._store.remembered.content
        if child and self.includes(child):
            return True
        if self._last_table and self._last_table[0] == child:
            setup = self._last_table[1]
            return any(self.includes(seat, setup.game) for seat in setup.seats)
        return child is None and any(self.includes(seat, habits.game) for seat in habits.seats)
