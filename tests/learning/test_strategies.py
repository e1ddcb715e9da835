"""What the coach says, shows and works out."""

import csv
import io
import re

import pytest

from game.i18n import Translator, messages
from game.i18n.spoken import in_words
from game.learning import SKILLS, Attempt, Choices, Help, Mode, Progress, Result
from game.learning.coach import Coach
from game.learning.facts import ADD, DIVIDE, MULTIPLY, SUBTRACT
from game.learning.learner import Learner
from game.learning.pictures import Rows
from game.learning.questions.remainder import Remainder
from game.learning.questions.two_steps import TwoSteps
from game.learning.report import printable_page, report_of, spreadsheet
from game.learning.topics import Subject
from tests.support.explanations import PROMISE_OF, check_explanation
from tests.support.questions import every_question, questions_of

GERMAN, ENGLISH = Translator("de"), Translator("en")
NEVER = r"Übertrag|[Tt]ausch|[Cc]arry|[Ee]xchange|[Bb]orrow"
NOT_BEFORE_YEAR_TWO = r"Ziffer|Stelle|Hunderter|Probe|Malaufgabe|·|×|digit|[Pp]lace|hundred|multipl"


def plain(text):
    return " ".join(text.split())


def lines_about(question, say):
    yield question.explanation().words(say)
    yield from (question.remark(slip, given).text(say) for given, slip in question.slips().items())


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_words_picture_and_steps_show_one_method(skill):
    for question in questions_of(skill):
        try:
            check_explanation(question)
        except AssertionError as error:
            raise AssertionError(f"{question.text}: {question.explanation()}") from error


def test_every_method_has_words_and_is_used():
    worded = {
        key.removeprefix("learning.method.") for key in messages("de") if key.startswith("learning.method.")
    }
    assert worded == set(PROMISE_OF)
    rare = [Result(0, MULTIPLY, 500), Result(0, DIVIDE, 5)]
    assert {question.explanation().method for question in (*every_question(), *rare)} == worded


@pytest.mark.parametrize("say", [GERMAN, ENGLISH], ids=["de", "en"])
def test_the_words_are_those_of_the_childs_year_and_can_be_spoken(say):
    for question in every_question():
        banned = NEVER if question.skill.year >= 2 else f"{NEVER}|{NOT_BEFORE_YEAR_TWO}"
        lines = list(lines_about(question, say))
        assert question.slips() and not any(re.search(banned, line) for line in lines), (question, lines)
        for line in (question.spoken(say), question.spoken_solution(say), *lines):
            assert not re.search(r"[+−·×÷=≈(){}]|\d : \d| R |  ", in_words(say, line)), line
        assert (
            (question.is_printable or question.prompt(say))
            and question.label(say)
            and question.written(say) != question.written(say, True)
        )
        assert question.skill.year or not question.explanation().steps


@pytest.mark.parametrize(
    ("question", "given", "remark", "method"),
    [
        (
            Result(13, SUBTRACT, 5),
            12,
            "Du hast 5 − 3 gerechnet. Aber die 5 muss weg.",
            "Erst zurück zur 10, dann weiter",
        ),
        (
            Result(52, SUBTRACT, 27),
            35,
            "Du hast 7 − 2 gerechnet. Aber die 7 muss weg.",
            "Erst die Zehner, dann die Einer",
        ),
        (Result(8, ADD, 5), 3, "Schau noch einmal auf das Rechenzeichen.", "Erst bis zur 10, dann weiter"),
        (
            Result(7, MULTIPLY, 8),
            54,
            "54 ist 9 · 6, eine andere Malaufgabe.",
            "Erst 5 · 8, dann der Rest dazu",
        ),
        (
            Result(6, MULTIPLY, 9),
            45,
            "Fast! 45 ist 5 · 9, die Nachbaraufgabe.",
            "Erst 6 · 10, dann etwas weg",
        ),
        (
            Result(56, DIVIDE, 7),
            7,
            "Mach die Probe: 7 · 7 = 49, nicht 56.",
            "Wie oft passt es? Fang mit 5 · 7 an",
        ),
    ],
)
def test_the_coach_names_the_fault_and_a_method(question, given, remark, method):
    assert plain(Coach(Mode.TRAINING).answer(question, given, 5).remark.text(GERMAN)) == remark
    assert plain(question.explanation().words(GERMAN)) == method


def test_only_one_and_two_are_counted():
    for question in every_question():
        if question.kind == "result" and question.explanation().method.startswith("count_"):
            assert min(question.left, question.right) <= 2
    methods = [
        Result(left, ADD, right).explanation().method for left, right in ((5, 5), (5, 3), (7, 3), (3, 4))
    ]
    assert methods == ["double", "five_and", "ten_partners", "near_double"]


def test_the_picture_splits_the_factor_that_the_steps_split():
    assert Result(6, MULTIPLY, 9).explanation().picture == Rows(6, (10, -1), turned=True)
    assert Result(8, MULTIPLY, 7).explanation().picture == Rows(8, (5, 2), turned=True)


def test_without_a_real_step_that_stage_is_skipped():
    coach, question = Coach(Mode.TRAINING), Result(7, MULTIPLY, 10)
    assert [coach.answer(question, given, 5).help for given in (17, 700)] == [Help.PICTURE, Help.ANSWER]


def test_brackets_and_remainders_are_spoken():
    brackets = TwoSteps(83, SUBTRACT, 35, DIVIDE, 8, True)
    assert brackets.text == "(83-35)/8=?"
    assert brackets.spoken(GERMAN) == "Wie viel ist Klammer auf, 83 minus 35, Klammer zu, geteilt durch 8?"
    assert Remainder(17, 5, "rest").spoken(ENGLISH) == "17 divided by 5 is 3 remainder what?"


@pytest.mark.parametrize("say", [GERMAN, ENGLISH], ids=["de", "en"])
def test_every_kind_keeps_to_the_spreadsheets_columns_and_is_no_formula_or_date(say):
    attempts = [Attempt(86_400, questions_of(skill)[0], 1, seconds=5) for skill in SKILLS.values()]
    head, *rows = csv.reader(
        io.StringIO(b"".join(spreadsheet("Mia", attempts, say)).decode("utf-16")), delimiter="\t"
    )
    assert len(head) == 15 and {len(row) for row in rows} == {15}
    assert all(re.fullmatch(r"\d*|\?|[^=+\-@].*[a-zä]{2}.*", cell) for row in rows for cell in row[4:8])


@pytest.mark.parametrize("subject", Subject)
def test_the_worksheet_prints_one_blank_a_task_and_leaves_pictures_out(subject):
    progress = Progress()
    for skill in SKILLS.values():
        Coach(Mode.TRAINING, progress.record).answer(questions_of(skill)[0], 99, 5)
    report = report_of(Learner(progress, Choices(subjects=frozenset({subject}))))
    assert len(report.worksheet) >= 20 and all(question.is_printable for question in report.worksheet)
    # With pips, a child colours circles in.
    blanks = printable_page("Mia", report, GERMAN).count("<span></span>")
    assert blanks == (0 if report.pips else len(report.worksheet))
