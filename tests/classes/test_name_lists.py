"""Name lists as teachers save them."""

import io
import zipfile
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from game.classes.lists import ColumnRole, ListError, lists_in, lists_in_text

FULL = ["Anna Müller", "Jörg Groß", "Zoë Öztürk"]
FIRST = ["Anna", "Jörg", "Zoë"]


def names_in(content):
    found = lists_in(content if isinstance(content, bytes) else content.encode())[0]
    assert not found.doubt
    return [one.name for one in found.children]


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def refusal_of(content):
    with pytest.raises(ListError) as refusal:
        lists_in(content)
    return refusal.value.reason


@pytest.mark.parametrize(
    "text",
    [
        "Anna Müller\nJörg Groß\nZoë Öztürk",
        "Klasse 2b\r\rStand: 1.9.2026\r1. Anna Müller\r2) Jörg Groß\r\r3 Zoë Öztürk\rGesamt: 3",
        "Igel und Füchse\n1.\tAnna Müller\n2.\tJörg Groß\n3.\tZoë Öztürk\n4.\n5.",
        "• Anna  Müller\n- Jörg\xa0Groß \n* Zoe\u0308 Öztürk (geb. 3.4.2019)",
        "Müller, Anna\nGroß, Jörg\nÖztürk, Zoë",
        "Name\nMüller, Anna\nGroß, Jörg\nÖztürk, Zoë",
        '"Müller, Anna",w\n"Groß, Jörg",m\n"Öztürk, Zoë",w',
        "Nr;Name, Vorname;Ort\n1;Müller, Anna;Ulm\n2;Groß, Jörg;Bonn\n3;Öztürk, Zoë;Kiel",
        "Müller Anna\nGroß Jörg\nÖztürk Zoë",
        "Schüler;;\n;;\nNr.;Name;Vorname\n1;Müller;Anna\n2;Groß;Jörg\n;;\n3;Öztürk;Zoë\n4;;\nSumme;3;",
        "sep=,\nSurname,First Name,Parent name\nMüller,Anna,Eva\nGroß,Jörg,Tom\nÖztürk,Zoë,Ali",
        'Vorname;Nachname;Notiz\nAnna;Müller;"a\nb; c"\nJörg;Groß;\nVorname;Nachname;Notiz\nZoë;Öztürk;',
        "1\tMüller\tAnna\t1.2.2019\n2\tGroß\tJörg\t3.4.2019\n3\tÖztürk\tZoë\t5.6.2019",
        "Sonnenkinder\nAnna;Müller;w\nJörg;Groß;m\nZoë;Öztürk;w",
        "Anna Müller;Brille\nJörg Groß\nZoë Öztürk",
        "Anna    Müller\nJörg    Groß\nZoë     Öztürk",
        "| Name des Kindes | Alter |\n|---|---|\n| Anna Müller | 7 |\n| Jörg Groß | 8 |\n| Zoë Öztürk | 7 |",
        "Anna Müller, Jörg Groß, Zoë Öztürk",
    ],
)
def test_layouts(text):
    assert names_in(text) == FULL


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("names", [FULL, ["Jörg"], ["Käthe", "René"], ["Björn", "Jürgen"]])
def test_encodings(encoding, names):
    assert names_in("\r\n".join(names).encode(encoding)) == names


@pytest.mark.parametrize(
    "names",
    [
        ["Mia", "Mia", "Mia 2"],
        ["Kind 1", "Kind 2"],
        ["Anna Schule", "Xaver Kind", "Li"],
        ["=1+1", "<b>Ada</b>", "@Ben", '"Cem', "=SUM(1,2)", "+Dora", "Eva"],
        ["Seán O’Brien", "Šimon", "Miloš", "Ángel"],
    ],
)
def test_odd_names_stay_as_they_are(names):
    assert names_in("\n".join(names).encode("cp1252")) == names


def test_a_name_past_30_characters_is_shortened_from_its_middle():
    (child,) = lists_in_text("Maximiliane Charlotte von Hohenberg")[0].children
    assert child.name == "Maximiliane C. von Hohenberg" != child.written


@pytest.mark.parametrize(
    "text",
    [
        "Klasse;Vorname\n2a;Anna\n2a;Jörg\n2b;Zoë",
        "Anna, 2a\nJörg, 2a\nZoë, 2b",
        "Klasse 2a\nAnna\nJörg\n\nKlasse 2b\nZoë",
    ],
)
def test_groups(text):
    children = lists_in_text(text)[0].children
    assert [(one.name, one.group) for one in children] == list(zip(FIRST, ["2a", "2a", "2b"], strict=True))


def test_an_unclear_order_is_doubted_and_can_be_corrected():
    (found,) = lists_in_text("Quast;Xaver\nLink;Wiebke")
    assert found.doubt == "order"
    assert [one.name for one in found.swapped().children] == ["Xaver Quast", "Wiebke Link"]
    alone = found.with_role(1, ColumnRole.FIRST).with_role(0, ColumnRole.SKIP)
    assert [one.name for one in alone.toggle(alone.children[0]).children] == ["Wiebke"]


def test_a_workbook_gives_a_list_for_each_sheet_with_names():
    rows = [[None, number, *name.split(), date(2019, 1, number)] for number, name in enumerate(FULL, 1)]
    header = [None, "Nr.", "Vorname", "Nachname", "geboren"]
    content = workbook(
        Notizen=[["Ausflug planen"]], Liste=[["Klasse 2b"], [], header, *rows], Zahlen=[[1, 2]]
    )
    assert [(one.sheet, one.suggested_group) for one in lists_in(content)] == [
        ("Liste", "2b"),
        ("Notizen", ""),
    ]
    assert names_in(content) == FULL


def test_limits_and_other_files_are_refused_by_their_cause():
    def numbered(count, joint="\n"):
        return joint.join(f"Kind {number}" for number in range(count)).encode()

    def archive(name, size):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
            packed.writestr(name, b" " * size)
        return file.getvalue()

    assert len(names_in(numbered(500))) == 500
    assert {refusal_of(one) for one in (numbered(501), numbered(50_000), numbered(501, ","))} == {"too_many"}
    assert refusal_of(b"Ada\n" + b" " * 1_000_000) == "too_large"
    assert refusal_of(archive("xl/workbook.xml", 10_000_001)) == "unpacks_too_large"
    assert refusal_of(archive("xl/workbook.xml", 10)) == refusal_of(workbook()[:900]) == "damaged"
    assert refusal_of(archive("content.xml", 10)) == refusal_of(b"%PDF-1.4\nAda") == "other_format"
    assert refusal_of(b"") == refusal_of(b"Vorname;Nachname\n;\n") == refusal_of(b"1\n2\n") == "no_names"


PIECES = ["Name", "Vorname", "Klasse", "Anna", "Quast", "2b", "1.", " ", "   ", *',;\t\n\n"|\x00\x85é']


@settings(max_examples=150)
@given(st.one_of(st.binary(), st.lists(st.sampled_from(PIECES)).map(lambda pieces: "".join(pieces).encode())))
def test_anything_is_refused_or_gives_names_that_fit(content):
    try:
        found = lists_in(content)
    except ListError:
        return
    assert all(0 < len(child.name) <= 30 for one in found for child in one.children)
