"""The class table and assignments, without a screen."""

from datetime import date, timedelta

import pytest

from game.classes.assignment import Assignment, Homework
from game.classes.draft import AssignmentDraft
from game.classes.overview import overview_of
from game.classes.table import ClassRow, ClassTable, Column
from game.learning import Choices, Slip
from game.learning.attainment import TopicState
from game.learning.topics import TOPICS
from tests.support.classes import times
from tests.support.pupils import DAY, MONDAY, counts_on_fingers, flawless, practise
from tools.benchmarks.learners.placement import PUPILS

TODAY = date.fromtimestamp(MONDAY)
SEVENS = Assignment(MONDAY, MONDAY, TODAY + timedelta(4), tables=(7,), goal=20)


def overview(pupil, count, **options):
    learner, attempts = practise(pupil, count, **options)
    return overview_of(learner.progress, len(attempts))


def failing_in(is_hard):
    usual = PUPILS["year 2, no times"].answer
    return lambda question, rng: (rng.random() < 0.25, 9) if is_hard(question) else usual(question, rng)


@pytest.fixture(scope="module")
def table():
    sevens = Choices(tables=frozenset({7}))
    rows = [
        ClassRow("1", "Zoë", "2b", overview(flawless, 60, choices=sevens), Homework(SEVENS, 25)),
        ClassRow("2", "Ömer", "2b", overview(failing_in(bool), 90, choices=sevens), Homework(SEVENS, 5)),
        ClassRow("3", "ada", "2b", overview(counts_on_fingers, 120, year=1)),
        ClassRow("4", "Pia", "2b", None),
    ]
    return ClassTable(rows, TODAY + timedelta(3))


def names(rows):
    return [row.name for row in rows]


def test_it_says_who_needs_help_with_what(table):
    needs = {need.topic.id: need for need in table.needs()}
    assert names(needs["multiply_tables"].children) == ["Ömer"]
    assert all(7 in question.tables for question in needs["multiply_tables"].questions)
    assert names(needs["add_10"].slow) == ["ada"]
    assert table.needs()[0].weak


def test_a_gap_behind_harder_work_is_seen_and_a_look_ahead_is_no_gap():
    with_gap = overview(failing_in(lambda question: question.topic.id == "subtract_20"), 200, year=2)
    assert with_gap.state_in("subtract_20") is TopicState.WEAK
    without = overview("year 2, no times", 200, year=2)
    assert TopicState.WEAK not in {standing.state for standing in without.topics.values()}


def test_a_child_who_only_guesses_is_named_first(table):
    guesser = ClassRow(
        "5", "Kai", "2b", overview(lambda question, rng: (rng.random() < 0.2, 0.4), 40, year=2)
    )
    first, *others = ClassTable([*table.rows, guesser], TODAY).slips()
    assert (first.name_key, names(first.children)) == ("class_table.guessing", ["Kai"])
    assert all(one.slip for one in (*others, *table.slips()))


def test_it_says_which_slips_are_common(table):
    assert (table.slips()[0].slip, names(table.slips()[0].children)) == (Slip.OFF_BY_ONE, ["ada", "Ömer"])


def test_it_sorts_those_who_need_attention_first(table):
    assert names(table.sorted_by(Column.NAME)) == ["ada", "Ömer", "Pia", "Zoë"]
    assert names(table.sorted_by(TOPICS["multiply_tables"]))[:2] == ["Ömer", "Zoë"]
    assert names(table.sorted_by(Column.HOMEWORK))[:2] == ["Ömer", "Zoë"]
    assert names(table.sorted_by(Column.MINUTES, reverse=True))[-2:] == ["Zoë", "Pia"]
    assert names(table.sorted_by(Column.LAST_DAY)) == ["Pia", "Zoë", "Ömer", "ada"]
    assert table.homework_done() == (1, 2)


@pytest.mark.parametrize(
    ("attempt", "counts"),
    [
        (times(7, 8, moment=MONDAY), True),
        (times(8, 7, moment=MONDAY + 4 * DAY, try_number=3), True),
        (times(6, 8, moment=MONDAY), False),
        (times(7, 8, off_by=1, moment=MONDAY), False),
        (times(7, 8, moment=MONDAY, guessed=True), False),
        (times(7, 8, moment=MONDAY - 1), False),
        (times(7, 8, moment=MONDAY + 5 * DAY), False),
    ],
)
def test_only_what_was_set_and_is_solved_in_time_counts(attempt, counts):
    assert SEVENS.counts(attempt) is counts


def test_a_later_date_keeps_what_is_solved_and_other_tables_begin_again():
    draft, later = AssignmentDraft(TODAY, [SEVENS]), MONDAY + DAY
    draft.until += timedelta(7)
    assert (draft.displaces(SEVENS), draft.assignment(later, SEVENS).since) == (False, MONDAY)
    draft.toggle_table(8)
    assert (draft.displaces(SEVENS), draft.assignment(later, SEVENS).since) == (True, later)


def test_an_assignment_given_with_a_slow_clock_is_still_the_newer():
    assert Assignment(5, 5, TODAY, tables=(3,)).replacing(SEVENS) > SEVENS
