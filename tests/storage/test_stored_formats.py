"""What any version wrote must open for ever. Once it is released, its samples never change."""

import hashlib
import json
import os
import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec
import pytest

from game.journey.route_files import builtin_route
from game.level_files import read_level
from game.play.game import Game
from game.play.party import PartyRound
from game.play.seats import Seat
from game.scenes.modes.cup.flow import play_next
from game.storage.games import CUP, GAME
from game.storage.high_scores import HIGH_SCORES
from game.storage.history import HISTORY
from game.storage.journey import JOURNEY
from game.storage.last_played import Activity
from game.storage.remembered import REMEMBERED
from game.storage.settings import SETTINGS
from game.storage.store import Store
from tests.support.party import Sums
from tests.support.storage import open_folder, seat_of, told

FORMATS = Path(__file__).parents[1] / "data" / "formats"
SAMPLES = ["settings", "habits", "game-einstein", "game-arena", "cup", "history"]
DOCUMENTS = {"habits": "remembered"}
ROUNDS = int(os.environ.get("ZAHLENSTEIN_FUZZ_ROUNDS", "60"))
RELEASED = {
    "board-1.tmx": "64e6a1515261706b",
    "cup-1.json": "32069faf300b0cf6",
    "game-arena-1.json": "62d1f324baf2caba",
    "game-einstein-1.json": "9cad1ef74ed155f6",
    "habits-1.json": "a009f9ad593c0571",
    "high-scores-1.json": "63891e8a3269bc99",
    "history-1.json": "791ce3baf497d692",
    "journey-extras-1.json": "e52a06360056c87b",
    "journey-guest-1.json": "86988b34f0897352",
    "profile-1.json": "9e2979d62d1336ef",
    "profile-attempts-1.jsonl": "92a904beb017099b",
    "profile-export-1.zahlenstein": "932fc97cdaaf5474",
    "profile-summary-1.json": "2bdf1979318c787d",
    "settings-1.json": "1d9957e6415e4d6f",
}
NONSENSE = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    5,
    8,
    99,
    10**30,
    0.5,
    "",
    "x",
    "einstein",
    "profi",
    "\0",
    [],
    {},
    [[]],
    [0],
]


def load(sample):
    return json.loads((FORMATS / f"{sample}-1.json").read_text("utf-8"))


