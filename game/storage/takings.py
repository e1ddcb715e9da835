"""Pays out tickets and trophies for what was played, and ticks off the day's tasks."""

from __future__ import annotations

from collections import Counter
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from ..catalog import ARENAS
from ..fairground import tickets
from ..fairground.grounds import Grounds
from ..fairground.tasks import DailyTask, Errand, TasksDone, tasks_of
from ..play.cup import Cup
from ..play.game import Game
from ..play.seats import Seat
from .document import Document
from .fairground import SavedFairground
from .formats.format import Format

if TYPE_CHECKING:
    from .store import Store

TASKS_FILE = "tasks.json"
TASKS = Format(TasksDone, TasksDone())


def today() -> int:
    return date.today().toordinal()


class Takings:
    """Tickets are saved as they are earned, so whoever leaves halfway keeps them.

    While somebody is `on_tasks`, result screens lead back to the day's tasks.
    """

    def __init__(self, store: Store) -> None:
        self.on_tasks = False
        self._store = store
        self._unseen: Counter[str] = Counter()

    def grounds(self, seat: Seat) -> Grounds:
        return SavedFairground(self._store, seat).content

    def earn(self, seat: Seat, count: int) -> None:
        if count > 0:
            SavedFairground(self._store, seat).earn(count)
            self._unseen[seat.profile or seat.character] += count

    def take_unseen(self, seat: Seat) -> int:
        """The tickets earned since a result screen last showed them."""
        return self._unseen.pop(seat.profile or seat.character, 0)

    def finish(self, seat: Seat, errand: Errand, count: int, trophy: str = "") -> None:
        """A `trophy` comes with a win or an own best, which earns a little more each time."""
        if trophy:
            SavedFairground(self._store, seat).award(trophy)
            count += tickets.FOR_A_WIN
        self.earn(seat, count + self._tick_off(seat, errand))

    def finish_game(self, game: Game) -> None:
        outcome, name = game.match.outcome, game.setup.game
        for index in game.setup.humans if outcome else ():
            trophy = f"arena-{name}" if name in ARENAS else name
            has_won = outcome is not None and outcome.winner == index
            # Passing all the way is no effort.
            moves = sum(
                step.seat == index and game.setup.kind.is_move(step.action) for step in game.match.steps
            )
            if has_won or moves >= tickets.FEWEST_MOVES:
                self.finish(
                    game.setup.seats[index], Errand.BOARD, tickets.FOR_A_GAME, trophy if has_won else ""
                )

    def finish_cup(self, cup: Cup) -> None:
        """All who saw it through earn something, and the winners twice that."""
        for seat, place in zip(cup.seats, cup.places, strict=True):
            if seat.is_human:
                self.earn(seat, tickets.FOR_A_CUP if place == 1 else tickets.FOR_A_CUP // 2)
                if place == 1:
                    SavedFairground(self._store, seat).award("cup")

    def tasks(self, seat: Seat) -> tuple[DailyTask, ...]:
        profile, own_game = self._store.profiles.get(seat.profile), self._store.who.game_of(seat)
        homework = profile.homework_on(date.today()) if profile else None
        return tasks_of(
            today(), profile.year if profile else None, own_game, homework.arena if homework else None
        )

    def tasks_done(self, seat: Seat) -> tuple[Errand, ...]:
        return self._tasks_document(seat).content.on(today())

    def _tick_off(self, seat: Seat, errand: Errand) -> int:
        """Returns the tickets for it."""
        done = self.tasks_done(seat)
        if errand in done:
            return 0
        self._tasks_document(seat).save(TasksDone(today(), (*done, errand)))
        if len(done) + 1 < len(Errand):
            return tickets.FOR_A_TASK
        SavedFairground(self._store, seat).award("tasks")
        return tickets.FOR_A_TASK + tickets.FOR_ALL_TASKS

    def _tasks_document(self, seat: Seat) -> Document[TasksDone]:
        profile = self._store.profiles.get(seat.profile)
        return profile.own_document(TASKS_FILE, TASKS) if profile else self._guests_tasks

    @cached_property
    def _guests_tasks(self) -> Document[TasksDone]:
        return Document(self._store.folder, TASKS_FILE, TASKS)
