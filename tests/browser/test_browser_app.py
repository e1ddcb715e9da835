"""The game as the page sees it: ticks in, commands out."""

import zipfile
from base64 import b64decode, b64encode
from pathlib import Path

import pytest

from game.platform.browser import painter
from game.platform.pictures import Picture
from game.play.remote_thinker import answer
from game.play.seats import seats_from_levels
from game.play.setup import Setup
from tests.support.browser import FakePage

SITE = Path(__file__).parents[2] / "tools" / "web" / "site"


@pytest.fixture
def page(tmp_path):
    return FakePage(tmp_path)


def test_every_picture_is_described_before_it_is_used_also_after_numbers_were_dropped(page, monkeypatch):
    monkeypatch.setattr(painter, "MOST_NUMBERS", 120)
    page.press("play", "game:einstein", "start")
    page.wait(1)
    known = {0}
    for name, *values in page.commands:
        if name == "define":
            number, _, fields = values
            parts = (part[0] for part in fields.get("parts", ()))
            assert {fields.get("source", 0), fields.get("ground", 0), *parts} <= known
            known.add(number)
        elif name == "keepOnly":
            assert set(values[0]) <= known
            known = {0, *values[0]}
        elif name == "paint":
            assert {number for stamp in values[1] for number in (stamp[0], stamp[-1])} <= known
    assert page.sent("keepOnly") and page.scene == "EinsteinScene"


def test_the_page_can_make_every_kind_of_picture():
    kinds = (SITE / "rasteriser.js").read_text("utf-8").partition("const KINDS = {")[2].partition("}")[0]
    assert set(kinds.replace(",", " ").split()) == {kind.__name__ for kind in Picture.__subclasses__()}


def test_a_picture_that_stands_still_is_not_sent_again(page):
    page.press("history")
    page.wait(9)
    sent = len(page.sent("paint"))
    page.wait(1)
    assert len(page.sent("paint")) == sent and page.sent("setFrameRate")[-1] == [30]


def test_the_computer_moves_once_the_other_worker_has_answered(page):
    page.app.go.new_game(Setup("einstein", seats_from_levels([1, 1])))
    page.wait(4)
    match = page.app.manager.top.game.match
    ((search,),) = page.sent("search")
    assert not any(step.seat is not None for step in match.steps)
    page.app.receive_answer(b64encode(answer(b64decode(search))).decode())
    page.wait(1)
    assert any(step.seat is not None for step in match.steps)


def test_a_name_comes_from_the_systems_keyboard_and_a_refused_edit_is_taken_back(page):
    page.press("play", "seat:0", "name")
    assert page.sent("typeInto")[-1][0][1] == ""
    for text in ("Zoe\u0308 Мія", "Zoë Мія\x07"):
        told = len(page.sent("typeInto"))
        page.tick({"type": "text", "kind": "edited", "text": text})
        assert [field[1] for (field,) in page.sent("typeInto")[told:]] == ["Zoë Мія"]
    page.press("done")
    assert page.sent("typeInto")[-1] == [None]


def test_a_pasted_class_is_added_and_exported_as_a_download(page):
    page.open_adults_page()
    page.press("add_class", "paste")
    assert page.sent("readClipboard") and page.scene == "AddClassScene"
    page.tick({"type": "text", "kind": "clipboard", "text": "Ada\nBen"})
    page.press("add", "moving", "export_all")
    page.wait(1)
    ((path,),) = page.sent("download")
    assert Path(path).suffix == ".zahlenstein" and Path(path).stat().st_size
    assert not [stored for stored, _ in page.sent("store") if "exports" in Path(stored).parts]
    page.press("import", "pick")
    assert page.sent("pickFile") and page.sent("askToKeep")


@pytest.mark.parametrize("keeping", ["storage_full", "storage_refused"])
def test_storage_that_fails_is_named_until_it_works_again(page, keeping):
    page.facts["keeping"] = keeping
    page.wait(1.2)
    assert page.shows(f"notice.{keeping}")
    page.wait(6.2)
    assert page.shows(f"unsaved.{keeping}")
    page.facts["keeping"] = "safe"
    page.wait(0.2)
    assert not page.shows(f"unsaved.{keeping}")


@pytest.mark.parametrize("keeping", ["fragile", "safe"])
def test_storage_that_may_be_cleared_is_named_after_the_first_child_and_to_the_adult(tmp_path, keeping):
    page = FakePage(tmp_path, keeping=keeping)
    page.wait(2.5)
    assert not page.shows("browser.fragile")
    page.app.store.profiles.create("fox", "Ada")
    page.wait(0.3)
    assert page.shows("browser.fragile") == (keeping == "fragile")
    page.wait(6.2)
    assert not page.shows("browser.fragile")
    page.open_adults_page()
    page.wait(0.2)
    assert page.shows("browser.fragile") == (keeping == "fragile")


@pytest.mark.parametrize("keeping", ["fragile", "storage_full"])
def test_a_forgotten_tab_gives_way_unless_that_would_lose_something(tmp_path, keeping):
    page = FakePage(tmp_path, keeping=keeping)
    page.tick({"type": "wanted"})
    assert bool(page.sent("close")) == (keeping == "fragile")
    assert not page.sent("askOthersToClose") and FakePage(tmp_path, has_lock=False).sent("askOthersToClose")


@pytest.mark.parametrize(
    ("address", "language"), [({"lang": "de"}, "de"), ({"lang": "../x", "seed": "-"}, "en")]
)
def test_the_address_may_name_the_language(tmp_path, address, language):
    assert FakePage(tmp_path, address).sent("setLanguage") == [[language]]


def test_an_error_is_told_and_its_report_can_be_downloaded(page):
    page.app.manager.top.update = lambda seconds: 1 / 0
    page.tick()
    page.press("folder")
    ((path,),) = page.sent("download")
    with zipfile.ZipFile(path) as archive:
        assert b"ZeroDivisionError" in archive.read(archive.namelist()[0])
    Path(path).unlink()
    page.press("menu", "quit", "yes")
    assert page.sent("close") and page.sent("setFrameRate")[-1] == [0]


def test_a_line_is_being_spoken_until_the_page_reports_its_own_end(tmp_path):
    page = FakePage(tmp_path, voices=["en"])
    speech = page.app.system.speech
    for text, language in (("one", "en"), ("zwei", "de"), ("three", "en")):
        speech.say(text, language)
    page.facts["spoken"] = 1
    page.tick()
    assert page.sent("say") == [[1, "one", "en"], [2, "three", "en"]] and speech.speaking
    page.facts["spoken"] = 2
    page.tick()
    assert not speech.speaking and speech.status("de") == "no_voice"
