"""Damage costs as little as possible, and an editor does none."""

import json
import shutil
from random import Random

import pytest

from game.i18n import Translator
from game.storage.formats.loose_json import read_loosely
from game.storage.notices import Notice
from game.storage.profiles import export_profile
from tests.support.storage import SAMPLES, answers, begin_game, child_with, told

SETTINGS = (SAMPLES / "settings-1.json").read_text("utf-8")
RESAVED = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without mark": lambda text: text.encode("utf-16-be"),
    "cp1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", " \n\n")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "trailing commas": lambda text: text.replace("false]", "false,]").replace("}}", "},}").encode(),
    "indented": lambda text: text.replace("[", "[\n\t").replace(",", ", \n\t").encode(),
}


def open_with(open_window, data, name, content):
    data.mkdir(exist_ok=True)
    (data / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return open_window()


@pytest.fixture
def whole(open_window, tmp_path):
    return open_with(lambda: open_window(tmp_path), tmp_path, "settings.json", SETTINGS).settings.content


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"de"', '"DE"'),
        ('"de"', "de"),
        ('"fast"', "' Fast'"),
        ('"de"', "„de“"),
        ("106", "106,"),
        ('"music": 3,', '"music": 3 // quieter'),
        ('"music": 3,', "/* quieter */ music: 3, # for Oma"),
        ("true", "True"),
        ('"version": 1,', ""),
        ('{\n  "version', '// Mine\n{\n  "version'),
    ],
)
def test_json_as_people_type_it_is_read_whole(old, new, whole, open_window, data):
    store = open_with(open_window, data, "settings.json", SETTINGS.replace(old, new))
    assert (store.settings.content, store.folder.notices) == (whole, [])


@pytest.mark.parametrize(
    ("old", "new", "notice", "lost"),
    [
        ('"music": 3', '"music": 99', Notice("broken_field", field="music"), "music"),
        ("106", '"j"', Notice("broken_field", field="keys.hint"), "keys"),
        ('"de"', '"Deutsch"', Notice("unknown_value", field="language"), "language"),
        ('"music": 3', '"music": ', Notice("broken_line", count=5), "music"),
        ('"music"', '"mu\0\0c"', Notice("broken_line", count=5), "music"),
        ('"fast"', '"fast', Notice("broken_line", count=8), "speed"),
    ],
)
def test_one_bad_setting_costs_only_itself_and_is_named(old, new, notice, lost, whole, open_window, data):
    store = open_with(open_window, data, "settings.json", SETTINGS.replace(old, new))
    found, (said,) = store.settings.content, store.folder.notices
    assert [name for name in whole.__struct_fields__ if getattr(found, name) != getattr(whole, name)] == [
        lost
    ]
    assert (said.reason, said.field, said.count) == (notice.reason, notice.field, notice.count)
    assert "settings.json" in said.text(Translator("de")) and said.field in said.text(Translator("en"))


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[: len(text) // 2], lambda text: text.replace('"fox"', "5")],
    ids=["cut", "field"],
)
def test_what_a_card_has_lost_comes_from_its_backup(damage, store, restart):
    mia = store.profiles.create("fox", "Mia")
    mia.set_extra("journey", {"stars": {"a": 3}})
    mia.rename("Mimi")
    mia.document.path.write_text(damage(mia.document.path.read_text()))
    store = restart(store)
    found = store.profiles.get(mia.id)
    assert (found.seat, found.extra("journey")) == (mia.seat, {"stars": {"a": 3}})
    assert store.folder.notices[0].text(Translator("en")).startswith("profile.json of Mimi was damaged")
    assert not restart(store).folder.notices


def test_a_card_that_was_typed_in_keeps_its_animal_and_its_long_name(store, restart):
    mia = child_with(store)
    typed = mia.document.path.read_text().replace("cat", "Lion").replace("Mia", "Maximiliane-Sophie")
    mia.document.path.write_text(typed)
    mia = restart(store).profiles.get(mia.id)
    mia.set_extra("stars", 1)
    assert (mia.animal, mia.name) == ("lion", "Maximiliane-")
    assert "Maximiliane-Sophie" in mia.document.path.read_text()


