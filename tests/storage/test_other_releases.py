"""What a newer release wrote is kept, and the first release is kept from what it would spoil."""

import json
from datetime import datetime

import msgspec
import pytest
from msgspec.structs import replace

from game.i18n import Translator
from game.learning import Attempt, Choices, Result
from game.learning.facts import ADD
from game.learning.questions import Gap
from game.level_files import LevelError
from game.play.seats import Seat
from game.rules.arena import Operation
from game.storage.boards import BoardFolder
from game.storage.document import Document
from game.storage.formats.format import Format
from game.storage.formats.trees import tree_of
from game.storage.formats.versions import Migration, Versions
from game.storage.games import CUP, GAME
from game.storage.high_scores import HIGH_SCORES, Score
from game.storage.history import HISTORY
from game.storage.profiles import ProfileError, export_page, export_profile, export_spreadsheet, lines
from game.storage.remembered import REMEMBERED
from tests.support.storage import SAMPLES, answers, autosave, begin_game, child_with, play_on, told

GAP = Attempt(1_750_000_100, Gap(7, ADD, 5), 5)
NEWER_LINES = [
    b'[1750000050,[3,"*",4],12,1,0,2.5,"training",false,"pad",4]\n',
    b'[1750000051,[3,"*",4],12,1,0,2.5,"fairground",false]\n',
    b'[1750000052,["compare",3,4],"<",1,0,2.5,"training",false]\n',
    b'[1750000053,[7,"+",5,"right"],5,1,0,2.5,"training",false]\n',
    b'[1750000054,["story","%s"],5,1,0,2.5,"training",false]\n' % (b"long " * 2000),
]


def sample(name):
    return json.loads((SAMPLES / f"{name}-1.json").read_text("utf-8"))


def marked(tree):
    """With an unknown field in every object that has fields rather than keys."""
    if isinstance(tree, list):
        return [marked(part) for part in tree]
    if not isinstance(tree, dict):
        return tree
    free = ("keys", "buttons", "ratings", "stars", "misses", "extras")
    return {key: part if key in free else marked(part) for key, part in tree.items()} | {"later": [{"a": 1}]}


def put(path, tree):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(tree))


def stored(path):
    return json.loads(path.read_bytes())


def version(path):
    return json.loads(path.read_bytes().partition(b"\n")[0])["version"]


def change_seat(store):
    first, *others = store.remembered.content.seats
    store.remembered.save(replace(store.remembered.content, seats=(replace(first, hat="party"), *others)))


def add_star(store):
    journey = store.player(Seat("fox")).journey
    journey.save(replace(journey.content, stars={"ice-tens": 1}))


CHANGES = {
    "settings": ("settings", lambda store: store.settings.save(replace(store.settings.content, music=0))),
    "habits": ("habits", change_seat),
    "game": ("game-arena", lambda store: play_on(autosave(store).resume(store.game.content))),
    "cup": ("cup", lambda store: play_on(autosave(store).cup_games(store.cup.content)[1][0])),
    "history": ("history", lambda store: begin_game(store, 77, moves=200)),
    "journey": ("journey-guest", add_star),
    "high-scores": (
        "high-scores",
        lambda store: store.high_scores.add(Score("20", Seat("pig"), 500, datetime(2026, 4, 1))),
    ),
}


@pytest.mark.parametrize("name", CHANGES)
def test_unknown_fields_at_any_depth_outlast_a_save(name, open_window, data):
    source, change = CHANGES[name]
    put(path := data / f"{name}.json", marked(sample(source)))
    before, store = path.read_text(), open_window()
    change(store)
    assert stored(path)["data"] != json.loads(before)["data"] and not store.folder.notices
    assert path.read_text("utf-8").count('"later"') == before.count('"later"')


def test_a_games_unknown_fields_go_where_it_goes_and_to_no_other_game(open_window, data):
    put(data / "game.json", {"version": 1, "data": (newer := marked(sample("game-einstein")["data"]))})
    store = open_window()
    left = store.game.content
    begin_game(store, 77)
    assert "later" not in (data / "game.json").read_text("utf-8")
    assert stored(data / "unfinished.json")["data"][0]["record"] == newer
    game = autosave(store).resume(left)
    assert stored(data / "game.json")["data"] == newer
    play_on(game, 200)
    assert stored(data / "history.json")["data"][0]["record"]["setup"] == newer["setup"]


@pytest.mark.parametrize(("name", "known"), [("history", '"einstein"'), ("high-scores", '"dezi"')])
def test_an_entry_of_an_unknown_game_is_kept_without_a_word(name, known, open_window, data):
    tree = json.loads(json.dumps(sample(name)).replace(known, '"rush"'))
    put(path := data / f"{name}.json", tree)
    store = open_window()
    CHANGES[name][1](store)
    unknown = [entry for entry in tree["data"] if "rush" in json.dumps(entry)]
    assert unknown and all(entry in stored(path)["data"] for entry in unknown) and not store.folder.notices


