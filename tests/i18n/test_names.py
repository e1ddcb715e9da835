"""Names in any script are sorted, drawn, typed, spoken and exported."""

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.classes.lists import lists_in
from game.i18n import LANGUAGES, Translator
from game.i18n.alphabet import alphabetical
from game.i18n.keyboards import KEYBOARDS, accented, chinese_characters
from game.input.intents import Command
from game.platform.desktop import fonts
from game.platform.desktop.text_runs import runs_of
from game.platform.pictures import Lettering
from game.platform.system import SpeechStatus
from game.scenes.kit.announcer import Announcer
from game.storage.enrolment import year_of
from game.storage.profiles import export_page, export_profile, export_spreadsheet
from game.ui.text import fit
from tests.support.layout import assert_well_laid_out
from tests.support.staging import press_all

NAMES = ("Çağrı", "Nguyễn", "Софія", "Αλέξης", "محمد", "علی\u200cرضا", "נועה", "Ọ̀ṣun")


@pytest.fixture
def typefaces(driver):
    return driver.app.system.fonts


@pytest.mark.parametrize(
    ("language", "names"),
    [
        (
            "de",
            "Ada Çağrı Cem Ida İpek Ömer Zoe Αλέξης Ґудзь Євген Іван Йосип Яна נועה پرویز محمد 李明 张伟",
        ),
        ("tr", "Cem Çağrı Irmak İda Otto Ömer Quinn Suna Şule Zoe"),
        ("es", "Nadia Nuria Ñaki Óscar Zoe"),
        ("uk", "Гліб Ґудзь Емма Євген Ирма Іван Їжак Йосип Яна Ada Ömer"),
    ],
)
def test_lists_sort_as_the_language_does(language, names):
    assert sorted(set(names.split()), key=lambda name: alphabetical(name, language)) == names.split()


@given(st.text(max_size=12), st.sampled_from(LANGUAGES))
def test_any_text_has_a_place_in_the_order(text, language):
    assert alphabetical(f"{text} 2", language) < alphabetical(f"{text} 10", language)


@pytest.mark.parametrize("face", ["display", "body"])
def test_no_letter_of_a_name_or_of_the_keyboards_is_missing(typefaces, face):
    keys = "".join(KEYBOARDS.values())
    for text in (*NAMES, keys, "".join(map(accented, keys))):
        assert fit(typefaces, text, face, 20, 99_999, 40).lines == (text,)


@given(text=st.text(max_size=10))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_whatever_is_stored_as_a_name_can_be_drawn(typefaces, text):
    fitted = fit(typefaces, text.replace("\n", ""), "display", 20, 999, 30)
    assert fonts.render(Lettering(fitted.face, 20, fitted.lines, "#000000", "left")).width == fitted.width


def test_arabic_is_joined(typefaces):
    apart = sum(typefaces.width(letter, "body", 60) for letter in "سميح")
    assert typefaces.width("سميح", "body", 60) < 0.8 * apart


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        ("Hallo נועה כהן: 12 Punkte", ["Hallo ", "נועה כהן", ": 12 ", "Punkte"]),
        ("محمد 12 علي", [" علي", "12", "محمد "]),
    ],
)
def test_a_name_runs_to_the_left_and_its_neighbours_stay_in_place(typefaces, line, seen):
    runs = runs_of(line, "heavy")
    assert "".join(run.text for run in runs).replace(" ", "") == "".join(seen).replace(" ", "")
    assert all(run.leftward == (not run.text.isascii()) for run in runs if run.text.strip())


def test_chinese_comes_from_the_systems_fonts(typefaces):
    if not typefaces.has_glyph("body", "中"):
        pytest.skip("no font for Chinese is installed")
    assert fit(typefaces, "李明", "display", 40, 200, 50).lines == ("李明",)
    assert (
        "李" in chinese_characters("l")
        and sum(len(chinese_characters(one)) for one in KEYBOARDS["Hani"]) == 3755
    )