def test_a_games_name_may_be_written_as_on_its_box(open_window, data):
    text = (SAMPLES / "game-einstein-1.json").read_text("utf-8")
    store = open_with(open_window, data, "game.json", text.replace('"einstein"', '"EinStein"'))
    assert store.game.content.setup.game == "einstein" and not store.folder.notices


def test_a_card_has_a_backup_from_its_first_save(store, restart):
    child_with(store).document.path.write_bytes(b"")
    assert [child.name for child in restart(store).profiles] == ["Mia"]


def test_a_bad_game_in_the_history_costs_only_itself(open_window, data):
    history = json.loads((SAMPLES / "history-1.json").read_text("utf-8"))
    history["data"].insert(1, {"played": "yesterday"})
    store = open_with(open_window, data, "history.json", json.dumps(history))
    assert len(store.history.content) == len(history["data"]) - 1
    assert store.folder.notices == [Notice("broken_field", "history.json", "2")]


def test_without_a_backup_a_game_is_kept_up_to_its_bad_step(open_window, data):
    text = (SAMPLES / "game-einstein-1.json").read_text("utf-8")
    store = open_with(open_window, data, "game.json", text.replace("d4d3", "d4a1"))
    assert list(store.game.content.steps) == json.loads(text)["data"]["steps"][:11]
    assert told(store.folder) == ["broken_field"]


def test_a_file_that_is_damaged_while_the_game_runs_costs_nothing(store, restart, data):
    mia = child_with(store, answers(3))
    mia.set_extra("stars", 5)
    for name in ("profile.json", "attempts.jsonl"):
        (mia.path / name).write_bytes(b"\0" * 20)
    mia.set_extra("hats", 1)
    mia.record(*answers(1, 3))
    found = restart(store).profiles.get(mia.id)
    assert (found.card.extras, list(found.attempts())) == ({"stars": 5, "hats": 1}, answers(4))


def test_a_document_cut_at_any_byte_opens_and_says_so(store, restart, data):
    record = begin_game(store, 1).record()
    whole, backup = (data / "game.json").read_bytes(), (data / "game.bak").read_bytes()
    for size in range(0, len(whole), 7):
        (data / "game.json").write_bytes(whole[:size])
        (data / "game.bak").write_bytes(backup)
        store = restart(store)
        assert store.game.content.steps in (record.steps, record.steps[:-2]) and store.folder.notices


def test_the_loose_reader_agrees_on_json_and_survives_noise():
    rng, text = Random(1), (SAMPLES / "habits-1.json").read_text("utf-8")
    assert read_loosely(text) == (json.loads(text), None)
    for _ in range(500):
        read_loosely("".join(rng.choices("{}[]:,\"'\\/*# \n\0a1-", k=rng.randrange(30))))


@pytest.mark.parametrize("editor", RESAVED)
def test_a_profile_that_an_editor_saved_again_is_not_damaged(editor, store, restart, open_window, tmp_path):
    zoe = child_with(store, answers(3), "Zoë")
    exported = export_profile(zoe, tmp_path)
    for path in (zoe.path / "profile.json", zoe.path / "attempts.jsonl", exported):
        path.write_bytes(RESAVED[editor](path.read_text("utf-8")))
    for backup in zoe.path.glob("*.bak"):
        backup.unlink()
    store = restart(store)
    store.profiles.get(zoe.id).record(*answers(1, 3))
    assert not store.folder.notices and not list(zoe.path.glob("*damaged*"))
    for found in (
        restart(store).profiles.get(zoe.id),
        open_window(tmp_path / "b").profiles.import_file(exported),
    ):
        assert (found.name, list(found.attempts())[:3]) == ("Zoë", answers(3))
    assert (zoe.path / "attempts.jsonl").read_bytes().count(b"\n") == 5


