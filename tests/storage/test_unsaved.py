"""What cannot be written is kept, shown and tried again, or else refused."""

import errno
import os
import shutil
import time
from datetime import datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.catalog import builtin_board
from game.i18n import LANGUAGES, Translator, messages
from game.play.seats import Seat
from game.storage.boards import BoardFolder
from game.storage.high_scores import Score
from game.storage.history import HISTORY_LENGTH
from game.storage.notices import Notice, NotSaved
from game.storage.profiles import ProfileError, export_page, export_profile, export_spreadsheet
from game.storage.store import Store
from tests.support.storage import (
    SAMPLES,
    FailingFiles,
    answers,
    autosave,
    begin_game,
    child_with,
    contents,
    open_folder,
    seat_of,
    told,
)


def test_answers_given_on_a_full_disk_are_kept_once_it_is_freed(store, restart):
    mia = child_with(store, answers(1))
    store.folder.files.fail_all()
    for attempt in answers(5, 1):
        mia.record(attempt)
        store.folder.retry_unsaved()
        assert store.folder.trouble == Notice("disk_full")
    store.folder.files.recover()
    assert list(restart(store).profiles.get(mia.id).attempts()) == answers(6)
    assert told(store.folder) == ["disk_full"]


def test_a_child_made_on_a_full_disk_is_kept_with_their_answers(store, restart):
    store.folder.files.fail_all()
    mia = child_with(store)
    store.folder.files.recover()
    mia.record(*answers(1))
    (found,) = restart(store).profiles
    assert (found.name, list(found.attempts())) == ("Mia", answers(1))


def test_trouble_lasts_until_the_retry_and_is_told_each_time_it_begins(store, data):
    for music in (1, 2):
        store.folder.files.fail_all()
        store.settings.save(replace(store.settings.content, music=music))
        assert not store.folder.retry_unsaved() and store.folder.trouble
        store.folder.files.recover()
        assert store.folder.retry_unsaved() and store.folder.trouble is None
        assert f'"music": {music}' in (data / "settings.json").read_text()
    assert told(store.folder) == ["disk_full"] * 2


def test_a_retry_stops_when_its_time_is_up_and_the_next_goes_on(store, monkeypatch):
    store.folder.files.fail_all()
    for _ in range(3):
        child_with(store)
    store.folder.files.recover()
    monkeypatch.setattr(time, "monotonic", iter(range(100)).__next__)
    for saved in (1, 2, 3):
        store.folder.retry_unsaved()
        assert sum(child.document.is_saved for child in store.profiles) == saved


def test_a_data_folder_that_comes_late_is_read_and_then_saved_to(open_window, restart, data, tmp_path):
    earlier = open_window(tmp_path / "stick")
    child_with(earlier)
    earlier.settings.save(replace(earlier.settings.content, music=1))
    earlier.folder.close()
    store = open_window(files=FailingFiles(lambda *_: True, errno.EROFS))
    child_with(store, name="Ben")
    store.settings.save(replace(store.settings.content, effects=2))
    shutil.move(tmp_path / "stick", data)
    store.folder.files.recover()
    store = restart(store)
    assert [child.name for child in store.profiles] == ["Ben", "Mia"]
    assert (store.settings.content.music, store.settings.content.effects) == (1, 2)


@pytest.mark.parametrize("name", ["profile.json", "attempts.jsonl"])
def test_a_file_that_cannot_be_read_at_first_is_neither_lost_nor_replaced(name, store, open_window, data):
    mia = child_with(store, answers(2))
    store.folder.close()
    before, files = contents(data), FailingFiles()
    files.unreadable.add(name)
    store = open_window(files=files)
    store.player(seat_of(mia)).record(*answers(1, 2))
    (unread,) = (path for path in before if path.name == name)
    assert told(store.folder) == ["unreadable"] and contents(data)[unread] == before[unread]
    files.recover()
    store.folder.save_again()
    found = store.profiles.get(mia.id)
    assert sum(day.tasks for day in found.progress.days.values()) == (2 if name == "profile.json" else 3)


def test_a_board_that_cannot_be_saved_yet_is_saved_once_and_later(store):
    boards = BoardFolder(store.folder)
    store.folder.files.fail_all()
    for _ in range(2):
        with pytest.raises(NotSaved):
            boards.save("Ours", "20", builtin_board("20"))
    store.folder.files.recover()
    store.folder.save_again()
    assert [file.content.board for file in boards.files()] == [builtin_board("20")]


@pytest.mark.parametrize("broken", ["history", "unfinished", "game"])
def test_an_unfinished_game_survives_whichever_file_cannot_be_written(broken, store, restart):
    left = begin_game(store, 1).record()
    store.folder.files.fail_on(broken)
    begin_game(store, 2)
    store = restart(store)
    assert left in [store.game.content, *(past.record for past in store.history.content)]


def test_a_game_taken_up_stays_in_the_history_until_it_is_saved_as_the_game(store, restart):
    left = begin_game(store, 1).record()
    begin_game(store, 2)
    store.folder.files.fail_on("game")
    autosave(store).resume(left)
    assert [past.record.seed for past in store.history.content] == [2]
    store = restart(store)
    assert (store.game.content.seed, [past.record for past in store.history.content]) == (2, [left])


