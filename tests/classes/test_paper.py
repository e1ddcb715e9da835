"""Worksheets, reports, games to cut out and the workbook."""

import re
from collections import Counter
from dataclasses import replace
from datetime import date
from html.parser import HTMLParser
from io import BytesIO
from random import Random

import pytest
from openpyxl import load_workbook

from game.boards.cut_out import game_to_cut_out
from game.boards.for_tables import board_for_tables
from game.catalog import ARENAS
from game.classes.assignment import Assignment, Homework
from game.classes.overview import overview_of
from game.classes.table import ClassRow, ClassTable
from game.classes.workbook import class_workbook
from game.i18n import LANGUAGES, Translator
from game.learning import Choices, Progress
from game.learning.attainment import TOPIC_SKILLS
from game.learning.choices import TopicChoices
from game.learning.learner import Learner
from game.learning.report import report_of
from game.learning.report.parents_page import parents_page
from game.learning.report.pupil import Pupil
from game.learning.report.worksheet_pages import answer_keys, worksheet_page, worksheets_of
from game.level_files import builtin_level
from tests.support.pupils import counts_on_fingers, practise

TODAY, ENGLISH = date(2025, 3, 10), Translator("en")
NAMES = ["=1+1", "<script>a()</script>", "&amp;{0}", "007", "#N/A", 'Zoë "--> x']
WORK = {"7": Choices(tables=frozenset({7})), "12": Choices(tables=frozenset({12}))} | {
    topic.id: TopicChoices.of(frozenset({topic})) for topic in TOPIC_SKILLS
}


@pytest.fixture(scope="module")
def slow_child():
    return practise(counts_on_fingers, 90, year=1)[0]


def pupil(learner, name="Ada", group="2b"):
    return Pupil("id", name, group, "fox", learner)


def texts_of(page):
    parser, texts = HTMLParser(), []
    parser.handle_data = texts.append
    parser.feed(page)
    return texts


@pytest.mark.parametrize("year", [None, 0, 1, 2, 3, 4])
def test_a_new_child_gets_full_sheets_that_a_neighbour_cannot_copy(year):
    first, second = worksheets_of(pupil(Learner(Progress(), year=year)), TODAY)
    assert len({task.text for task in first.tasks}) == len(second.tasks) == 24
    assert not any(one.answer == other.answer for one, other in zip(first.tasks, second.tasks, strict=True))
    assert Counter(task.skill for task in first.tasks) == Counter(task.skill for task in second.tasks)
    assert first.pips == (year == 0)


@pytest.mark.parametrize("work", WORK)
def test_an_assignment_fills_the_sheet_and_every_task_has_a_place_for_its_answer(work):
    for sheet in worksheets_of(pupil(Learner(Progress(), WORK[work], 2)), TODAY):
        assert list(map(WORK[work].allow, sheet.tasks)) == [True] * 24
        for language in LANGUAGES:
            assert worksheet_page(sheet, TODAY, Translator(language)).count("<span></span>") == 24


def test_a_table_beyond_ten_is_on_the_sheet_beside_an_easier_one():
    for sheet in worksheets_of(pupil(Learner(Progress(), Choices(tables=frozenset({8, 12})), 2)), TODAY):
        assert min(sum(table in task.tables for task in sheet.tasks) for table in (8, 12)) >= 4


def test_both_versions_hold_what_the_child_is_slow_at_and_the_key_has_their_answers(slow_child):
    sheets, named = worksheets_of(pupil(slow_child), TODAY), report_of(slow_child).tips[-1].facts[:3]
    assert named and all(set(named) <= set(sheet.tasks) for sheet in sheets)
    answers = re.findall(r"</small>(\d+)", answer_keys(sheets, TODAY, ENGLISH))
    assert answers == [str(task.answer) for sheet in sheets for task in sheet.tasks]
    assert sheets == worksheets_of(pupil(slow_child), TODAY)


@pytest.mark.parametrize("name", NAMES)
def test_names_stay_text_on_every_page(slow_child, name):
    child, say = pupil(slow_child, name, name), Translator("de")
    sheets = worksheets_of(child, TODAY)[:1]
    pages = (
        worksheet_page(sheets[0], TODAY, say),
        answer_keys(sheets, TODAY, say),
        parents_page(child, report_of(slow_child, TODAY), say),
        game_to_cut_out(builtin_level("20"), name, say),
    )
    assert all(texts_of(page).count(name) >= 2 and "<script" not in page for page in pages)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("arena", ARENAS)
def test_an_arena_to_cut_out_has_every_field(arena, language):
    level = builtin_level(arena)
    page = game_to_cut_out(level, "", Translator(language))
    fields = re.findall(r'<div class="field.*?>(.*?)</div>', page)
    shown = [field.count("<circle") or int(field) for field in fields]
    assert shown == [number for row in level.board.numbers for number in row]
    assert not re.search(r"\{\w+\}", page)


def test_a_board_for_a_table_has_its_tile_and_its_rule_on_paper_too():
    level = replace(builtin_level("100"), board=board_for_tables("100", [7], Random(1)))
    page = game_to_cut_out(level, "Sevens", ENGLISH)
    assert re.findall(r'class="open".*?>(.*?)<', page) == ["7"] * 4
    assert "If you hold no 7" in page


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_workbook_has_names_as_text_and_figures_as_numbers(slow_child, language):
    overview, homework = overview_of(slow_child.progress, 90), Homework(Assignment(0, 0, TODAY, (7,)), 12)
    rows = [ClassRow(str(index), name, "1-2", overview, homework) for index, name in enumerate(NAMES)]
    table = ClassTable([*rows, ClassRow("new", "Pia", "", None)], TODAY)
    children, needs, _ = load_workbook(BytesIO(class_workbook(table, Translator(language))))
    assert [cell.value for cell in children["A"][1:]] == [row.name for row in table.rows]
    assert {cell.data_type for cell in (*children["A"], needs["C2"])} == {"s"}
    first = [cell.value for cell in children[2]]
    assert (first[1:3], first[10].date(), first[11:13]) == (["1-2", 90], TODAY, [12, 50])
    assert all(name in needs["C2"].value for name in NAMES)
