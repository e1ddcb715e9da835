"""Fails each change to the disk in turn through a whole evening, and looks at what a restart finds."""

import errno
import os
import shutil
from contextlib import closing, suppress
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from game.catalog import builtin_board
from game.journey.goals import CHILD
from game.journey.route_files import builtin_route
from game.journey.visit import advise
from game.learning import Attempt, Choices
from game.learning.facts import ADD
from game.learning.questions import Gap
from game.play.blitz import BlitzRound
from game.play.cup import Cup
from game.play.party import Party, PersonalRecords, UsualPace
from game.play.seats import Seat
from game.rules.blitz import Swap
from game.storage import boards
from game.storage.games import continues
from game.storage.notices import NotSaved
from game.storage.profiles import ProfileError, export_profile
from game.storage.store import Store
from tests.support.storage import (
    SAMPLES,
    FailingFiles,
    answers,
    autosave,
    begin_game,
    contents,
    open_folder,
    play_on,
    seat_of,
)

STOP = builtin_route().find("meadow-plus")
ZOE = "0123456789abcdef"
_advise = cache(advise)


@pytest.fixture(autouse=True)
def quick_evening(monkeypatch):
    """The evening is played hundreds of times."""
    picture = {"art/tile.svg": SAMPLES / "profile-1.json"}
    monkeypatch.setattr(boards, "pictures_for", lambda game: picture)
    monkeypatch.setattr(boards, "map_of", lambda arena, board: b"<map/>")
    monkeypatch.setattr(os, "urandom", Random(1).randbytes)


def evening(store):
    """Yields after each thing that a family does. What is refused, they let be."""
    store.settings.save(replace(store.settings.content, music=2))
    yield
    mia = store.profiles.create("cat", "Mia")
    player = store.player(seat_of(mia))
    yield
    practice = player.rounds.training(Random(1))
    for attempt in (*answers(2), Attempt(1_750_000_009, Gap(7, ADD, 5), 5)):
        player.record(attempt)
        yield
    practice.finish_task(True)
    player.rounds.save_training(practice)
    yield
    left = begin_game(store, 1, 1, player.seat)
    yield
    begin_game(store, 2, 1)
    yield
    play_on(autosave(store).resume(left.record()))
    yield
    cup = Cup((player.seat, Seat("fox")), ("einstein",), arrange=True)
    autosave(store, 3).cup_games(cup)
    yield
    visit = player.rounds.visit(STOP, 0)
    visit.solved = len(STOP.puzzles) - 1
    visit.game.match.play(CHILD, _advise(visit.puzzle, visit.game.match.state).action)
    yield
    visit.end_try()
    player.rounds.book_visit(visit)
    yield
    guest = store.player(Seat("fox"))
    guest.journey.save(guest.journey.content.with_stars(STOP, 2))
    blitz = guest.rounds.start_blitz(BlitzRound("10", 4))
    blitz.play(Swap())
    yield
    party = Party((player.seat, Seat("fox")), (UsualPace(),) * 2, 5)
    store.parties.save(party)
    player.save_party_records(PersonalRecords(bests={"rush": 80}))
    yield
    with suppress(NotSaved):
        boards.BoardFolder(store.folder).save("Ours", "20", builtin_board("20"))
    yield
    for _ in range(2):
        with suppress(ProfileError):
            zoe = store.profiles.import_file(SAMPLES / "profile-export-1.zahlenstein")
            zoe.set_choices(Choices(tables=frozenset({7})))
        yield
    with suppress(ProfileError):
        mia.rename("Mimi")
    yield
    with suppress(ProfileError):
        exported = export_profile(mia, store.profiles.exports_path)
        assert exported.read_bytes().count(b"\n") == 4
    yield
    with suppress(ProfileError):
        store.profiles.delete(mia, store.profiles.exports_of(mia))
    yield


def snapshot(store):
    guest = store.player(Seat("fox"))
    children = {
        child.id: (child.card, list(child.attempts()), store.player(seat_of(child)).rounds.content)
        for child in store.profiles
    }
    return {
        "documents": [store.settings.content, store.game.content, store.cup.content, store.to_continue()],
        "history": store.history.content,
        "party": store.parties.party.content,
        "records": {child.id: store.player(seat_of(child)).party_records for child in store.profiles},
        "guest": (guest.journey.content, guest.rounds.content),
        "children": children,
        "boards": [file.path.name for file in boards.BoardFolder(store.folder).files()],
    }


def after_a_kill(path):
    """Through a second window, which changes nothing."""
    with closing(open_folder(path, FailingFiles())) as folder:
        found = snapshot(Store(folder))
    assert [notice.reason for notice in folder.notices if notice.reason != "second_copy"] == []
    return found


def games_in(found):
    return [found["documents"][1], *(past.record for past in found["history"])]


@cache
def changes_in_an_evening(path):
    with closing(open_folder(path, FailingFiles())) as folder:
        for _ in evening(Store(folder)):
            assert folder.trouble is None
    return folder.files.changes


@pytest.fixture
def changes(tmp_path_factory):
    changes = changes_in_an_evening(tmp_path_factory.getbasetemp() / "flawless evening")
    assert {verb for verb, _ in changes} == {"write", "append", "rename", "remove", "make_folder"}
    return range(1, len(changes) + 1)


def live_until_a_failure(store, steps, failing):
    """Checks that a kill right then would lose nothing that had been saved, or that is called saved."""
    games, given = {}, {}
    for _ in steps:
        if len(store.folder.files.changes) >= failing:
            break
        games |= {game.seed: game for game in [store.game.content] if game}
        given = {child.id: list(child.attempts()) for child in store.profiles}
    found = after_a_kill(store.folder.path)
    assert store.folder.trouble or found == snapshot(store)
    for game in games.values():
        assert any(continues(kept, game) for kept in games_in(found))
    for child in filter(store.profiles.get, given):
        assert found["children"][child][1][: len(given[child])] == given[child]


def quit_and_restart(store):
    store.folder.close()
    held = snapshot(store)
    assert store.folder.trouble is None and after_a_kill(store.folder.path) == held
    return held


def test_any_one_failure_loses_nothing(changes, data):
    for failing in changes:
        # As when only the sync fails.
        files = FailingFiles(lambda number, *_, failing=failing: number == failing, errno.EIO, share=1)
        steps = evening(store := Store(open_folder(data, files)))
        live_until_a_failure(store, steps, failing)
        for _ in steps:
            pass
        held = quit_and_restart(store)
        assert held["boards"] == ["Ours.tmx"]
        if set(held["children"]) <= {ZOE}:
            assert not [path for path, content in contents(data).items() if b'"Mi' in content]
        shutil.rmtree(data)


def test_a_disk_that_fills_at_any_moment_loses_nothing(changes, data):
    for failing in changes:
        files = FailingFiles(lambda number, *_, failing=failing: number >= failing)
        store = Store(open_folder(data, files))
        live_until_a_failure(store, evening(store), failing)
        files.recover()
        quit_and_restart(store)
        shutil.rmtree(data)
