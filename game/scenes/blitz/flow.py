"""Leads one player from the lobby through rounds and results."""

from datetime import date, datetime
from functools import partial

from ...catalog import ARENAS
from ...play.blitz import Round
from ...play.seats import Seat
from ...storage.high_scores import HighScores, Score
from ..podium import Choice
from ..services import Services
from .lobby import BlitzLobby
from .pause import BlitzPause
from .result import BlitzResult, Verdict
from .scene import BlitzScene


def open_blitz(services: Services) -> None:
    services.go.choose_child(lambda seat: BlitzFlow(services, seat).lobby())


class BlitzFlow:
    def __init__(self, services: Services, seat: Seat) -> None:
        self._services, self._seat = services, seat
        self._scores = HighScores(services.store.folder)
        usual = services.store.habits.content.game
        self._arena = self._scores.latest_arena(seat) or (usual if usual in ARENAS else ARENAS[0])
        self._verdict: Verdict | None = None

    def lobby(self) -> None:
        self._services.manager.show(
            BlitzLobby(self._services, self._seat, self._scores, self._arena, self.start)
        )

    def start(self, arena: str, day: date | None) -> None:
        services, self._arena = self._services, arena
        played = Round.daily(arena, day) if day else Round(arena, services.new_seed())
        scene = BlitzScene(
            services,
            self._seat,
            played,
            self._scores.best_of(self._seat, arena, day),
            on_pause=partial(self._pause, played),
            on_end=partial(self._book, played),
            on_done=self._result,
        )
        services.manager.show(scene)

    def _pause(self, played: Round) -> None:
        restart = partial(self.start, played.arena, played.day)
        self._services.manager.push(BlitzPause(self._services, self._seat.figure, restart, self.lobby))

    def _book(self, played: Round) -> None:
        arena, day, now = played.arena, played.day, datetime.now().replace(microsecond=0)
        score = Score(arena, self._seat, played.state.points, now, day)
        best_before = self._scores.best_of(self._seat, arena, day)
        self._scores.add(score)
        self._verdict = Verdict(score, played.state, self._scores.table(arena, day), best_before)

    def _result(self) -> None:
        assert self._verdict is not None
        score = self._verdict.score
        choices = [
            Choice("again", "again", partial(self.start, score.arena, score.day)),
            Choice("menu", "home", self.lobby),
        ]
        self._services.manager.show(BlitzResult(self._services, self._verdict, choices))
