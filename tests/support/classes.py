"""Children with an assignment."""

import time
from datetime import date, timedelta

from game.classes.assignment import Assignment
from game.learning import Attempt, Mode
from game.learning.facts import table_fact
from game.learning.questions import Result
from game.rules.arena import Operation


def assign(profile, tables=(), topics=(), goal=20, days=7):
    now = int(time.time()) - 60
    assignment = Assignment(now, now, date.today() + timedelta(days), tables, topics, goal)
    profile.assignment.give(assignment)
    return assignment


def times(left, right, off_by=0, moment=None, **fields):
    question = Result.of(table_fact(left, Operation.MULTIPLY, right))
    moment = int(time.time()) if moment is None else moment
    return Attempt(moment, question, question.answer + off_by, seconds=3, mode=Mode.TRAINING, **fields)
