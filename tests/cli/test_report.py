import json
from contextlib import closing

import pytest

from game.platform.desktop.files import DesktopFiles
from game.storage.folder import DataFolder
from game.storage.store import Store
from tests.support.classes import assign, times


@pytest.fixture
def school(tmp_path):
    with closing(DataFolder(tmp_path, DesktopFiles())) as folder:
        profiles = Store(folder).profiles
        _, child, _ = (profiles.create("fox", *one) for one in (("Zoë", "2b"), ("Ömer", "2b"), ("Ada", "3a")))
        assign(child, tables=(7,), goal=2)
        for attempt in (times(7, 8, off_by=1), times(7, 8, try_number=2), times(3, 4)):
            child.record(attempt)


def children(output, flags=""):
    return json.loads(output(f"report --json {flags}"))["children"]


def test_it_lists_the_children_alphabetically_and_counts_every_try(school, output):
    listed = [(child["name"], child["group"], child["answers"]) for child in children(output)]
    assert listed == [("Ada", "3a", 0), ("Ömer", "2b", 3), ("Zoë", "2b", 0)]
    assert [child["name"] for child in children(output, "--group 2b")] == ["Ömer", "Zoë"]
    assert "1/2 7 times table" in output("report")


def test_drill_follows_the_assignment_and_the_report_follows_drill(school, output):
    assert children(output, "--child Ömer")[0]["assignment"]["done"] is False
    first = json.loads(output("--seed 1 drill --json --child Ömer").splitlines()[0])
    assert first["topic"].startswith("multiply")
    output("--seed 1 drill --json --child Ömer", json.dumps({"given": first["answer"], "seconds": 3}) + "\n")
    (child,) = children(output, "--child Ömer")
    assert (child["answers"], child["assignment"]["done"]) == (4, True)


@pytest.mark.parametrize(("flags", "named"), [("--child Bo", "Bo"), ("--group 9z", "2b, 3a")])
def test_an_unknown_child_or_group_is_named(school, run, flags, named):
    status, out, err = run(f"report {flags}")
    assert (status, out, named in err, err.count("\n")) == (2, "", True, 1)


def test_without_children_the_list_is_empty(output):
    assert children(output) == []
