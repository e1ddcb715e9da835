"""Assignments and the class table's rows on disk."""

import json
import shutil
from pathlib import Path

import pytest

from game.storage.profiles import export_profile
from game.storage.profiles.overviews import OVERVIEW_FILE, Overviews
from tests.support.classes import assign, times

FORMATS = Path(__file__).parents[2] / "data" / "formats"


def row_of(child):
    overviews = Overviews(child.folder)
    overviews.bring_up_to_date(child)
    return overviews.row(child)


def test_of_the_samples_two_assignments_the_newer_holds(store):
    child = store.profiles.create("fox", "Ada")
    child.set_extra("assignment", json.loads((FORMATS / "assignment-extras-1.json").read_text()))
    newest = child.assignment.newest
    assert (newest.tables, newest.goal, newest.until.isoformat()) == ((7,), 50, "2025-03-14")


def test_work_on_two_computers_adds_up_and_an_old_file_does_not_undo_a_withdrawal(store, open_window, data):
    here = store.profiles.create("fox", "Ada")
    given = assign(here, tables=(7,))
    first = export_profile(here, data / "stick")
    there = open_window(data / "other").profiles.import_file(first)
    here.record(times(7, 8))
    there.record(times(7, 6))
    assert here.assignment.homework.solved == row_of(here).homework.solved == 1
    store.profiles.import_file(export_profile(there, data / "stick"))
    assert here.assignment.homework.solved == row_of(here).homework.solved == 2
    here.assignment.withdraw(given.stamp)
    store.profiles.import_file(first)
    assert here.assignment.newest is None


def test_a_row_is_kept_until_the_child_answers_again(store):
    child = store.profiles.create("fox", "Ada")
    child.record(times(7, 8))
    assert row_of(child).overview.answers == 1
    assert Overviews(store.folder).is_up_to_date(child)
    child.record(times(7, 9))
    assert row_of(child).overview.answers == 2


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_row_that_is_damaged_or_of_another_log_is_counted_again(store, is_damaged):
    child = store.profiles.create("fox", "Ada")
    child.record(times(7, 8))
    shutil.copy(FORMATS / "profile-overview-1.json", child.path / OVERVIEW_FILE)
    if is_damaged:
        (child.path / OVERVIEW_FILE).write_text("{")
    assert row_of(child).overview.answers == 1
