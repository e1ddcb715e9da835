"""Leads into training, and out of it."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from ....input.intents import Device
from ....learning import Mode
from ....learning.learner import Expectations
from ....learning.practice import Practice
from ....learning.questions import Question
from ....learning.training.round import ROUND_SECONDS
from ....play.seats import Seat
from ....storage.last_played import Played
from ...kit.coach.tutor import Tutor
from ...services import Services
from .round_over import RoundOver
from .scene import TrainingScene


def open_mode(services: Services) -> None:
    services.shell.go.choose_child(partial(train, services))


def carry_on(services: Services, played: Played) -> None:
    assert played.seat is not None
    train(services, services.store.dressed(played.seat))


def train(services: Services, seat: Seat, seconds: float | None = None) -> None:
    """A round that this player left goes on."""
    shell, player = services.shell, services.store.player(seat)
    rounds, was_assigned = player.rounds, player.open_assignment is not None
    practice = rounds.training(Random(services.new_seed()), seconds or ROUND_SECONDS)
    practice.listeners.append(partial(rounds.save_training, practice))

    play = partial(shell.go.train_by_playing, seat)

    def done() -> None:
        homework = player.homework if was_assigned else None
        shell.manager.push(RoundOver(shell, seat, practice, partial(train, services, seat), play, homework))

    tutor = Tutor(shell, seat.figure, Mode.TRAINING, services.recorder(seat))
    shell.manager.show(TrainingScene(shell, seat, practice, tutor, done, shell.go.title, play))


def practise(services: Services, seat: Seat, questions: Sequence[Question], then: Callable[[], None]) -> None:
    """Goes through missed sums with the coach, over the present scene, and then returns to it."""
    if questions:
        services.shell.manager.push(_going_through(services, seat, questions, then))
    else:
        then()


def coach(
    services: Services, seat: Seat, missed: list[Question], device: Device | None, then: Callable[[], None]
) -> None:
    """As `practise`, for answers that have been given away: the coach explains each at once."""
    scene = _going_through(services, seat, tuple(missed), then)
    scene.explain_to(device)
    scene.practice.listeners.append(partial(missed.__delitem__, 0))
    services.shell.manager.push(scene)


def _going_through(
    services: Services, seat: Seat, questions: Sequence[Question], then: Callable[[], None]
) -> TrainingScene:
    def done() -> None:
        services.shell.manager.pop()
        then()

    needs_pips = Expectations(services.store.player(seat).learner, time.time()).needs_pips
    practice = Practice.of_questions(questions, Random(services.new_seed()), needs_pips)
    tutor = Tutor(services.shell, seat.figure, Mode.TRAINING, services.recorder(seat))
    return TrainingScene(services.shell, seat, practice, tutor, done, done)