def holds_all_of(now, then):
    """Later versions may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds_all_of(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds_all_of, now, then))
    return now == then


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_document_of_version_1_opens_whole(sample, tmp_path):
    name = sample.split("-")[0]
    shutil.copy(FORMATS / f"{sample}-1.json", tmp_path / f"{name}.json")
    with closing(open_folder(tmp_path)) as folder:
        content = getattr(Store(folder), DOCUMENTS.get(name, name)).content
    assert not folder.notices
    assert holds_all_of(json.loads(msgspec.json.encode(content)), load(sample)["data"])
    if name == "history":
        assert all(Game(past.record).match.outcome == past.outcome for past in content)


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_sample_never_changes(name):
    # Git may have changed the line ends on checkout.
    content = (FORMATS / name).read_bytes().replace(b"\r\n", b"\n")
    assert hashlib.sha256(content).hexdigest().startswith(RELEASED[name])


def field_names(tree):
    if isinstance(tree, list):
        return set().union(*map(field_names, tree))
    return set(tree).union(*map(field_names, tree.values())) if isinstance(tree, dict) else set()


@pytest.mark.parametrize(
    ("form", "sample"),
    [
        (SETTINGS, "settings"),
        (REMEMBERED, "habits"),
        (GAME, "game-arena"),
        (CUP, "cup"),
        (HISTORY, "history"),
        (JOURNEY, "journey-guest"),
        (HIGH_SCORES, "high-scores"),
    ],
)
def test_a_field_that_the_first_release_would_drop_comes_with_a_migration(form, sample):
    released = set().union(*(field_names(load(name)) for name in (*SAMPLES, "journey-guest", "high-scores")))
    content = msgspec.convert(load(sample)["data"], form.kind)
    version, written = form.versions.oldest_form(msgspec.json.decode(msgspec.json.encode(content)))
    assert version > 1 or field_names(written) <= released


def test_the_samples_of_the_later_formats_open_whole(open_window, data):
    home = data / "profiles" / "0123456789abcdef"
    home.mkdir(parents=True)
    for path, sample in {
        data / "unfinished.json": "unfinished-1.json",
        data / "last-played.json": "last-played-1.json",
        home / "rounds.json": "rounds-1.json",
        home / "profile.json": "profile-2.json",
        home / "attempts.jsonl": "profile-attempts-2.jsonl",
        home / "summary.json": "profile-summary-2.json",
    }.items():
        shutil.copy(FORMATS / sample, path)
    store = open_window()
    (zoe,), latest = store.profiles, store.to_continue()
    imported = open_window(data / "other").profiles.import_file(FORMATS / "profile-export-2.zahlenstein")
    for profile in (zoe, imported):
        assert [(one.question.text, one.right) for one in profile.attempts()][2:] == [
            ("2+3=?", True),
            ("7+?=12", True),
        ]
    assert (
        zoe.choices.tables >= {2, 5} and zoe.progress.questions.keys() == imported.progress.questions.keys()
    )
    assert [Game(past.record).seed for past in store.history.content] == [1]
    assert (latest.activity, latest.seat) == (Activity.JOURNEY, seat_of(zoe))
    rounds, steps = store.player(latest.seat).rounds, load("rounds")["data"]["stops"][latest.stop]["steps"]
    assert rounds.visit(builtin_route().find(latest.stop), 0).game.match.notation() == steps
    assert rounds.resume_blitz().record().clock == 1500
    assert rounds.training(Random(1)).known == [True, False]
    assert not store.folder.notices


def test_the_samples_with_newer_names_open_whole(open_window, data):
    names = ("game", "habits", "history", "high-scores", "settings")
    data.mkdir()
    for name in names:
        shutil.copy(FORMATS / f"{name}-2.json", data / f"{name}.json")
    store = open_window()
    documents = (
        store.game,
        store.remembered,
        store.history.finished,
        store.high_scores.document,
        store.settings,
    )
    for name, document in zip(names, documents, strict=True):
        sample = json.loads((FORMATS / f"{name}-2.json").read_text("utf-8"))
        assert holds_all_of(json.loads(msgspec.json.encode(document.content)), sample["data"])
    assert not store.folder.notices


def test_the_samples_of_the_party_formats_open_whole(open_window, data):
    home = data / "profiles" / "0123456789abcdef"
    home.mkdir(parents=True)
    shutil.copy(FORMATS / "profile-2.json", home / "profile.json")
    for folder, name in ((data, "party"), (data, "cup-round"), (home, "party-records")):
        shutil.copy(FORMATS / f"{name}-1.json", folder / f"{name}.json")
    store = open_window()
    party, (zoe,) = store.parties.party.content, store.profiles
    found = {
        "party": party,
        "cup-round": store.parties.cup_round.content,
        "party-records": store.player(seat_of(zoe)).party_records,
    }
    for name, content in found.items():
        assert holds_all_of(json.loads(msgspec.json.encode(content)), load(name)["data"])
    assert PartyRound(party.current, Sums()).scores[0] > 0
    assert not store.folder.notices


def test_the_samples_of_who_plays_open_whole(open_window, data, monkeypatch):
    home = data / "profiles" / "0123456789abcdef"
    home.mkdir(parents=True)
    shutil.copy(FORMATS / "profile-2.json", home / "profile.json")
    for folder, name in ((data, "players"), (home, "own-game"), (home, "tasks")):
        shutil.copy(FORMATS / f"{name}-1.json", folder / f"{name}.json")
    monkeypatch.setattr("game.storage.takings.today", lambda: load("tasks")["data"]["day"])
    store = open_window()
    who, zoe = store.who, store.who.player
    assert (who.rolls(zoe), who.rolls(Seat("fox")), who.introduced(zoe)) == (False, True, ("arena",))
    assert store.takings.tasks_done(zoe) == ("sums", "board")
    who.set_up_own_game(zoe)
    game, (own, rival) = store.remembered.content.game, store.remembered.content.seats
    assert (game, own.challenge, own.clock, rival.level, rival.adapts) == ("20", "helper", 30, 3, True)
    assert not store.folder.notices


def test_mutated_rounds_are_continued_or_begin_again(open_window, tmp_path):
    rng, stop = Random(1), builtin_route().find(*load("rounds")["data"]["stops"])
    for number in range(ROUNDS):
        (path := tmp_path / str(number)).mkdir()
        for name in ("rounds", "last-played"):
            tree = load(name)
            mutate(tree["data"], rng)
            (path / f"{name}.json").write_text(json.dumps(tree))
        store = open_window(path)
        store.to_continue()
        rounds = store.player(Seat("fox")).rounds
        rounds.resume_blitz()
        assert rounds.training(rng).task and not rounds.visit(stop, 0).is_complete
        store.folder.close()


def test_a_made_board_of_version_1_opens_whole():
    level = read_level(FORMATS / "board-1.tmx")
    numbers = load("game-arena")["data"]["setup"]["board"]["numbers"]
    assert (level.game, [list(row) for row in level.board.numbers]) == ("100", numbers)


def mutate(tree, rng):
    """Walks down at random, so that a long list of steps does not get all the attention."""
    key = rng.choice(list(tree) if isinstance(tree, dict) else range(len(tree)))
    value = tree[key]
    if value and isinstance(value, dict | list) and rng.random() < 0.85:
        mutate(value, rng)
    elif rng.random() < 0.2:
        del tree[key]
    elif isinstance(value, list) and rng.random() < 0.6:
        tree[key] = rng.choice([value[: len(value) // 2], value[::-1], value * 2])
    elif type(value) is int and rng.random() < 0.6:
        tree[key] = value + rng.choice([-3, -1, 1, 3, 1000])
    else:
        tree[key] = rng.choice(NONSENSE)


def visit(driver, name):
    """Draws the screens that show this document."""
    app = driver.app
    places = {"settings": [app.go.settings], "habits": [app.go.setup], "history": [app.go.history]}.get(
        name, []
    )
    if name == "game":
        places.append(lambda: app.go.resume(app.store.game.content))
    if name == "cup":
        places.append(lambda: app.go.mode("cup"))
        if not app.store.cup.content.finished:
            places.append(lambda: play_next(app.services, app.store.cup.content))
    for go in places:
        go()
        driver.step(0.5)
        app.paint()


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_mutated_document_is_refused_or_can_be_drawn(sample, launch, tmp_path):
    rng, name, driver = Random(sample), sample.split("-")[0], launch(size=(640, 360))
    for round_number in range(ROUNDS):
        tree = load(sample)
        mutate(tree["data"], rng)
        path = tmp_path / str(round_number)
        path.mkdir()
        (path / f"{name}.json").write_text(json.dumps(tree))
        with closing(open_folder(path)) as folder:
            content = getattr(Store(folder), DOCUMENTS.get(name, name)).content
        if told(folder) in (["set_aside"], ["newer_version"]):
            continue
        assert set(told(folder)) <= {"broken_field", "unknown_value"}
        store = driver.app.store
        (store.history.finished if name == "history" else getattr(store, DOCUMENTS.get(name, name))).save(
            content
        )
        driver.app.services.apply_settings()
        driver.app.go.title()
        visit(driver, name)
