"""The `class` commands."""

import json

import pytest

SAMPLE = "tests/data/formats/class-1.zahlenstein"


def test_a_class_moves_and_a_second_import_adds_nothing(output, tmp_path):
    output("class import tests/data/formats/profile-export-1.zahlenstein")
    assert output(f"class import {SAMPLE}") == "2 children imported, 2 of them new.\n"
    assert json.loads(output(f"CLASS Export {tmp_path}/2b --group 2B --json")) == {"children": 2}
    elsewhere = f"--data-dir {tmp_path}/elsewhere --json"
    for _ in range(2):
        assert json.loads(output(f"class import {tmp_path}/2b {elsewhere}")) == {"children": 2}
    assert output(f"report {elsewhere}") == output("report --group 2b --json")


def test_doubles_are_named_and_merged_on_request(run, output, tmp_path):
    for folder in (tmp_path, tmp_path / "there"):
        output(f"drill --child Ada --json --data-dir {folder}", '{"given": 1}\n')
    output(f"class export {tmp_path}/class --data-dir {tmp_path}/there")
    assert "from different computers: Ada" in run(f"class import {tmp_path}/class")[2]
    output(f"class import --merge {tmp_path}/class")
    assert [child["answers"] for child in json.loads(output("report --json"))["children"]] == [2]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("class", "ACTION"),
        ("class import LIST", "not a Zahlenstein"),
        ("class import LIST.missing", "cannot be opened"),
        ("class export LIST", "is not a class file"),
        ("class export LIST.new --group 9z", "9z"),
    ],
)
def test_bad_input_gets_one_line(run, tmp_path, line, cause):
    (names := tmp_path / "names.txt").write_text("Ada")
    status, out, err = run(line.replace("LIST", str(names)))
    assert (status, out, err.count("\n"), names.read_text()) == (2, "", 1, "Ada") and cause in err
