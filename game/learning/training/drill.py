"""Training without a screen: one try for each question, after which the solution counts as shown."""

from collections.abc import Callable
from random import Random

from ..attempts import AnswerDevice, Attempt, Means, Mode
from ..coach import Coach, Feedback
from ..learner import Learner
from ..questions import Question
from .chooser import choose
from .wish import Wish


class Drill:
    """`record` must pass each attempt on to the learner's progress. Times are Unix times."""

    def __init__(self, learner: Learner, record: Callable[[Attempt], None], rng: Random) -> None:
        self.learner, self._rng = learner, rng
        self._coach = Coach(Mode.TRAINING, record, lambda: self._time)
        self._time = 0.0
        self._last_key = ""

    def ask(self, time: float) -> Question:
        question = choose(self.learner, time, self._rng, Wish(avoid=(self._last_key,)))
        assert question
        self._last_key = question.key
        return question

    def answer(self, question: Question, given: int | None, seconds: float, time: float) -> Feedback:
        """None is "I don't know"."""
        self._time, means = time, Means(AnswerDevice.TERMINAL, len(question.candidates))
        feedback = self._coach.answer(question, given, seconds, means=means)
        self._coach.forget()
        return feedback