def test_a_deleted_childs_name_leaves_an_unknown_games_entry_too(store, data):
    mia = child_with(store)
    entry = {
        "record": {
            "setup": {"game": "rush", "seats": [{"character": "cat", "name": "Mia", "profile": mia.id}]}
        }
    }
    put(data / "history.json", {"version": 1, "data": [entry]})
    store.profiles.delete(mia)
    assert "rush" in (text := (data / "history.json").read_text()) and "Mia" not in text


def test_an_unknown_game_under_way_is_left_untouched(open_window, data):
    put(data / "game.json", tree := json.loads(json.dumps(sample("game-arena")).replace('"100"', '"rush"')))
    store = open_window()
    begin_game(store, 1)
    assert (stored(data / "game.json"), told(store.folder)) == (tree, ["newer_version"])
    assert store.folder.trouble.file == "game.json"


def test_an_unknown_value_stays_until_the_player_chooses_another(open_window, data):
    put(path := data / "settings.json", {"version": 1, "data": {"language": "fr"}})
    settings = open_window().settings
    for change, language in [({"music": 1}, "fr"), ({"language": "de"}, "de"), ({"language": None}, None)]:
        settings.save(replace(settings.content, **change))
        assert stored(path)["data"]["language"] == language


def test_a_newer_card_outlasts_saving_export_and_import(store, restart, open_window, tmp_path):
    mia = child_with(store)
    there = open_window(tmp_path / "knows her").profiles.import_file(export_profile(mia, tmp_path))
    assert stored(mia.document.path)["version"] == 1
    choices = {"operations": [], "ranges": [], "tables": [7, 13], "strands": ["halving"]}
    put(
        mia.document.path,
        {"version": 2, "data": {"animal": "cat", "name": "Mia", "choices": choices, "year": 3}},
    )
    store = restart(store)
    mia = store.profiles.get(mia.id)
    assert mia.choices.tables == {7}
    mia.set_choices(Choices(tables=frozenset({2})))
    exported = export_profile(mia, tmp_path)
    new = open_window(tmp_path / "new").profiles.import_file(exported)
    there.absorb(new.document.reading.stored, [])
    for profile in (mia, new, there):
        saved = stored(profile.document.path)
        assert (saved["version"], saved["data"]["year"], set(saved["data"]["choices"]["tables"])) == (
            2,
            3,
            {2, 13},
        )
        assert saved["data"]["choices"]["strands"] == ["halving"]
    assert version(exported) == 2 and not store.folder.notices


def test_newer_lines_outlast_recording_repair_export_and_merge(store, restart, open_window, tmp_path):
    mia = child_with(store, answers(1))
    school = open_window(tmp_path / "school")
    school.profiles.import_file(export_profile(mia, tmp_path))
    log = mia.path / "attempts.jsonl"
    log.write_bytes(b"".join([b'{"version":2,"class":"2b"}\r\n', *mia.lines(), *NEWER_LINES]))
    store = restart(store)
    mia = store.profiles.get(mia.id)
    mia.record(*answers(1, 60))
    assert [attempt.time % 100 for attempt in mia.attempts()] == [0, 50, 60] and not store.folder.notices
    assert log.read_bytes().startswith(b'{"version":2,"class":"2b"}\n')
    exported = export_profile(mia, tmp_path)
    for window in (school, school, open_window(tmp_path / "new")):
        there = window.profiles.import_file(exported)
        assert there.lines() == mia.lines() and there.lines()[1:-1] == NEWER_LINES
        assert version(there.path / "attempts.jsonl") == 2 and not window.folder.notices
    export_spreadsheet(mia, tmp_path, Translator("en"))
    assert [(notice.reason, notice.count) for notice in store.folder.notices] == [("answers_left_out", 4)]


def test_unknown_fields_of_an_exports_first_line_come_out_again(store, tmp_path):
    text = (SAMPLES / "profile-export-1.zahlenstein").read_text("utf-8")
    (tmp_path / "in").write_text(text.replace('"attempts"', '"group":"2b","attempts"'), "utf-8")
    exported = export_profile(store.profiles.import_file(tmp_path / "in"), tmp_path)
    assert '"group":"2b"' in exported.read_text("utf-8").partition('"card"')[2].rpartition("}}")[2]