def typed_name(driver):
    driver.mouse.press("done")
    driver.mouse.press("done")
    (child,) = driver.app.store.profiles
    return child.name


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("script:Cyrl letter:с letter:о letter:ф letter:і letter:я", "Софія"),
        (
            "letter:c accents letter:Ç letter:a letter:g accents letter:ğ letter:r letter:i accents letter:ı",
            "Çağrı",
        ),
        ("script:Arab letter:ع letter:ل letter:ي", "علي"),
        ("letter:m letter:c shift letter:k", "McK"),
    ],
)
def test_a_pad_writes_any_name(driver, plug_in, keys, name):
    press_all(driver.mouse, "animal:cat name")
    press_all(plug_in(driver), keys)
    assert_well_laid_out(driver)
    assert typed_name(driver) == name


def test_a_turkish_child_gets_turkish_capitals(driver):
    press_all(driver.mouse, "animal:cat language language:tr name letter:i letter:ş letter:ı")
    assert typed_name(driver) == "İşı"


def test_an_input_method_keeps_enter_and_backspace_while_it_composes(driver):
    press_all(driver.mouse, "animal:cat name")
    driver.settle()
    driver.keyboard.type("Lê ")
    driver.post(pygame.TEXTEDITING, text="vie", start=0, length=3)
    driver.step()
    assert "Lê [vie]" in driver.texts
    for command in (Command.BACK, Command.CONFIRM):
        driver.keyboard.give(command)
    driver.post(pygame.TEXTINPUT, text="Vie\u0323\u0302t")
    driver.step()
    assert typed_name(driver) == "Lê Việt"


def test_a_letter_that_no_font_has_is_refused_with_a_word(driver):
    press_all(driver.mouse, "animal:cat name")
    driver.settle()
    driver.post(pygame.TEXTINPUT, text="\U0001f600")
    driver.step()
    assert "This computer has no font for that letter." in driver.texts


class Voices:
    speaking = False

    def __init__(self):
        self.heard = []

    def say(self, text, language):
        self.heard.append((text.strip(), language))

    def status(self, language):
        return SpeechStatus.READY if language in ("de", "ru") else SpeechStatus.NO_VOICE


def test_a_name_is_read_by_a_voice_for_its_script_if_there_is_one():
    speak = Announcer(voices := Voices(), Translator("de"), lambda: True)
    speak("Софія und נועה gewinnen!")
    speak.update()
    assert voices.heard == [("Софія", "ru"), ("und נועה gewinnen!", "de")] and not speak.speaking


@pytest.mark.parametrize("name", NAMES)
def test_a_name_survives_every_export(driver, tmp_path, name):
    child, say = driver.app.store.profiles.create("fox", name), Translator("uk")
    page, moved = export_page(child, tmp_path, say), export_profile(child, tmp_path)
    assert child.name in page.read_text("utf-8") and export_spreadsheet(child, tmp_path, say).exists()
    driver.app.store.profiles.delete(child)
    assert driver.app.store.profiles.import_file(moved).name == child.name


@pytest.mark.parametrize(
    ("text", "encoding", "names"),
    [
        ("ADI;SOYADI;SINIF\nÇağrı;Şahin;2-A\nAyşe;Yılmaz;2-A", "cp1254", ["Çağrı Şahin", "Ayşe Yılmaz"]),
        ("Прізвище;Ім’я\nКоваль;Софія\nҐудзь;Їжак", "cp1251", ["Софія Коваль", "Їжак Ґудзь"]),
        (
            "Nom;Prénom;Classe\nDupont;Éloïse;CE1\nLe Gall;Maël;CE1",
            "cp1252",
            ["Éloïse Dupont", "Maël Le Gall"],
        ),
        ("Apellidos,Nombre\nMuñoz Gil,Íñigo\nPeña,Lucía", "cp1252", ["Íñigo Muñoz Gil", "Lucía Peña"]),
    ],
)
def test_name_lists_are_read_as_each_countrys_excel_saves_them(text, encoding, names):
    (listed,) = lists_in(text.encode(encoding))
    assert [child.name for child in listed.children] == names


def test_a_groups_name_tells_its_year_in_any_country():
    assert [year_of(group) for group in ("2b", "CP", "CE1-B", "Infantil 4 años", "3-А")] == [2, 1, 2, 0, 3]
