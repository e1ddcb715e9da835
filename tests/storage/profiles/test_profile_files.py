import errno
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import msgspec
import pytest

from game.i18n import LANGUAGES, Translator
from game.learning import Attempt, Choices, Mastery, Progress, Result
from game.learning.facts import MULTIPLY
from game.learning.report import printable_page, report_of
from game.learning.training import TrainingRound
from game.storage.profiles import ProfileError, Profiles, export_page, export_profile, export_spreadsheet
from tests.support import storage
from tests.support.pupils import flawless, practise
from tests.support.storage import SAMPLES, contents, told
from tools.benchmarks.profiles import made_up_attempts

ROOT = Path(__file__).parents[3]
EXPORT = SAMPLES / "profile-export-1.zahlenstein"
FILES = {
    "profile.json": "profile-1.json",
    "attempts.jsonl": "profile-attempts-1.jsonl",
    "summary.json": "profile-summary-1.json",
}
ID = "0123456789abcdef"
ATTEMPT = Attempt(1_750_000_000, Result(3, MULTIPLY, 4), 12, seconds=2.5)


@pytest.fixture
def open_folder(tmp_path):
    opened = []

    def open_one(name="data"):
        opened.append(storage.open_folder(tmp_path / name))
        return opened[-1]

    yield open_one
    for one in opened:
        one.close()


@pytest.fixture
def folder(open_folder):
    return open_folder()


def lay_samples(folder):
    home = folder.path / "profiles" / ID
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir(parents=True)
    for name, sample in FILES.items():
        # Git may have changed the line ends on checkout.
        (home / name).write_bytes((SAMPLES / sample).read_bytes().replace(b"\r\n", b"\n"))
    return home


def added_up(attempts):
    progress = Progress()
    for attempt in attempts:
        progress.record(attempt)
    return progress


def refusal(work, *arguments):
    with pytest.raises(ProfileError) as caught:
        work(*arguments)
    assert all(Translator(language)(caught.value.key, **caught.value.values) for language in LANGUAGES)
    return caught.value.reason


def test_the_samples_of_version_1_open(folder, open_folder):
    lay_samples(folder)
    for profile in (Profiles(folder).get(ID), Profiles(open_folder("other")).import_file(EXPORT)):
        assert (profile.name, profile.animal, profile.choices.tables) == ("Zoë", "fox", {2, 5, 10})
        assert profile.extra("journey") == {"stars": {"meadow-1": 3}, "hats": ["crown"]}
        assert [attempt.given for attempt in profile.attempts()] == [65, 56, 5]
        assert profile.progress.mastery(Result(7, MULTIPLY, 8)) is Mastery.WEAK
    assert not folder.notices


def test_a_released_childs_ticks_still_decide_what_is_asked(folder):
    lay_samples(folder)
    profile = Profiles(folder).get(ID)
    _, attempts = practise(flawless, 40, profile.choices, profile.year, progress=profile.progress)
    for question in (attempt.question for attempt in attempts):
        assert question.operation is MULTIPLY and {2, 5, 10} & {question.left, question.right}


def test_a_trained_learner_is_rebuilt_from_the_log_alone(folder):
    learner, attempts = practise("year 2, no times", 70)
    profile = Profiles(folder).create("fox")
    for attempt in attempts:
        profile.record(attempt)
    assert not (profile.path / "summary.json").exists()
    assert Profiles(folder).get(profile.id).progress == learner.progress


def test_create_change_and_delete(folder):
    profile = Profiles(folder).create("cat", " Maxi\nmiliane-Sophie\ud800")
    assert (profile.name, profile.seat.name) == ("Maximiliane-Sophie", "Maximili. S.")
    profile.rename("Max")
    profile.set_choices(Choices(tables=frozenset({7})))
    profile.set_extra("journey", {"hats": ("cap",)})
    profile.record(ATTEMPT)
    profiles = Profiles(folder)
    again = profiles.get(profile.id)
    assert (again.card, again.progress) == (profile.card, profile.progress)
    profiles.delete(again)
    assert not profiles and not contents(folder.path)


def test_a_full_folder_takes_no_more(folder, monkeypatch):
    monkeypatch.setattr("game.storage.profiles.profiles.MAX_PROFILES", 3)
    profiles = Profiles(folder)
    for _ in range(3):
        profiles.create("fox")
    assert refusal(profiles.create, "fox") == refusal(profiles.import_file, EXPORT) == "too_many"