def test_an_unfinished_game_never_ages_out_unasked(store, restart):
    left = begin_game(store, 0).record()
    finished = begin_game(store, 1, moves=200)
    for seed in range(2, HISTORY_LENGTH + 5):
        store.history.add(replace(finished.record(), seed=seed), finished.match.outcome)
    store = restart(store)
    assert len(store.history.content) == HISTORY_LENGTH + 1
    assert [past.record for past in store.history.content if not past.outcome] == [left]
    store.history.discard(left)
    assert len(restart(store).history.content) == HISTORY_LENGTH


def test_an_unsaved_high_score_is_still_there_at_the_next_visit(store):
    store.folder.files.fail_all()
    store.high_scores.add(Score("10", Seat("fox"), 50, datetime(2026, 3, 2)))
    assert store.high_scores.best_of(Seat("fox"), "10") == 50


@pytest.mark.parametrize("broken", ["profile.json", "attempts.jsonl"])
def test_an_import_that_fails_half_way_changes_nothing(broken, store, open_window, restart, tmp_path):
    mia = child_with(store, answers(1))
    there = open_window(tmp_path / "school").profiles.import_file(export_profile(mia, tmp_path))
    there.record(*answers(1, 5))
    there.set_extra("journey", {"stars": {"a": 3}})
    exported = export_profile(there, tmp_path)
    store.folder.files.fail_on(broken)
    with pytest.raises(ProfileError, match="disk_full"):
        store.profiles.import_file(exported)
    for found in (mia, restart(store).profiles.get(mia.id)):
        assert (found.extra("journey"), list(found.attempts())) == (None, answers(1))


@pytest.mark.parametrize("method", ["replace", "open", "mkdir", "unlink"])
def test_a_virus_scanner_that_refuses_each_file_once_stops_nothing(method, data, monkeypatch):
    store = Store(open_folder(data))
    mia, boards, met, real = child_with(store), BoardFolder(store.folder), set(), getattr(Path, method)

    def refuse_once(path, *arguments, **options):
        if data in path.parents and path not in met:
            met.add(path)
            raise PermissionError(errno.EACCES, "in use")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, method, refuse_once)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    mia.record(*answers(1))
    export_profile(mia, store.profiles.exports_path)
    boards.remove(boards.save("Ours", "20", builtin_board("20")))
    store.profiles.import_file(SAMPLES / "profile-export-1.zahlenstein")
    store.profiles.delete(mia, store.profiles.exports_of(mia))
    store.folder.close()
    assert met and not store.folder.notices and not list(data.glob(f"*/*{mia.id[:6]}*"))


def test_a_file_that_stays_protected_stalls_only_the_first_save(data, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "protected")

    store, pauses = Store(open_folder(data)), []
    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(time, "sleep", pauses.append)
    store.settings.save(store.settings.content)
    assert pauses and store.folder.trouble == Notice("unwritable", "settings.json")
    pauses.clear()
    store.folder.close()
    assert not pauses


def test_a_deletion_that_was_cut_short_is_finished_after_a_restart(store, restart, data):
    mia = child_with(store, answers(1))
    begin_game(store, 1, seat=seat_of(mia))
    store.folder.files.fail_on("game", "attempts")
    store.profiles.delete(mia)
    assert store.folder.trouble
    assert not restart(store).profiles
    assert not [path for path, content in contents(data).items() if b"Mia" in content]
    assert not list((data / "profiles").iterdir())


def test_a_deleted_child_is_not_brought_back_by_what_still_holds_them(store, data):
    mia = child_with(store)
    player = store.player(seat_of(mia))
    journey = player.journey
    store.folder.files.fail_on("attempts")
    player.record(*answers(1))
    store.profiles.delete(mia)
    store.folder.files.recover()
    player.record(*answers(1))
    journey.save(replace(journey.content, at="meadow-two"))
    store.folder.close()
    assert not list((data / "profiles").iterdir())


def test_a_childs_exports_are_listed_under_any_name_and_removed_on_request(store):
    mia, namesake, out = child_with(store), child_with(store, name="Mimi"), store.profiles.exports_path
    own = [export_page(mia, out, Translator("de")), export_profile(mia, out)]
    own[1] = own[1].rename(out / "Zahlenstein-Mia-2026-03-02.zahlenstein")
    mia.rename("Mimi")
    own += [export_spreadsheet(mia, out, Translator("de")), out / "Zahlenstein-Mia-2026-03-02-2.csv"]
    others = [out / "Zahlenstein-Mimi-2026-03-02.csv", out / "Zahlenstein-Mia-Sophie-2026-03-02.csv"]
    others += [export_page(namesake, out, Translator("de")), export_profile(namesake, out)]
    for path in own + others:
        path.touch()
    assert store.profiles.exports_of(mia) == sorted(own)
    store.profiles.delete(mia, own)
    assert set(out.iterdir()) == set(others)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_notice_can_be_said_and_names_the_child(language):
    say, reasons = Translator(language), {key[7:] for key in messages(language) if key.startswith("notice.")}
    for reason in reasons:
        text = Notice(reason, "profiles/0/profile.json", "a\0\udcfc", 2, Seat("fox")).text(say)
        assert text.replace("\u00a0", " ").isprintable()
        assert say("character.fox") in text or reason.startswith(("disk_", "storage_", "second_", "cup_"))
