"""Leads through a game's lessons."""

from collections.abc import Callable

from ....catalog import kind_of
from ....play.own_game import pupil_among
from ....play.seats import Seat
from ...games import screens_of
from ...services import Services
from .graduation import Graduation
from .table import LessonTable


def teach(
    services: Services, game: str, then: Callable[[], None], leave: Callable[[], None], pupil: Seat | None
) -> None:
    """It begins with the courses that this one builds on, for a child who has not met those.

    A tutorial that was left goes on with the next lesson.
    """
    shell, store = services.shell, services.store
    seats = (pupil,) if pupil else store.remembered.content.seats
    met = store.who.introduced(pupil_among(seats))
    *basics, own = kind_of(game).courses
    courses = [*(course for course in basics if course not in met or f"{course}/0" in met), own]
    lessons = {
        f"{course}/{number}": lesson
        for course in courses
        for number, lesson in enumerate(screens_of(game).lessons(course))
    }
    names = list(lessons)

    def remember(passed: list[str]) -> None:
        others = (name for name in met if name not in lessons)
        store.who.introduce(pupil_among(seats), tuple(dict.fromkeys([*others, *courses, *passed])))

    def show(index: int) -> None:
        def done() -> None:
            if index + 1 < len(names):
                shell.audio.play("star")
                show(index + 1)
            else:
                remember([])
                shell.manager.push(Graduation(shell, mode.game.setup.seats[0].figure, then))

        remember(names[:index])
        mode = LessonTable(shell, seats, lessons[names[index]], (index, len(names)), done, leave)
        shell.manager.show(services.table(mode.game, mode))

    show(next((index for index, name in enumerate(names) if name not in met), 0))
