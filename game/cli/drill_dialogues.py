"""The two ways in which `drill` converses: in words for a person, and in JSON for a program."""

import re
import unicodedata
from typing import NamedTuple, Protocol

import msgspec

from ..i18n import Translator
from ..learning import Question
from ..learning.attempts import LAST_TIME, MAX_ANSWER, MAX_SECONDS
from ..learning.coach import Feedback
from ..learning.writing import numeral, read_numeral
from .streams import write, write_json

_STOP_WORDS = ("q", "quit", "exit", "stop", "stopp", "ende")


class DrillReply(NamedTuple):
    """A `given` of None is "I don't know". What is no answer only sets the clock."""

    given: int | None = None
    seconds: float | None = None
    time: float | None = None
    is_answer: bool = True


class UnusableLine(Exception):
    """`reason` selects the message `cli.drill.REASON`, which may name the `high` limit."""

    def __init__(self, reason: str, high: int = 0) -> None:
        super().__init__(reason)
        self.reason, self.high = reason, high


class Dialogue(Protocol):
    def ask(self, question: Question) -> None: ...

    def understand(self, line: str) -> DrillReply | None:
        """None ends the drill. Raises `UnusableLine`."""

    def respond(self, feedback: Feedback) -> None: ...

    def end(self) -> None: ...


class InWords:
    def __init__(self, say: Translator) -> None:
        self._say = say
        self._answers = self._right = 0
        write(say("cli.drill.welcome"))

    def ask(self, question: Question) -> None:
        self._write("", question.written(self._say))

    def understand(self, line: str) -> DrillReply | None:
        text = unicodedata.normalize("NFKC", line).strip().casefold()
        if text in _STOP_WORDS:
            return None
        if text == "?":
            return DrillReply()
        given = read_numeral(text[:20], self._say.customs.signs.thousands)
        if given is None or given > MAX_ANSWER or len(text) > 20:
            raise UnusableLine("not_a_number")
        return DrillReply(given)

    def respond(self, feedback: Feedback) -> None:
        say, attempt = self._say, feedback.attempt
        self._answers, self._right = self._answers + 1, self._right + attempt.right
        if attempt.right:
            self._write(feedback.remark.text(say))
            return
        question, slip = attempt.question, attempt.slip
        explanation = question.explanation()
        remarks = [] if attempt.gave_up else [say("cli.drill.wrong")]
        remarks += [question.remark(slip, attempt.given).text(say)] if slip else []
        method = explanation.words(say)
        self._write(
            " ".join([*remarks, method if method[-1] in "?!" else f"{method}."]),
            *(step.text(say, reveal=True) for step in explanation.worked),
            say("cli.drill.solution", answer=numeral(say, question.answer)),
        )

    def end(self) -> None:
        if self._answers:
            self._write("", self._say("cli.drill.summary", count=self._right, total=self._answers))

    @staticmethod
    def _write(*lines: str) -> None:
        """A terminal breaks no lines of its own accord, so it gets plain spaces."""
        write(*(re.sub("[\u00a0\u202f]", " ", line) for line in lines))


class InJson:
    def ask(self, question: Question) -> None:
        topic = question.topic.id
        write_json({"kind": question.kind, "topic": topic, "text": question.text, "answer": question.answer})

    def understand(self, line: str) -> DrillReply:
        try:
            fields = msgspec.json.decode(line, type=dict[str, object])
        except (ValueError, RecursionError, msgspec.MsgspecError):
            raise UnusableLine("not_an_object") from None
        time = _number(fields, "time", 0, LAST_TIME)
        if "given" not in fields:
            if time is None or "seconds" in fields:
                raise UnusableLine("no_given")
            return DrillReply(time=time, is_answer=False)
        given = _number(fields, "given", -MAX_ANSWER, MAX_ANSWER)
        if given is not None and given % 1:
            raise UnusableLine("given", MAX_ANSWER)
        seconds = _number(fields, "seconds", 0, LAST_TIME)
        # No answer is below zero, and the log has no room for such a number.
        whole = None if given is None or given < 0 else int(given)
        return DrillReply(whole, seconds and min(seconds, MAX_SECONDS), time)

    def respond(self, feedback: Feedback) -> None:
        pass

    def end(self) -> None:
        pass


def _number(fields: dict[str, object], name: str, low: int, high: int) -> float | None:
    value = fields.get(name)
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise UnusableLine(name, high)
    return value
