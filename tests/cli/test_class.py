"""The `class` commands."""

import json

import pytest

SAMPLE = "tests/data/formats/class-1.zahlenstein"


def test_a_list_adds_only_who_is_not_there_yet(output, tmp_path):
    (names := tmp_path / "names.csv").write_text("Nr;Vorname\n1;Mia\n2;Ben")
    assert output(f"class add {names} --group 2b") == "Added (2): Mia, Ben\n"
    names.write_text("ben\nMia\nMia\n=1+1")
    found = json.loads(output(f"class add {names} --group 2B --json"))
    assert found == {"added": ["Mia", "=1+1"], "known": ["Ben", "Mia"]}
    assert json.loads(output(f"class add {names} --group 3a --json"))["known"] == []
    assert len(json.loads(output("report --group 2b --json"))["children"]) == 4


def test_a_doubt_names_the_option_that_settles_it(run, output, tmp_path):
    (names := tmp_path / "names.csv").write_text("Quast;Xaver\nLink;Wiebke")
    status, _, err = run(f"class add {names}")
    assert status == 2 and "--columns last,first" in err
    assert list(tmp_path.iterdir()) == [names]
    assert "Xaver Quast, Wiebke Link" in output(f"class add {names} --columns last,first")


def test_a_list_that_does_not_fit_adds_nobody(run, output, tmp_path):
    output(f"class import {SAMPLE}")
    (names := tmp_path / "names.txt").write_text("\n".join(f"Kind {number}" for number in range(499)))
    assert "only 498 more fit" in run(f"class add {names}")[2]
    assert len(json.loads(output("report --json"))["children"]) == 2


def test_a_class_moves_and_a_second_import_adds_nothing(output, tmp_path):
    output("class import tests/data/formats/profile-export-1.zahlenstein")
    assert output(f"class import {SAMPLE}") == "2 children imported, 2 of them new.\n"
    assert json.loads(output(f"CLASS Export {tmp_path}/2b --group 2B --json")) == {"children": 2}
    elsewhere = f"--data-dir {tmp_path}/elsewhere --json"
    for _ in range(2):
        assert json.loads(output(f"class import {tmp_path}/2b {elsewhere}")) == {"children": 2}
    assert output(f"report {elsewhere}") == output("report --group 2b --json")


def test_doubles_are_named_and_merged_on_request(run, output, tmp_path):
    for given, folder in enumerate((tmp_path, tmp_path / "there")):
        output(f"drill --child Ada --json --data-dir {folder}", json.dumps({"given": given}))
    output(f"class export {tmp_path}/class --data-dir {tmp_path}/there")
    assert "from different computers: Ada" in run(f"class import {tmp_path}/class")[2]
    output(f"class import --merge {tmp_path}/class")
    assert [child["answers"] for child in json.loads(output("report --json"))["children"]] == [2]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("class", "ACTION"),
        ("class add LIST.missing", "cannot be read"),
        ("class add LIST --columns vorname", "is not one of first, last"),
        ("class add LIST --columns skip", "No names"),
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
