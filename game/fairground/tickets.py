"""What earns tickets. None of it depends on how hard the sums are, so every child earns alike."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..learning.progress import Day

FOR_A_GAME, FEWEST_MOVES = 5, 2
FOR_A_SHORT_ROUND = 3
FOR_A_WIN = 2
FOR_A_STAR = 2
FOR_A_FLUENT_FACT = 1
FOR_A_CUP = 10
FOR_A_TASK = 2
FOR_ALL_TASKS = 5

_SECONDS_PER_TICKET = 45
_SECONDS_BETWEEN_ANSWERS, _LONGEST_THOUGHT = 3, 15


def for_effort(day: "Day") -> int:
    """For the time spent on answers that were meant, right or wrong. Dawdling and guessing add nothing."""
    meant = max(0, day.tasks - day.guesses)
    seconds = meant * _SECONDS_BETWEEN_ANSWERS + min(day.seconds, meant * _LONGEST_THOUGHT)
    return int(seconds // _SECONDS_PER_TICKET)