def test_files_stay_version_1_until_the_first_line_that_it_would_misread(store, tmp_path):
    mia = child_with(store, answers(1))
    log, first = mia.path / "attempts.jsonl", b'[1750000000,[3,"*",4],12,1,0,2.5,"training",false]\n'
    assert log.read_bytes() == b'{"version":1}\n' + first
    assert version(export_profile(mia, tmp_path)) == 1
    mia.record(GAP)
    gap = b'[1750000100,["gap",7,"+",5,"right"],5,1,0,0.0,"arena",false]\n'
    assert log.read_bytes() == b'{"version":2}\n' + first + gap == log.with_suffix(".bak").read_bytes()
    assert version(export_profile(mia, tmp_path)) == 2


def test_a_trailing_field_raises_the_version_only_when_it_is_used(monkeypatch):
    class Later(Attempt, frozen=True):
        grip: str = ""

    fields = msgspec.structs.astuple(*answers(1))
    monkeypatch.setattr(lines, "_DEFAULTS", [*lines._DEFAULTS, ""])
    plain, on_a_pad = lines.encode(Later(*fields)), lines.encode(Later(*fields, "pad"))
    assert (lines.version_of(plain), lines.version_of(on_a_pad)) == (1, 2)
    assert [lines.decode(plain)] == [lines.decode(on_a_pad)] == answers(1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_child_whose_log_is_from_a_newer_version_is_not_exported_empty(encoding, store, restart, tmp_path):
    mia = child_with(store)
    (mia.path / "attempts.jsonl").write_text('{"version":3}\nanything\n', encoding)
    mia, out, say = restart(store).profiles.get(mia.id), tmp_path / "out", Translator("en")
    for export, more in [(export_profile, ()), (export_spreadsheet, (say,)), (export_page, (say,))]:
        with pytest.raises(ProfileError, match="newer_version"):
            export(mia, out, *more)
    assert not out.exists()


def test_a_summary_by_a_release_that_reads_more_or_less_is_not_trusted(store, restart, monkeypatch):
    mia = child_with(store, [*answers(200), GAP])
    with monkeypatch.context() as older:
        older.setattr("game.storage.profiles.summary.KINDS", ())
        older.setattr("game.storage.profiles.summary.decode", lambda line: None)
        store = restart(store)
        assert not store.profiles.get(mia.id).progress.days
    assert restart(store).profiles.get(mia.id).progress == mia.progress


def test_a_board_from_a_newer_version_is_listed_with_the_cause(store, data):
    text = (SAMPLES / "board-1.tmx").read_text("utf-8")
    (data / "boards").mkdir()
    newer = text.replace("<properties>", '<properties><property name="format" value="2"/>', 1)
    (data / "boards" / "new.tmx").write_text(newer, "utf-8")
    (file,) = BoardFolder(store.folder).files()
    assert isinstance(file.content, LevelError) and "newer version" in str(file.content)


def test_migrations_lead_up_from_every_version_and_down_as_far_as_the_data_fits(store, data):
    versions = Versions(
        Migration(up=lambda points: [points]),
        Migration(lambda points: {"points": points}, lambda new: new["points"] if len(new) == 1 else None),
    )
    for number, old in [(1, 5), (2, [5]), (3, {"points": [5]})]:
        put(data / "scores.json", {"version": number, "data": old})
        scores = Document(store.folder, "scores.json", Format(dict[str, list[int]], {}, versions))
        assert scores.content == {"points": [5]}
    scores.save({"points": [6]})
    assert stored(data / "scores.json") == {"version": 2, "data": [6]}
    scores.save({"points": [6], "times": [1]})
    assert stored(data / "scores.json")["version"] == 3


def test_a_result_beyond_1000_is_not_left_to_version_1(store):
    mia = child_with(store, [Attempt(1_750_000_000, Result(900, Operation.ADD, 500), 1400)])
    assert (mia.path / "attempts.jsonl").read_bytes().startswith(b'{"version":2}')


@pytest.mark.parametrize(
    ("form", "name", "field", "newer"),
    [
        (GAME, "game-arena", "game", "6"),
        (GAME, "game-einstein", "hat", "crown"),
        (CUP, "cup", "rounds", ["10", "6"]),
        (CUP, "cup", "hat", "crown"),
        (HISTORY, "history", "game", "6"),
        (REMEMBERED, "habits", "game", "6"),
        (REMEMBERED, "habits", "character", "badger"),
        (HIGH_SCORES, "high-scores", "arena", "6"),
        (HIGH_SCORES, "high-scores", "hat", "crown"),
    ],
)
def test_a_name_that_the_first_release_would_take_for_damage_raises_the_version(form, name, field, newer):
    def changed(tree):
        if isinstance(tree, dict):
            return {key: newer if key == field else changed(part) for key, part in tree.items()}
        return list(map(changed, tree)) if isinstance(tree, list) else tree

    tree = tree_of(msgspec.convert(sample(name)["data"], form.kind))
    assert [json.loads(form.text(one))["version"] for one in (tree, changed(tree))] == [1, 2]
