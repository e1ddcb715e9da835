"""Everything in the data folder. What the title does not need is imported and read on first use."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from ..i18n.languages import ENGLISH
from ..journey.rewards import wearing
from ..play.cup import Cup
from ..play.game import Game, Record
from ..play.seats import ANIMALS, EARNED_ANIMALS, HATS, Seat
from .document import Document
from .fairground import SavedFairground
from .folder import DataFolder
from .formats.reading import Reading
from .games import CUP, GAME, continues
from .journey import SavedJourney
from .last_played import Activity, LastPlayed, Played
from .notices import Notice
from .remembered import REMEMBERED
from .settings import SETTINGS
from .who_plays import WhoPlays

if TYPE_CHECKING:
    from .guests import Guests
    from .high_scores import HighScores
    from .history import History
    from .parties import Parties
    from .players import PlayerData
    from .profiles import Profiles
    from .takings import Takings


class Store:
    """`language` is this computer's, which sorts the names."""

    def __init__(self, folder: DataFolder, language: str = ENGLISH) -> None:
        self.folder, self.language = folder, language
        self.settings = Document(folder, "settings.json", SETTINGS)
        self.remembered = Document(folder, "habits.json", REMEMBERED)
        self.game = Document(folder, "game.json", GAME, on_displaced=self._keep_others_game)
        self.cup = Document(folder, "cup.json", CUP, on_displaced=self.put_cup_aside)
        self.last_played = LastPlayed(folder)
        self.who = WhoPlays(self)

    @cached_property
    def history(self) -> "History":
        from .history import History

        return History(self.folder, self.game)

    @cached_property
    def profiles(self) -> "Profiles":
        from .mentions import Mentions
        from .profiles import Profiles

        mentions = Mentions(self.folder, self._with_seats, lambda: [self.high_scores.document], self._unseat)
        return Profiles(self.folder, mentions, lambda: self.language)

    @cached_property
    def high_scores(self) -> "HighScores":
        from .high_scores import HighScores

        return HighScores(self.folder, self.profiles)

    @cached_property
    def parties(self) -> "Parties":
        from .parties import Parties

        return Parties(self)

    @cached_property
    def guests(self) -> "Guests":
        from .guests import Guests

        return Guests(self.folder)

    @cached_property
    def takings(self) -> "Takings":
        from .takings import Takings

        return Takings(self)

    def remember(self, **changes: Any) -> None:
        self.remembered.save(replace(self.remembered.content, **changes))
        self.who.keep_own_game()

    def current_child(self) -> Seat | None:
        """Who has said "that's me", unless that is a guest."""
        player = self.who.player
        return player if player and player.profile else None

    def language_for(self, seats: Sequence[Seat]) -> str:
        """That of these people if they have the same, and else the computer's."""
        children = (
            self.profiles.get(seat.profile) if seat.profile else None for seat in seats if seat.is_human
        )
        own = {(child and child.language) or self.language for child in children}
        return own.pop() if len(own) == 1 else self.language

    def player(self, seat: Seat) -> "PlayerData":
        """Of the child in this seat, or else of a guest."""
        from .players import PlayerData

        return PlayerData(self, seat)

    def dressed(self, seat: Seat) -> Seat:
        """In the outfit that this player last chose, as far as it is theirs."""
        outfit = SavedJourney(self, seat).content
        for item in (outfit.animal, outfit.hat):
            if item in ANIMALS + EARNED_ANIMALS + HATS and SavedFairground(self, seat).content.may_wear(item):
                seat = wearing(seat, item)
        return seat

    def in_own_hats(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """A child may have bought a hat since these seats were taken."""
        return tuple(replace(seat, hat=self.dressed(seat).hat) if seat.profile else seat for seat in seats)

    def save_outfit(self, seat: Seat) -> None:
        """A child's hat goes with them to their remembered seat."""
        self.player(seat).journey.save_outfit(seat)
        seats = self.remembered.content.seats
        if seat.profile and any(one.profile == seat.profile for one in seats):
            self.remember(
                seats=tuple(
                    replace(one, hat=seat.hat) if one.profile == seat.profile else one for one in seats
                )
            )

    def save_cup(self, cup: Cup) -> None:
        before = self.cup.content
        self.cup.save(cup)
        if cup.finished and before and not before.finished:
            self.takings.finish_cup(cup)

    def to_continue(self, player: Seat | None = None) -> Played | None:
        """The latest of all that was left unfinished. A `player` is not offered what other children left."""

        def is_theirs(seats: Sequence[Seat]) -> bool:
            children = {seat.profile for seat in seats} - {""}
            return player is None or not children or player.profile in children

        game, cup = self.game.content, self.cup.content
        waits = {
            Activity.GAME: game is not None and is_theirs(game.setup.seats),
            Activity.CUP: cup is not None and not cup.finished and is_theirs(cup.seats),
        }
        # The first release keeps no record of the order.
        candidates = (*self.last_played.document.content, *map(Played, waits))
        usable = (one for one in candidates if one.seat or one.activity in (*waits, Activity.PARTY))
        for one in usable:
            if one.activity is Activity.GAME and one.seat:
                if player and player.profile == one.seat.profile and self.record_of(one):
                    return one
            elif one.activity is Activity.PARTY and not one.seat:
                party = self.parties.party.content
                if is_theirs(party.seats if party else ()):
                    return one
            elif is_theirs([one.seat] if one.seat else []) and waits.get(one.activity, True):
                return one
        return None

    def record_of(self, played: Played) -> Record | None:
        """The game under way or, with a seat, that child's which had to make way for somebody else's."""
        if played.seat is None:
            return self.game.content
        waiting = (past.record for past in self.history.unfinished.content)
        return next(
            (one for one in waiting if played.profile_id in {seat.profile for seat in one.setup.seats}), None
        )

    def archive(self, game: Game, source: Reading[Any] | None = None) -> None:
        self.history.add(game.record(), game.match.outcome, source)

    def put_aside(self, record: Record | None, document: Document[Any], source: Reading[Any]) -> None:
        """Moves a game to the history before the document loses it, unless it is over or nobody has moved."""
        game = record and Game(record)
        if record and game and game.last_human_to_decide is not None and not game.match.outcome:
            self.history.add(record, None, source)
            document.wait_for(self.history.unfinished)

    def put_cup_aside(self, theirs: Reading[Cup | None]) -> None:
        """For another window's cup. There is room for only one."""
        if (cup := theirs.content) and not cup.finished:
            for record in (cup.current, cup.beside):
                self.put_aside(record, self.cup, theirs)
            self.cup.keep_copy_of(theirs, "replaced")
            self.folder.tell(Notice("cup_replaced"))

    def _keep_others_game(self, theirs: Reading[Record | None]) -> None:
        if theirs.content and not continues(self.game.content, theirs.content):
            self.put_aside(theirs.content, self.game, theirs)

    def _with_seats(self) -> list[Document[Any]]:
        history = self.history
        return [
            self.remembered,
            self.game,
            self.cup,
            self.parties.party,
            self.parties.cup_round,
            history.finished,
            history.unfinished,
            self.last_played.document,
            self.who.document,
        ]

    def _unseat(self, profile_id: str) -> None:
        from .mentions import relabel

        self.last_played.document.refresh()
        self.last_played.forget(profile_id)
        self.who.forget(profile_id)
        relabel([self.remembered], profile_id, name="", profile="")