LOG_DAMAGE = {
    "emptied": (lambda log: b"", 20),
    "halved": (lambda log: log[: len(log) // 2], 11),
    "cut at a line": (lambda log: b"".join(log.splitlines(keepends=True)[:16]), 5),
    "zeroed": (lambda log: bytes(len(log)), 20),
    "zeroed within": (lambda log: log[:200] + bytes(100) + log[300:], 3),
    "zeroed at its end": (lambda log: log[:-100] + bytes(100), 2),
}


def reopened(store, restart, child):
    store = restart(store)
    found = store.profiles.get(child.id)
    assert sum(day.tasks for day in found.progress.days.values()) == len(list(found.attempts()))
    return store, list(found.attempts()), [(notice.reason, notice.count) for notice in store.folder.notices]


@pytest.mark.parametrize("damage", LOG_DAMAGE)
def test_a_damaged_log_is_restored_from_its_backup(damage, store, restart):
    mia, (spoil, lost) = child_with(store, answers(20)), LOG_DAMAGE[damage]
    log = mia.path / "attempts.jsonl"
    log.write_bytes(spoil(log.read_bytes()))
    store, *found = reopened(store, restart, mia)
    assert found == [answers(20), [("answers_restored", lost)]]
    assert "Mia" in store.folder.notices[0].text(Translator("de"))
    assert reopened(store, restart, mia)[1:] == (answers(20), [])


@pytest.mark.parametrize("damage", LOG_DAMAGE)
def test_a_damaged_backup_is_made_again_without_a_word(damage, store, restart):
    mia = child_with(store, answers(20))
    backup = mia.path / "attempts.bak"
    backup.write_bytes(LOG_DAMAGE[damage][0](backup.read_bytes()))
    assert reopened(store, restart, mia)[1:] == (answers(20), [])
    assert backup.read_bytes() == (mia.path / "attempts.jsonl").read_bytes()


@pytest.mark.parametrize(
    ("damage", "notice"),
    [("emptied", "answers_lost"), ("zeroed", "answers_lost"), ("zeroed within", "answers_missing")],
)
def test_without_a_backup_the_loss_is_told_and_nothing_is_called_restored(damage, notice, store, restart):
    mia, (spoil, lost) = child_with(store, answers(20)), LOG_DAMAGE[damage]
    (mia.path / "attempts.jsonl").write_bytes(spoil((mia.path / "attempts.jsonl").read_bytes()))
    (mia.path / "attempts.bak").unlink()
    store, attempts, notices = reopened(store, restart, mia)
    assert (len(attempts), [reason for reason, _ in notices]) == (20 - lost, [notice])
    assert reopened(store, restart, mia)[2] == []


def test_a_backup_that_is_behind_restores_its_part_and_the_rest_is_called_missing(store, restart):
    mia = child_with(store, answers(20))
    log = (mia.path / "attempts.jsonl").read_bytes()
    (mia.path / "attempts.bak").write_bytes(LOG_DAMAGE["cut at a line"][0](log))
    (mia.path / "attempts.jsonl").write_bytes(bytes(len(log)))
    assert reopened(store, restart, mia)[1:] == (
        answers(15),
        [("answers_restored", 15), ("answers_missing", 5)],
    )


def test_the_summary_knows_how_many_answers_a_shortened_log_once_had(store, restart):
    mia = child_with(store, answers(210))
    store = reopened(store, restart, mia)[0]
    for name in ("attempts.jsonl", "attempts.bak"):
        (mia.path / name).write_bytes(LOG_DAMAGE["cut at a line"][0]((mia.path / name).read_bytes()))
    store, *found = reopened(store, restart, mia)
    assert found == [answers(15), [("answers_missing", 195)]]
    assert reopened(store, restart, mia)[2] == []


def test_the_summary_of_version_1_knows_of_a_loss_too(store, restart):
    mia = child_with(store)
    shutil.copy(SAMPLES / "profile-summary-1.json", mia.path / "summary.json")
    assert reopened(store, restart, mia)[2] == [("answers_missing", 2)]
