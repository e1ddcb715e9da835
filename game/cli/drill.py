"""`drill`: training in the terminal."""

import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from datetime import date
from random import Random

from ..i18n import Translator
from ..learning import Attempt, Choices, Progress, Question
from ..learning.learner import Learner
from ..learning.training.drill import Drill
from .arguments import translator
from .drill_dialogues import Dialogue, InJson, InWords, UnusableLine
from .drill_records import ChildRecords, Unsaved
from .errors import BadInput
from .streams import complain, read_lines
from .values import quoted


def run(args: Namespace) -> int:
    say = translator(args)
    if args.child is None:
        progress = Progress()
        _converse(lambda day: Learner(progress, year=args.year), progress.record, args, say)
        return 0
    try:
        with closing(ChildRecords(args.data_dir, say)) as records:
            learner_on = records.open_child(args.child, args.year)
            _converse(
                learner_on, records.record, args, Translator(args.lang or records.language or say.language)
            )
    except Unsaved as failure:
        complain(f"zahlenstein: {failure}")
        return 1
    return 0


def _converse(
    learner_on: Callable[[date], Learner], record: Callable[[Attempt], None], args: Namespace, say: Translator
) -> None:
    drill = Drill(learner_on(date.today()), record, Random(args.seed))

    def ask(now: float) -> Question:
        """An assignment may have been finished, or have run out, since the last question."""
        learner = learner_on(date.fromtimestamp(now))
        drill.learner = learner._replace(choices=Choices(tables=args.tables)) if args.tables else learner
        return drill.ask(now)

    dialogue: Dialogue = InJson() if args.json else InWords(say)
    # The time that was set, which the answers then move on. Until then, the computer's clock is used.
    clock: float | None = None
    dialogue.ask(question := ask(time.time()))
    asked_at = time.monotonic()
    for number, line in enumerate(read_lines(), 1):
        try:
            reply = dialogue.understand(line)
        except UnusableLine as flaw:
            cause = say(f"cli.drill.{flaw.reason}", high=flaw.high)
            raise BadInput(say("cli.drill.bad_line", number=number, word=quoted(line), cause=cause)) from None
        if reply is None:
            break
        seconds = time.monotonic() - asked_at if reply.seconds is None else reply.seconds
        now = reply.time if reply.time is not None else time.time() if clock is None else clock + seconds
        if clock is not None or not reply.is_answer:
            clock = now
        if reply.is_answer:
            dialogue.respond(drill.answer(question, reply.given, seconds, now))
        dialogue.ask(question := ask(now))
        asked_at = time.monotonic()
    dialogue.end()