def test_the_summary_gives_what_the_whole_log_does(folder):
    profile, attempts = Profiles(folder).create("fox"), list(made_up_attempts(260, Random(1)))
    for some in (attempts[:250], attempts[250:]):
        for attempt in some:
            profile.record(attempt)
        profile = Profiles(folder).get(profile.id)
        assert profile.progress == added_up(profile.attempts())
        assert (profile.path / "summary.json").exists()
    assert list(profile.attempts()) == attempts


def test_importing_merges_and_doubles_nothing(folder, open_folder, tmp_path):
    here, there = Profiles(folder), Profiles(open_folder("school"))
    home, school = here.import_file(EXPORT), there.import_file(EXPORT)
    home.record(msgspec.structs.replace(ATTEMPT, time=ATTEMPT.time + 9))
    home.set_extra("journey", {"stars": {"a": 1, "b": 3}, "hats": ["cap"]})
    school.record(ATTEMPT)
    school.record(ATTEMPT)
    school.set_extra("journey", {"stars": {"a": 2, "b": 1, "c": 1}, "hats": ["crown"]})
    exported = export_profile(school, tmp_path)
    for _ in range(2):
        assert here.import_file(exported) is home
        times = [attempt.time for attempt in Profiles(folder).get(ID).attempts()]
        assert len(times) == 6 and times == sorted(times)
        assert home.progress == added_up(home.attempts())
        assert home.extra("journey") == {"stars": {"a": 2, "b": 3, "c": 1}, "hats": ["cap", "crown"]}


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b"zahlenstein-profile", b"something", "not_a_profile"),
        (b'"version":1', b'"version":3', "newer_version"),
        (ID.encode(), b"../../x", "damaged"),
        (b'"attempts":3', b'"attempts":4', "damaged"),
        (b'[2,"+",3]', b'[2,"/",0]', "damaged"),
        (b'"fox"', b'"yeti"', "damaged"),
    ],
)
def test_bad_files_are_refused(folder, tmp_path, old, new, reason):
    (file := tmp_path / "bad").write_bytes(EXPORT.read_bytes().replace(old, new))
    assert refusal(Profiles(folder).import_file, file) == reason
    assert not contents(folder.path)


def test_missing_and_huge_files_are_refused(folder, tmp_path):
    assert refusal(Profiles(folder).import_file, tmp_path / "huge") == "unreadable"
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(20_000_001)
    assert refusal(Profiles(folder).import_file, tmp_path / "huge") == "too_large"


@pytest.mark.parametrize("name", ["=1+1", "<b>", "../x", "Zoë", "CON", "", "..\\:*?"])
def test_exports_stay_in_their_folder_and_overwrite_nothing(folder, tmp_path, name):
    profile, out, t = Profiles(folder).create("fox", name), tmp_path / "out", Translator("de")
    files = {export_profile(profile, out), export_profile(profile, out)}
    files |= {export_page(profile, out, t), export_spreadsheet(profile, out, t)}
    assert len(files) == 4 and files == set(out.iterdir())
    assert all(file.stem.replace("-", "").isalnum() for file in files)
    assert Profiles(folder).import_file(next(out.glob("*.zahlenstein"))).name == name
    assert refusal(export_profile, profile, files.pop()) == "unwritable"


def test_a_write_cut_off_at_any_byte_loses_only_that_attempt(folder):
    log = lay_samples(folder) / "attempts.jsonl"
    whole = log.read_bytes()
    (log.parent / "summary.json").unlink()
    for size in range(1, len(whole)):
        log.write_bytes(whole[:size])
        log.with_suffix(".bak").unlink(missing_ok=True)
        Profiles(folder).get(ID).record(ATTEMPT)
        assert len(list(Profiles(folder).get(ID).attempts())) == max(1, whole[: size + 1].count(b"\n"))
    assert not folder.notices


RECORDER = f"""
import itertools, pathlib, sys
from game.learning import Attempt, Result
from game.platform.desktop.files import DesktopFiles
from game.storage.folder import DataFolder
from game.storage.profiles import Profiles
from game.rules.arena import Operation
profile = Profiles(DataFolder(pathlib.Path(sys.argv[1]), DesktopFiles())).get("{ID}")
for number in itertools.count(sum(1 for _ in profile.attempts()) + 1):
    profile.record(Attempt(1750000000, Result(1, Operation.ADD, 1), 2))
    profile.set_extra("count", number)
    print(number, flush=True)
"""


