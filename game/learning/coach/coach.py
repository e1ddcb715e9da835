"""Judges one child's answers and raises the help with each try."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from ..attempts import LAST_TIME, MAX_ANSWER, MAX_SECONDS, Attempt, Help, Mode
from ..facts import Fact
from ..guessing import is_guess
from ..slips import Slip, slip_of


@dataclass(frozen=True)
class Feedback:
    """`help` is what to show now, and `line_key` what to say."""

    attempt: Attempt
    help: Help
    slip: Slip | None

    @property
    def right(self) -> bool:
        return self.attempt.right

    @property
    def line_key(self) -> str:
        if self.right:
            return "learning.coach.right" if self.attempt.try_number == 1 else "learning.coach.right_now"
        if self.help is not Help.ANSWER and self.attempt.guessed:
            return "learning.coach.take_your_time"
        if self.help is not Help.ANSWER and self.slip:
            return self.slip.line_key
        return f"learning.coach.{self.help.name.lower()}"


class Coach:
    """`record` gets every attempt: pass `Profile.record`, or nothing for a guest.

    A fact's tries are remembered until it is answered right, even if other facts come between.
    """

    def __init__(
        self,
        mode: Mode,
        record: Callable[[Attempt], None] = lambda attempt: None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._mode = mode
        self._record = record
        self._clock = clock
        self._tries: dict[str, list[Attempt]] = {}
        self._shown: dict[str, Help] = {}

    def answer(
        self, fact: Fact, given: int, seconds: float, hinted: bool = False, helps: bool = True
    ) -> Feedback:
        """`seconds` counts from the question, or from the try before. Without `helps`, none is shown."""
        earlier = self._tries.setdefault(fact.key, [])
        attempt = Attempt(
            time=max(0, min(int(self._clock()), LAST_TIME)),
            fact=fact,
            given=max(0, min(given, MAX_ANSWER)),
            try_number=len(earlier) + 1,
            help=max(self.help_shown(fact), Help.HINT if hinted else Help.NONE),
            seconds=round(float(max(0, min(seconds, MAX_SECONDS))), 1),
            mode=self._mode,
        )
        attempt = replace(attempt, guessed=is_guess(attempt, earlier))
        self._record(attempt)
        if attempt.right:
            del self._tries[fact.key]
            self._shown.pop(fact.key, None)
            return Feedback(attempt, Help.NONE, None)
        earlier.append(attempt)
        return Feedback(attempt, self.more_help(fact) if helps else Help.NONE, slip_of(fact, attempt.given))

    def help_shown(self, fact: Fact) -> Help:
        return self._shown.get(fact.key, Help.NONE)

    def more_help(self, fact: Fact) -> Help:
        """The next level, also for a child who asks before answering."""
        self._shown[fact.key] = Help(min(max(self.help_shown(fact) + 1, Help.PICTURE), Help.ANSWER))
        return self._shown[fact.key]

    def forget(self) -> None:
        """Drops the open questions, as at the end of a turn."""
        self._tries.clear()
        self._shown.clear()
