"""Leads one player from the lobby through rounds and results."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

from ....boards.for_tables import board_for_tables
from ....catalog import PUBLISHED_ARENAS
from ....learning import Mode
from ....learning.questions import Question
from ....play.blitz import BlitzRound
from ....play.seats import Seat
from ....storage.last_played import Played
from ...kit.coach.tutor import Tutor
from ...kit.pause import PauseEntry, PauseMenu
from ...services import Services
from .legend import draw_legend
from .lobby import BlitzLobby
from .result import BlitzResult, RoundSummary
from .scene import BlitzScene

# The others come back in training, as they are in the profile.
_MOST_SUMS_TO_PRACTISE = 5


def open_mode(services: Services) -> None:
    services.shell.go.choose_child(lambda seat: BlitzFlow(services, seat).lobby())


def carry_on(services: Services, played: Played) -> None:
    assert played.seat is not None
    BlitzFlow(services, services.store.dressed(played.seat)).resume()


class BlitzFlow:
    """Missed sums wait while the player goes again, and go to the coach on the way out at the latest."""

    def __init__(self, services: Services, seat: Seat) -> None:
        self._services, self._seat = services, seat
        self._scores = services.store.high_scores
        self._player = services.store.player(seat)
        self._rounds = self._player.rounds
        wishes = (
            self._player.assigned_arena,
            self._scores.latest_arena(seat),
            services.store.who.game_of(seat),
        )
        self._arena = next((one for one in wishes if one and one in PUBLISHED_ARENAS), PUBLISHED_ARENAS[0])
        self._summary: RoundSummary | None = None
        self._missed: list[Question] = []

    def lobby(self) -> None:
        self._services.shell.manager.show(
            BlitzLobby(
                self._services.shell,
                self._seat,
                self._scores,
                self._arena,
                self.start,
                self.resume if self._rounds.content.blitz else None,
            )
        )

    def start(self, arena: str, day: date | None) -> None:
        self._play(self._rounds.start_blitz(BlitzRound.daily(arena, day) if day else self._free_round(arena)))

    def _free_round(self, arena: str) -> BlitzRound:
        seed = self._services.new_seed()
        board = board_for_tables(arena, self._player.assigned_tables, Random(seed), two_tiles=True)
        return BlitzRound(arena, seed, board=board)

    def resume(self) -> None:
        if played := self._rounds.resume_blitz():
            self._play(played)
        else:
            self.lobby()

    def _play(self, played: BlitzRound) -> None:
        services, arena, day = self._services, played.arena, played.day
        self._arena = arena
        scene = BlitzScene(
            services.shell,
            self._seat,
            Tutor(services.shell, self._seat.figure, Mode.BLITZ, services.recorder(self._seat), quiet=True),
            played,
            self._scores.best_of(self._seat, arena, day),
            on_miss=self._note_miss,
            on_pause=partial(self._pause, played),
            on_end=partial(self._book, played),
            on_done=self._result,
        )
        services.shell.manager.show(scene)

    def _pause(self, played: BlitzRound) -> None:
        played.pause()
        restart = PauseEntry("restart", "again", partial(self.start, played.arena, played.day))
        shell, figure = self._services.shell, self._seat.figure
        shell.manager.push(
            PauseMenu(
                shell,
                self._leave,
                [restart],
                aside=lambda canvas, box: draw_legend(canvas, shell.say, box, figure),
            )
        )

    def _book(self, played: BlitzRound) -> None:
        arena, day = played.arena, played.day
        best_before = self._scores.best_of(self._seat, arena, day)
        score = self._rounds.book_blitz(played)
        self._summary = RoundSummary(score, played.state, self._scores.table(arena, day), best_before)

    def _result(self) -> None:
        assert self._summary is not None
        score = self._summary.score
        again, practise = partial(self.start, score.arena, score.day), partial(self._practise, lambda: None)
        self._services.shell.manager.show(
            BlitzResult(self._services.shell, self._summary, self._missed, again, practise, self._leave)
        )

    def _note_miss(self, question: Question) -> None:
        others = [missed for missed in self._missed if missed.key != question.key]
        self._missed[:] = [*others, question][-_MOST_SUMS_TO_PRACTISE:]

    def _practise(self, then: Callable[[], None]) -> None:
        questions = tuple(self._missed)
        self._missed.clear()
        self._services.shell.go.practise(self._seat, questions, then)

    def _leave(self) -> None:
        self._practise(self.lobby)
