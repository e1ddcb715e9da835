"""Leads from the day's tasks into the game for each."""

from functools import partial

from ....catalog import kind_of
from ....fairground.tasks import SUMS_SECONDS, DailyTask, Errand
from ....play.seats import Seat, computer
from ....play.setup import Setup
from ...services import Services
from .scene import TasksScene


def open_mode(services: Services) -> None:
    def show(seat: Seat) -> None:
        services.store.takings.on_tasks = True
        services.shell.manager.show(TasksScene(services.shell, seat, partial(_begin, services, seat)))

    services.shell.go.choose_child(show)


def _begin(services: Services, seat: Seat, task: DailyTask) -> None:
    go = services.shell.go
    if task.errand is Errand.SUMS:
        go.train(seat, SUMS_SECONDS)
    elif task.errand is Errand.ARCADE:
        go.train_by_playing(seat, task.game)
    elif kind_of(task.game).course in services.store.who.introduced(seat):
        _play_board(services, seat, task.game)
    else:
        go.tutorial(
            task.game, partial(_play_board, services, seat, task.game), partial(open_mode, services), seat
        )


def _play_board(services: Services, seat: Seat, game: str) -> None:
    """Against the computer that adapts. The same game goes on, if this player left it."""
    waiting = services.store.game.content
    people = [one.profile for one in waiting.setup.seats if one.is_human] if waiting else []
    if waiting and waiting.setup.game == game and people == [seat.profile]:
        services.shell.go.resume(waiting)
    else:
        services.shell.go.new_game(Setup.chosen(game, (seat, computer(1, [seat], adapts=True)), 0, False))
