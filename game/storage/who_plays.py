"""Who has said "that's me" on this computer, and the game that is their own."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from ..i18n.alphabet import alphabetical
from ..play.own_game import OwnGame
from ..play.seats import ANIMALS, Seat
from .document import Document
from .formats.format import Format

if TYPE_CHECKING:
    from .profiles import Profile
    from .store import Store

MOST_RECENT = 7
OWN_GAME_FILE = "own-game.json"
OWN_GAME = Format(OwnGame, OwnGame())
GUEST = Seat(ANIMALS[0])


class Regulars(Struct, frozen=True):
    """`recent` has the ids of those who played last, the latest first, and `couch` those who last joined.

    `line_up_of` is whose the set-up in the habits is: a child's, a guest's (empty) or a couch's (None).
    """

    recent: tuple[str, ...] = ()
    couch: tuple[str, ...] = ()
    line_up_of: str | None = ""
    guests_roll: bool | None = None


REGULARS = Format(Regulars, Regulars())


class WhoPlays:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.document = Document(store.folder, "players.json", REGULARS)
        self._said: str | None = None

    @property
    def player(self) -> Seat | None:
        """A child or the guest. None while the game cannot tell."""
        if self._said == "":
            return self._store.dressed(GUEST)
        profile = self._store.profiles.get(self._said or "") or self._presumed()
        return self._seat_of(profile) if profile else None

    def faces(self) -> list[Seat]:
        """A family whole, or those of a class who played last. They keep their places, in order of name."""
        profiles = self._store.profiles
        shown = list(profiles) if len(profiles) <= MOST_RECENT else self._recent()
        return [
            self._seat_of(one)
            for one in sorted(shown, key=lambda one: (alphabetical(one.name, self._store.language), one.id))
        ]

    def expected(self) -> list[str]:
        """The ids of those likely to join a couch: who is playing, and who sat there last time."""
        player = self.player
        return [*([player.profile] if player and player.profile else []), *self.document.content.couch]

    def choose(self, seat: Seat) -> None:
        self._said = seat.profile
        self._note(seat)

    def welcome(self, seat: Seat) -> None:
        """The first child on a computer has most likely been its guest, and keeps what that guest won."""
        if len(self._store.profiles) == 1:
            child, guest = self._store.player(seat), self._store.player(GUEST)
            child.journey.save(replace(guest.journey.content, animal=""))
            child.fairground.change(lambda _: guest.fairground.content)
            guest.fairground.change(lambda grounds: grounds.without_tickets())

    def seat_together(self, seats: tuple[Seat, ...]) -> None:
        """The couch's line-up becomes nobody's own."""
        player = self.player
        children = [seat for seat in seats if seat.profile]
        first = [seat for seat in children if player and seat.profile == player.profile]
        self._note(*first, *children)
        if children and not first:
            self._said = children[0].profile
        self._change(line_up_of=None, couch=tuple(seat.profile for seat in children))
        self._store.remember(seats=seats)

    def set_up_own_game(self, seat: Seat) -> None:
        """Makes the set-up in the habits this player's. A guest's stays until somebody else needs it."""
        store, habits = self._store, self._store.remembered.content
        was_guests = self.document.content.line_up_of == ""
        self._change(line_up_of=seat.profile)
        if profile := store.profiles.get(seat.profile):
            own = self._own_game(profile).content
            if not own.game and (mine := [one for one in habits.seats if one.profile == profile.id]):
                # The first release kept one set-up for everybody.
                own = own.after(habits.game, mine[0], habits.seats) if was_guests else own
            game = store.player(seat).assigned_arena or own.game_for(profile.year)
            store.remember(game=game, seats=own.line_up(seat))
        elif not was_guests or any(one.profile for one in habits.seats):
            store.remember(seats=OwnGame().line_up(seat))

    def keep_own_game(self) -> None:
        """After every change to the habits."""
        owner, habits = self.document.content.line_up_of, self._store.remembered.content
        for seat in habits.seats:
            if owner and seat.profile == owner and (profile := self._store.profiles.get(owner)):
                document = self._own_game(profile)
                if (own := document.content.after(habits.game, seat, habits.seats)) != document.content:
                    document.save(replace(own, chosen=max(int(time.time()), own.chosen + 1)))

    def game_of(self, seat: Seat) -> str:
        profile = self._store.profiles.get(seat.profile)
        if profile is None:
            return self._store.remembered.content.game
        return self._own_game(profile).content.game_for(profile.year)

    def introduced(self, seat: Seat) -> tuple[str, ...]:
        """The tutorials met. A child from the first release shares the guests', until they meet one more."""
        profile = self._store.profiles.get(seat.profile)
        own = self._own_game(profile).content.introduced if profile else None
        if profile and own is None and (profile.group or not profile.progress.turn):
            return ()
        return self._store.remembered.content.introduced if own is None else own

    def introduce(self, seat: Seat, courses: tuple[str, ...]) -> None:
        if not self._keep(seat, introduced=courses):
            self._store.remember(introduced=courses)

    def rolls(self, seat: Seat) -> bool | None:
        """Whether they want to roll EinStein's die themselves. None until they have said."""
        profile = self._store.profiles.get(seat.profile)
        return self._own_game(profile).content.roll if profile else self.document.content.guests_roll

    def choose_to_roll(self, seat: Seat, roll: bool) -> None:
        if not self._keep(seat, roll=roll):
            self._change(guests_roll=roll)

    def forget(self, profile_id: str) -> None:
        self.document.refresh()
        before = self.document.content
        self._change(
            recent=tuple(one for one in before.recent if one != profile_id),
            couch=tuple(one for one in before.couch if one != profile_id),
            line_up_of=None if before.line_up_of == profile_id else before.line_up_of,
        )

    def _keep(self, seat: Seat, **changes: object) -> bool:
        """In a child's own game. False for a guest."""
        if profile := self._store.profiles.get(seat.profile):
            document = self._own_game(profile)
            document.save(replace(document.content, **changes))
        return profile is not None

    def _presumed(self) -> Profile | None:
        """At home it is whoever played last. On a class's computer, another child may have sat down."""
        profiles = self._store.profiles
        seated = (profiles.get(seat.profile) for seat in self._store.remembered.content.seats)
        only = list(profiles) if len(profiles) == 1 else []
        latest = next(filter(None, (*self._recent(), *seated, *only)), None)
        return None if latest is None or (latest.group and not only) else latest

    def _recent(self) -> list[Profile]:
        return list(filter(None, map(self._store.profiles.get, self.document.content.recent)))

    def _seat_of(self, profile: Profile) -> Seat:
        return self._store.dressed(profile.seat)

    def _note(self, *seats: Seat) -> None:
        ids = [*(seat.profile for seat in seats if seat.profile), *self.document.content.recent]
        self._change(recent=tuple(dict.fromkeys(ids))[:MOST_RECENT])

    def _change(self, **changes: object) -> None:
        if (content := replace(self.document.content, **changes)) != self.document.content:
            self.document.save(content)

    def _own_game(self, profile: Profile) -> Document[OwnGame]:
        return profile.own_document(OWN_GAME_FILE, OWN_GAME)
