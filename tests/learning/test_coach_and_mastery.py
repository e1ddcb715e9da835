from random import Random

import pytest

from game.i18n import messages
from game.learning import Help, Mastery, Mode, Progress, Result, Slip
from game.learning.coach import Coach
from game.learning.facts import ADD, DIVIDE, MULTIPLY, SUBTRACT
from game.learning.progress import MAX_BIG_QUESTIONS
from game.learning.topics import LADDER
from game.learning.training.tasks import task_for

FACT = Result(7, MULTIPLY, 8)


class Child:
    def __init__(self):
        self.progress, self.attempts, self.day = Progress(), [], 0
        self.coach = Coach(Mode.TRAINING, self.record, lambda: 1_700_000_000 + 86_400 * self.day)

    def record(self, attempt):
        self.attempts.append(attempt)
        self.progress.record(attempt)


@pytest.mark.parametrize(
    ("fact", "given", "slip"),
    [
        (Result(8, ADD, 5), 12, Slip.OFF_BY_ONE),
        (FACT, 65, Slip.SWAPPED_DIGITS),
        (FACT, 15, Slip.WRONG_OPERATION),
        (FACT, 49, Slip.TABLE_NEIGHBOUR),
        (Result(37, ADD, 25), 52, Slip.FORGOT_CARRY),
        (Result(63, SUBTRACT, 27), 46, Slip.FORGOT_CARRY),
        (Result(63, SUBTRACT, 27), 44, Slip.FLIPPED_ONES),
        (Result(7, MULTIPLY, 0), 7, Slip.ZERO_RULE),
        (Result(800, DIVIDE, 4), 20, Slip.ZEROS),
        (Result(40, ADD, 23), 73, Slip.OFF_BY_TEN),
        (Result(13, SUBTRACT, 5), 12, Slip.FLIPPED_ONES),
        (Result(52, SUBTRACT, 27), 35, Slip.FLIPPED_ONES),
        (Result(13, SUBTRACT, 5), 18, Slip.WRONG_OPERATION),
        (Result(8, ADD, 5), 3, Slip.WRONG_OPERATION),
        (FACT, 54, Slip.OTHER_TABLE),
        (Result(6, MULTIPLY, 9), 45, Slip.TABLE_NEIGHBOUR),
        (FACT, 56, None),
        (FACT, 3, None),
    ],
)
def test_slips(fact, given, slip):
    assert fact.slips().get(given) == slip


def test_both_languages_have_every_message():
    german, english = ({key for key in messages(one) if key.startswith("learning.")} for one in ("de", "en"))
    assert german == english
    assert {one.name_key for one in (*Slip, *Mastery, *LADDER)} | {slip.line_key for slip in Slip} <= german


def test_help_grows_with_each_try_and_an_honest_child_is_not_called_a_guesser():
    child = Child()
    feedback = [child.coach.answer(FACT, given, 6) for given in (54, 65, 58, 56)]
    assert [one.help for one in feedback] == [Help.PICTURE, Help.STEPS, Help.ANSWER, Help.NONE]
    assert [one.help for one in child.attempts] == [Help.NONE, Help.PICTURE, Help.STEPS, Help.ANSWER]
    assert all(one.remark.key in messages("de") for one in feedback)
    assert not any(one.guessed for one in child.attempts)
    assert child.progress.mastery(FACT) is Mastery.WEAK


def test_a_missed_fact_takes_more_than_one_day_to_become_fluent():
    child = Child()
    child.coach.answer(FACT, 54, 3)
    for _ in range(9):
        child.coach.answer(FACT, 56, 3)
    assert child.progress.mastery(FACT) is Mastery.WEAK
    for child.day, mastery in ((1, Mastery.LIKELY), (2, Mastery.FLUENT)):
        child.coach.answer(Result(8, MULTIPLY, 7), 56, 3)
        assert child.progress.mastery(FACT) is mastery


def test_hinted_and_helped_answers_raise_nothing():
    child = Child()
    for child.day in range(5):
        child.coach.answer(FACT, 56, 3, hinted=True)
        child.coach.more_help(FACT)
        child.coach.answer(FACT, 56, 3)
    assert child.progress.mastery(FACT) is Mastery.UNSEEN
    assert not child.progress.skills


@pytest.mark.parametrize(("seconds", "mastery"), [(0.5, Mastery.UNSEEN), (5, Mastery.WEAK)])
def test_trying_every_answer_is_guessing_and_raises_no_mastery(seconds, mastery):
    child, rng, lucky = Child(), Random(4), 0
    for child.day in range(200):
        for tries, field in enumerate(task_for(FACT, rng).fields):
            if child.coach.answer(FACT, field, seconds).right:
                lucky += tries == 0
                assert child.attempts[-1].guessed or tries < 4
                break
        assert child.progress.mastery(FACT) is mastery
    assert lucky >= 3
    assert sum(day.guesses for day in child.progress.days.values()) > 60


def test_counting_through_the_answers_slowly_is_guessing():
    child = Child()
    assert [child.coach.answer(FACT, given, 8).attempt.guessed for given in (54, 55, 56)][-1]


def test_only_the_latest_missed_big_questions_are_kept():
    child = Child()
    for left in range(200, 400):
        child.coach.answer(Result(left, ADD, 17), 0, 5)
    assert len(child.progress.big_questions) == MAX_BIG_QUESTIONS
