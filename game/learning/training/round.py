"""About five minutes of training. The child's usual pace sets the number of tasks, so no clock runs."""

import time
from collections import deque
from collections.abc import Callable
from random import Random

from ..learner import Expectations, Learner
from .chooser import choose
from .tasks import Task, task_for
from .wish import Wish

ROUND_SECONDS = 300
SECONDS_BETWEEN_TASKS = 3
FEWEST_TASKS, MOST_TASKS = 8, 50
_TASKS_BEFORE_A_REPEAT = 2


class TrainingRound:
    """Each task is chosen from the learner's progress as it is then, so record the answers as they come."""

    def __init__(
        self,
        learner: Learner,
        rng: Random,
        clock: Callable[[], float] = time.time,
        seconds: float = ROUND_SECONDS,
    ) -> None:
        fitting = round(seconds / (learner.progress.pace + SECONDS_BETWEEN_TASKS))
        self.length = max(FEWEST_TASKS, min(MOST_TASKS, fitting))
        self.asked = 0
        self._learner, self._rng, self._clock = learner, rng, clock
        self._recent: deque[str] = deque(maxlen=_TASKS_BEFORE_A_REPEAT)

    def next_task(self) -> Task | None:
        """None when the round is over."""
        if self.asked == self.length:
            return None
        now = self._clock()
        question = choose(self._learner, now, self._rng, Wish(avoid=self._recent))
        assert question
        self._recent.append(question.key)
        self.asked += 1
        return task_for(question, self._rng, Expectations(self._learner, now).needs_pips)