def test_a_kill_loses_nothing_that_was_recorded(open_folder):
    folder, rng = open_folder(), Random(1)
    lay_samples(folder)
    for _ in range(int(os.environ.get("ZAHLENSTEIN_KILLS", "3"))):
        folder.close()
        command = [sys.executable, "-c", RECORDER, str(folder.path)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as child:
            first = child.stdout.readline()
            time.sleep(rng.uniform(0, 0.03))
            child.kill()
            done = int((first + child.stdout.read()).split()[-1])
        folder = open_folder()
        profile = Profiles(folder).get(ID)
        assert len(list(profile.attempts())) - done in (0, 1) and profile.extra("count") - done in (0, 1)
        assert profile.progress == added_up(profile.attempts()) and not folder.notices


def test_damaged_files_are_set_aside_and_the_rest_is_kept(folder):
    home = lay_samples(folder)
    damaged = (home / "attempts.jsonl").read_bytes().replace(b",65,", b",\0\0,")
    (home / "attempts.jsonl").write_bytes(damaged)
    (home / "profile.json").write_bytes(b"{")
    profiles = Profiles(folder)
    profiles.get(ID).record(ATTEMPT)
    assert [attempt.given for attempt in Profiles(folder).get(ID).attempts()] == [56, 5, 12]
    assert (home / "attempts.jsonl.damaged-1").read_bytes() == damaged
    assert told(folder) == ["set_aside", "answers_missing"]
    assert profiles.get(ID).name == "?" and profiles.import_file(EXPORT).name == "Zoë"


@pytest.mark.parametrize("name", ["profile.json", "attempts.jsonl"])
def test_newer_versions_are_left_untouched(folder, name):
    file = lay_samples(folder) / name
    file.write_bytes(file.read_bytes().replace(b"1", b"3", 1))
    before, profiles = file.read_bytes(), Profiles(folder)
    if name == "profile.json":
        assert not profiles and refusal(profiles.import_file, EXPORT) == "newer_version"
    else:
        assert refusal(profiles.import_file, EXPORT) == "newer_version"
        profiles.get(ID).record(ATTEMPT)
    assert file.read_bytes() == before and told(folder) == ["newer_version"]


def test_a_second_copy_works_in_memory_and_refuses_what_must_be_done_at_once(folder, open_folder, tmp_path):
    lay_samples(folder)
    before, profiles = contents(folder.path), Profiles(open_folder())
    profile, new = profiles.get(ID), profiles.create("pig", "Ida")
    for one in (profile, new):
        one.record(ATTEMPT)
        assert refusal(one.rename, "Ada") == "second_copy"
    assert len(list(profile.attempts())) == 4
    exported = export_profile(profile, tmp_path)
    assert refusal(profiles.delete, profile) == refusal(profiles.import_file, exported) == "second_copy"
    assert [one.name for one in profiles] == ["Ida", "Zoë"]
    assert len(list(Profiles(open_folder("other")).import_file(exported).attempts())) == 4
    assert contents(folder.path) == before


def test_an_unusable_folder_works_in_memory(open_folder, tmp_path):
    (tmp_path / "file").touch()
    folder = open_folder("file/data")
    profile = Profiles(folder).create("fox")
    profile.record(ATTEMPT)
    assert list(profile.attempts()) == [ATTEMPT] and told(folder) == ["unwritable"]


def test_attempts_wait_while_the_disk_is_full(folder, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "full")

    profile = Profiles(folder).create("fox")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        profile.record(ATTEMPT)
    profile.record(ATTEMPT)
    assert list(Profiles(folder).get(profile.id).attempts()) == [ATTEMPT] * 2
    assert told(folder) == ["disk_full"]


def mutated(data, rng):
    pieces = (
        b"",
        b"\n",
        b"-1",
        b"0",
        b"9" * 30,
        b"1e999",
        b"null",
        b"[" * 5000,
        b"\\ud800",
        rng.randbytes(2),
    )
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(len(data) + 1)
        data = data[:at] + rng.choice(pieces) + data[at + rng.choice((0, 1, 1, 8, 400)) :]
    return data


def use(profile):
    profile.record(ATTEMPT)
    assert list(profile.attempts())[-1] == ATTEMPT
    assert TrainingRound(profile.learner, Random(1)).next_task()


@pytest.mark.parametrize("name", FILES)
def test_fuzzed_files_never_crash(folder, name):
    rng = Random(name)
    for _ in range(40):
        file = lay_samples(folder) / name
        file.write_bytes(mutated(file.read_bytes(), rng))
        for profile in Profiles(folder):
            use(profile)


def test_fuzzed_exports_are_taken_or_refused(folder, tmp_path):
    rng, file, profiles = Random(1), tmp_path / "fuzzed", Profiles(folder)
    for _ in range(250):
        file.write_bytes(mutated(EXPORT.read_bytes(), rng))
        try:
            profile = profiles.import_file(file)
        except ProfileError:
            continue
        use(profile)
        printable_page(profile.name, report_of(profile.learner), Translator("en")).encode()
        profiles.delete(profile)
