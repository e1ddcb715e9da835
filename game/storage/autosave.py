"""Hands out games that save themselves after every step and book their result when they end."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from ..play.adapting import adapted, ratings_after
from ..play.cup import Cup
from ..play.game import Game, Record
from ..play.seats import computer
from ..play.setup import Setup
from .formats.reading import Reading
from .games import continues
from .last_played import Activity, Played
from .store import Store


class Autosave:
    def __init__(self, store: Store, new_seed: Callable[[], int]) -> None:
        self._store = store
        self._new_seed = new_seed

    def new_game(self, setup: Setup) -> Game:
        return self.resume(self._new_record(adapted(setup, self._store.remembered.content.ratings)))

    def _new_record(self, setup: Setup) -> Record:
        return Record(replace(setup, seats=self._store.in_own_hats(setup.seats)), self._new_seed())

    def resume(self, record: Record) -> Game:
        """A different game that was under way moves to the history. One from the history leaves it."""
        store, game, saved = self._store, Game(record), record
        is_from_history = bool(record.steps) and record != store.game.content
        source = store.history.source_of(record) if is_from_history else None

        def save() -> None:
            nonlocal saved, source
            # At any step, since another window's game arrives when this one takes the folder over.
            if (waiting := store.game.content) and not continues(saved, waiting):
                store.put_aside(waiting, store.game, store.game.reading)
                self._keep_the_way_back(waiting, saved)
            saved = game.record()
            self._book(game, store.game.reading)
            store.game.save(None if game.match.outcome else saved, source)
            store.last_played.note(Played(Activity.GAME))
            if source and store.game.is_saved:
                store.history.discard(record)
                source = None

        game.match.listeners.append(save)
        for seat in record.setup.seats:
            if seat.profile:
                store.last_played.end(Played(Activity.GAME, seat))
        save()
        return game

    def _keep_the_way_back(self, displaced: Record, successor: Record) -> None:
        """A child's Continue still leads to their game, after a sibling has begun another."""
        playing = {"", *(seat.profile for seat in successor.setup.seats)}
        for seat in displaced.setup.seats:
            if seat.profile not in playing:
                self._store.last_played.note(Played(Activity.GAME, seat))

    def begin_cup(self, cup: Cup) -> None:
        self._store.save_cup(cup)
        self._store.last_played.note(Played(Activity.CUP))

    def cup_games(self, cup: Cup) -> tuple[Cup, list[Game]]:
        """The cup as it stands, and a game for each of its boards: that under way, or else the next."""
        store, saved = self._store, self._store.cup.content
        if saved and not saved.finished and (saved.seats, saved.rounds) == (cup.seats, cup.rounds):
            # Another window may have played on since the caller looked.
            cup = saved
        games = [
            Game(record or self._new_record(self._cup_setup(cup, board)))
            for board, record in enumerate(cup.records)
        ]

        def save(changed: Game | None) -> None:
            nonlocal saved
            if _score_of(store.cup.content) != _score_of(saved):
                store.put_cup_aside(store.cup.reading)
            if changed:
                self._book(changed, store.cup.reading)
            saved = cup.with_games(games)
            for friendly in [] if saved.current else games[len(cup.at_once) :]:
                # The cup goes on without it.
                store.put_aside(friendly.record(), store.cup, store.cup.reading)
            self.begin_cup(saved)

        for game in games:
            game.match.listeners.append(partial(save, game))
        save(None)
        return cup, games

    def _cup_setup(self, cup: Cup, board: int) -> Setup:
        ratings, fixtures = self._store.remembered.content.ratings, cup.at_once
        if cup.left_over is None or board < len(fixtures):
            return adapted(cup.next_setup(fixtures[board]), ratings, keep_faces=True)
        seats = (cup.seats[cup.left_over], computer(1, cup.seats, adapts=True))
        friendly = Setup.chosen(fixtures[0].game, seats, 0, cup.arrange)
        return adapted(friendly, ratings, beside=cup.seats)

    def _book(self, game: Game, source: Reading[Any]) -> None:
        if outcome := game.match.outcome:
            self._store.archive(game, source)
            self._store.takings.finish_game(game)
            remembered = self._store.remembered.content
            ratings = ratings_after(game.setup, outcome, remembered.ratings)
            if ratings != remembered.ratings:
                self._store.remembered.save(replace(remembered, ratings=ratings))


def _score_of(cup: Cup | None) -> object:
    """How far it has got, whatever its players are called."""
    return cup and (
        cup.rounds,
        cup.results,
        [one and (one.seed, one.steps) for one in (cup.current, cup.beside)],
    )
