"""A language is data: two files, whose gaps and faults never reach a child."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.i18n import LANGUAGES, Translator, messages
from game.i18n.languages import LOCALE, code_of, pick_language
from game.i18n.po_files import usable_texts
from game.i18n.spoken import in_words
from game.learning.writing import numeral, read_numeral, write
from tools.translations.__main__ import faults, untranslated

ROOT = Path(__file__).parents[2]
HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n'
SHIPPED = ("de", "es", "fr", "tr", "uk")


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_every_translation_has_the_placeholders_of_its_english(language):
    assert list(faults(language)) == []


@pytest.mark.parametrize("language", SHIPPED)
def test_a_shipped_language_is_whole_and_says_how_it_was_made(language):
    assert messages(language).keys() == messages("en").keys(), untranslated(language)
    assert ("Model-translated" in (LOCALE / f"{language}.po").read_text("utf-8")[:200]) == (language != "de")


def test_plural_forms_follow_the_language():
    def forms(language):
        texts = [
            Translator(language)("class_table.children", count=count)
            for count in (1, 2, 5, 11, 21, 322, 1011)
        ]
        words = [text.split()[-1] for text in texts]
        return [words.index(word) for word in words]

    assert (forms("en"), forms("uk")) == ([0, 1, 1, 1, 1, 1, 1], [0, 1, 2, 2, 0, 1, 2])


@pytest.mark.parametrize(
    ("language", "written"),
    [("de", "12.000 : 7 · 2 R 1"), ("en", "12,000 ÷ 7 × 2 R 1"), ("uk", "12 000 : 7 · 2 ост. 1")],
)
def test_school_notation_is_written_read_and_spoken(language, written):
    say = Translator(language)
    text = write(say, [12_000, "/", 7, "*", 2, "R", 1])
    assert text.replace("\u00a0", " ") == written
    assert read_numeral(numeral(say, 12_000), say.customs.signs.thousands) == 12_000
    spoken = in_words(say, text)
    assert f" {say('learning.sign.rest')} 1" in spoken and "12\u00a0000" not in spoken


def test_a_french_question_mark_is_punctuation_and_not_the_button():
    say = Translator("fr")
    assert in_words(say, "Combien\u00a0?") == "Combien\u00a0?"
    assert say("learning.speech.question_mark") in in_words(say, "sur ? pour")


@pytest.mark.parametrize(
    "entry",
    [
        'msgstr ""',
        'msgstr "Hola {nombre}"',
        'msgstr "Hola"',
        'msgstr "Hola {name"',
        'msgstr "{name.__class__}"',
    ],
)
def test_an_empty_or_faulty_translation_is_left_out(tmp_path, entry):
    good = 'msgctxt "bye"\nmsgid "Bye"\nmsgstr "Adiós"\n\n#, fuzzy\nmsgctxt "no"\nmsgid "No"\nmsgstr "Sí"\n'
    text = f'{HEADER}\nmsgctxt "hello"\nmsgid "Hello {{name}}"\n{entry}\n\n{good}'
    (tmp_path / "es.po").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert usable_texts(tmp_path / "es.po", 5)[0] == {"bye": ("Adiós",)}


def test_a_file_that_is_no_catalogue_is_named(tmp_path):
    (tmp_path / "es.po").write_text(f"{HEADER}\nnonsense\n")
    with pytest.raises(ValueError, match=r"es\.po: .*keyword"):
        usable_texts(tmp_path / "es.po", 5)


def test_the_system_may_spell_a_language_in_many_ways(monkeypatch):
    assert [code_of(name) for name in ("Turkish_Türkiye.1254", "es-MX", "Українська")] == ["tr", "es", "uk"]
    monkeypatch.setenv("LANGUAGE", "pl_PL:fr_CA")
    assert pick_language() == "fr"


def test_a_seventh_language_needs_only_two_files_and_may_be_incomplete(tmp_path):
    for folder in ("game", "levels", "assets/art", "assets/locale", "assets/prepared"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    locale = tmp_path / "assets" / "locale"
    (locale / "it.toml").write_text('name = "Italiano"\nsigns = { divide = ":" }\n')
    (locale / "it.po").write_text(f'{HEADER}\nmsgctxt "cli.no_sums"\nmsgid "x"\nmsgstr "Nessun numero."\n')
    program = """
from game.cli import main
from game.i18n import Translator
from game.journey.route_files import builtin_route
main(["--lang", "it", "solve", "10", "7"])
print(builtin_route().find("meadow-plus").goal_in_words(Translator("it")), Translator("it").sum("8/2")[2])
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["Nessun numero.", "Finish your row with plus! :"], done.stderr
