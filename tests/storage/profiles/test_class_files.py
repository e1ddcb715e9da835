"""One file moves a class, and a deleted child can come back."""

import gzip
import time
from collections import Counter
from contextlib import suppress
from datetime import date
from random import Random

import pytest
from msgspec.structs import replace

from game.classes.assignment import Assignment
from game.fairground.prizes import PRIZES
from game.fairground.tasks import Errand
from game.i18n import Translator
from game.learning import Choices
from game.play.party import PersonalRecords
from game.play.seats import ANIMALS, computer
from game.play.stepwise import finish
from game.storage.profiles import ProfileError, export_page, export_profile
from game.storage.profiles.belongings import packed_belongings
from game.storage.profiles.exporting import erasing, exporting_class
from game.storage.profiles.importing import Imported, importing
from game.storage.profiles.lines import encode
from game.storage.profiles.namesakes import doubles, keep_apart, merging, merging_all
from tests.support.storage import SAMPLES, answers, begin_game, child_with, contents

LONG = "Wilhelmine-Marie Wüstenhagener"
DAY = 86_400


def exported(store, path):
    return finish(exporting_class(store.profiles, list(store.profiles), path))


def imported(store, *paths):
    return [finish(importing(store.profiles, path, Imported())) for path in paths][-1]


def everything(store):
    def of(child):
        player = store.player(child.seat)
        chosen = child.name, child.group, child.animal, child.year, child.choices, child.assignment.newest
        earned = player.journey.content, player.fairground.content, packed_belongings(child)
        return chosen, earned, Counter(child.lines())

    return {child.id: of(child) for child in store.profiles}


def do_something(store, child, rng, tally):
    """`tally` notes what must be there in the end."""
    player, number = store.player(child.seat), rng.randint(1, 3)
    match rng.randrange(12):
        case 0 | 1:
            (attempt,) = answers(1, len(tally["answers"]))
            # The same answer twice within a second is two answers.
            for _ in range(number):
                child.record(attempt)
                tally["answers"].append((child.id, attempt))
        case 2:
            stop = rng.choice("abc")
            player.journey.save(replace(player.journey.content, stars={stop: number}, at=stop))
            tally["stars"][child.id, stop] = max(number, tally["stars"][child.id, stop])
        case 3:
            store.takings.finish(child.seat, errand := rng.choice(list(Errand)), 30, trophy=errand.value)
            tally["errands"].add((child.id, errand))
        case 4:
            player.fairground.change(lambda grounds: grounds.with_bought(PRIZES[number]).with_wish(PRIZES[9]))
        case 5:
            child.rename(rng.choice([LONG, "Ada", "Ben"]), rng.choice(ANIMALS))
        case 6:
            child.set_group(rng.choice(["2a", "2b", ""]))
        case 7:
            child.set_year(number)
            child.set_choices(Choices(tables=frozenset({number})))
        case 8:
            tally["stamp"] += 10
            child.assignment.give(Assignment(tally["stamp"], 0, date(2099, 1, 1), (number,)))
            tally["assigned"][child.id] = (number,)
        case 9:
            store.who.set_up_own_game(child.seat)
            store.remember(game=rng.choice(["6", "20"]), seats=(child.seat, computer(number)))
        case 10:
            store.who.introduce(child.seat, (rng.choice(["arena", "einstein"]),))
        case 11:
            player.save_party_records(PersonalRecords(bests={rng.choice(["rush", "race"]): number}))


@pytest.mark.parametrize("seed", [0, 1, 19])
def test_files_merge_in_any_order_and_any_number_of_times(seed, open_window, tmp_path):
    rng, laptops = Random(seed), [open_window(tmp_path / name) for name in "abc"]
    for name in ("Mia", "Mia"):
        laptops[0].profiles.create("cat", name, "2b")
    files = [exported(laptops[0], tmp_path / "0")]
    tally = {"answers": [], "stars": Counter(), "errands": set(), "stamp": 0, "assigned": {}}
    tickets = Counter()
    for laptop in rng.sample(laptops * 2, 6):
        imported(laptop, rng.choice(files))
        for child in rng.choices(list(laptop.profiles), k=8):
            before = sum(laptop.takings.grounds(child.seat).earned.values())
            do_something(laptop, child, rng, tally)
            tickets[child.id] += sum(laptop.takings.grounds(child.seat).earned.values()) - before
        files.append(exported(laptop, tmp_path / str(len(files))))

    laptops.append(fresh := open_window(tmp_path / "fresh"))
    for laptop in laptops:
        imported(laptop, *rng.sample(files + rng.choices(files, k=2), len(files) + 2))
    assert all(everything(laptop) == everything(fresh) for laptop in laptops)
    children = list(fresh.profiles)
    assert Counter((one.id, given) for one in children for given in one.attempts()) == Counter(
        tally["answers"]
    )
    for child in children:
        grounds, stars = fresh.takings.grounds(child.seat), fresh.player(child.seat).journey.content.stars
        assert sum(grounds.earned.values()) == tickets[child.id]
        assert stars == {stop: count for (owner, stop), count in tally["stars"].items() if owner == child.id}
        errands = {errand for owner, errand in tally["errands"] if owner == child.id}
        assert set(fresh.takings.tasks_done(child.seat)) == errands <= grounds.trophies
        assert getattr(child.assignment.newest, "tables", None) == tally["assigned"].get(child.id)
    assert not doubles(children) and not fresh.folder.notices


def test_namesakes_from_two_computers_are_offered_and_stay_merged(open_window, tmp_path):
    here, there, third = (open_window(tmp_path / name) for name in "abc")
    for start, store in enumerate((here, there)):
        for name, group in (("Mia", "2b"), ("Ben", "2b"), ("Ada", f"{start}a")):
            child = store.profiles.create("fox", name.upper() if start else name, group)
            child.record(*answers(1, start))
            store.takings.earn(child.seat, 5)
    old = exported(there, tmp_path / "old")
    imported(here, old)
    bens, mias = doubles(here.profiles)
    begin_game(here, 1, seat=mias[0].seat)
    keep_apart(*bens)
    mia = finish(merging(here.profiles, list(mias)))
    assert here.game.content.setup.seats[0].profile == mia.id
    for child in there.profiles:
        child.record(*answers(1, 9))
    files = [old, exported(here, tmp_path / "merged"), exported(there, tmp_path / "later")]
    for store, order in ((here, files), (there, files), (third, files[::-1])):
        imported(store, *order)
        (mia,) = (child for child in store.profiles if child.name.lower() == "mia")
        assert (len(store.profiles), len(mia.lines()), store.takings.grounds(mia.seat).tickets) == (5, 3, 10)
        assert not doubles(store.profiles)


def test_merging_all_leaves_a_name_that_two_classmates_share_to_an_adult(store, open_window, tmp_path):
    there = open_window(tmp_path / "there")
    for one in (store, there):
        for name in ("Mia", "Mia", "Ben"):
            child_with(one, name=name)
    imported(store, exported(there, tmp_path / "class"))
    assert finish(merging_all(store.profiles)) == 1
    assert [one.name for one, _ in doubles(store.profiles)] == ["Mia"] * 4


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda packed: packed[:-5], "damaged"),
        (lambda packed: packed[:-8] + bytes(4) + packed[-4:], "damaged"),
        (lambda packed: gzip.compress(gzip.decompress(packed)[:-30]), "damaged"),
        (
            lambda packed: gzip.compress(gzip.decompress(packed).replace(b':1,"ch', b':9,"ch')),
            "newer_version",
        ),
        (lambda packed: gzip.compress(b"Ada\nBen"), "not_a_profile"),
    ],
)
def test_a_spoilt_file_changes_nothing(spoil, reason, store, open_window, tmp_path):
    there = open_window(tmp_path / "there")
    for name in ("Ada", "Ben"):
        child_with(there, answers(3), name)
    file = exported(there, tmp_path / "class")
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(ProfileError, match=reason):
        imported(store, file)
    assert not store.profiles and not contents(store.folder.path)


def test_a_file_past_the_limits_changes_nothing(store, monkeypatch):
    for limit, reason in (
        ("class_file.MAX_UNPACKED_MEGABYTES", "unpacks_too_large"),
        ("class_file.MAX_PACKED_MEGABYTES", "class_too_large"),
        ("profiles.MAX_PROFILES", "too_many"),
    ):
        with monkeypatch.context() as patch, pytest.raises(ProfileError, match=reason):
            patch.setattr(f"game.storage.profiles.{limit}", 0)
            imported(store, SAMPLES / "class-1.zahlenstein")
    assert not contents(store.folder.path)


def test_an_import_that_the_disk_stops_is_completed_by_the_next(open_window, restart, tmp_path):
    whole = open_window(tmp_path / "whole")
    imported(whole, SAMPLES / "class-1.zahlenstein")
    for failing in range(3, len(whole.folder.files.changes), 3):
        store = open_window(tmp_path / str(failing))
        store.folder.files.fails = lambda number, verb, path, failing=failing: number >= failing
        with suppress(ProfileError):
            imported(store, SAMPLES / "class-1.zahlenstein")
        imported(store := restart(store), SAMPLES / "class-1.zahlenstein")
        assert everything(store) == everything(whole)


def test_a_summary_travels_but_counts_only_for_the_same_answers(store, open_window, restart, tmp_path):
    mia, other = child_with(store), open_window(tmp_path / "other")
    imported(other, exported(store, tmp_path / "before"))
    other.profiles.get(mia.id).record(*answers(1))
    mia.absorb(mia.document.reading.stored, list(map(encode, answers(200, 10))))
    finish(mia.adding_up())
    file, fresh = exported(store, tmp_path / "class"), open_window(tmp_path / "fresh")
    for there, count in ((fresh, 200), (other, 201)):
        (child,) = finish(importing(there.profiles, file, Imported(), add_up=False)).children
        assert (child.path / "summary.json").exists() == (there is fresh)
        assert restart(there).profiles.get(mia.id).progress.turn == count


def test_the_sample_opens_whole(store):
    assert imported(store, SAMPLES / "class-1.zahlenstein").new == 2
    ben, wilhelmine = store.profiles
    assert (wilhelmine.name, wilhelmine.group, len(wilhelmine.lines())) == (LONG, "2b", 3)
    assert (ben.assignment.newest.tables, store.who.game_of(ben.seat)) == ((7,), "6")
    assert store.takings.grounds(ben.seat).trophies == {"arena-6"} and not store.folder.notices


def test_a_deleted_child_comes_back_whole_within_30_days(store, restart, monkeypatch, tmp_path):
    mia, ben = child_with(store, answers(2)), child_with(store, name="Ben")
    begin_game(store, 1, seat=mia.seat)
    before, file, now = everything(store), exported(store, tmp_path / "class"), time.time()
    for child in (mia, ben):
        store.profiles.put_in_bin(child)
    assert imported(store, file).in_bin == 2 and not store.profiles
    assert store.game.content.setup.seats[0].name == ""

    monkeypatch.setattr(time, "time", lambda: now + 29.5 * DAY)
    store = restart(store)
    (binned,) = (child for child in store.profiles.bin if child.name == "Mia")
    assert store.profiles.bin.days_left(binned) == 1
    store.profiles.restore(binned)
    assert everything(store) == {mia.id: before[mia.id]}
    assert store.game.content.setup.seats[0] == mia.seat

    monkeypatch.setattr(time, "time", lambda: now + 30.5 * DAY)
    store = restart(store)
    assert len(store.profiles) == 1
    assert not any(b"Ben" in content for content in contents(store.folder.path).values())


@pytest.mark.parametrize("from_the_bin", [False, True])
def test_erasing_takes_a_child_out_of_every_export(from_the_bin, store, open_window, tmp_path):
    child, folder = child_with(store, answers(2), "Wilhelmine"), store.profiles.exports_path
    exported(store, folder / "alone.zahlenstein")
    ben = child_with(store, answers(1), "Ben")
    begin_game(store, 1, seat=child.seat)
    export_profile(child, folder)
    export_page(child, folder, Translator("en"))
    kept = {export_profile(ben, folder), both := exported(store, folder / "both.zahlenstein")}
    if from_the_bin:
        store.profiles.put_in_bin(child)
        (child,) = store.profiles.bin
    finish(erasing(store.profiles, child))
    assert set(folder.iterdir()) == kept and not store.profiles.bin
    remains = [*contents(store.folder.path).values(), gzip.decompress(both.read_bytes())]
    assert not any(b"Wilhelmine" in content or child.id.encode() in content for content in remains)
    imported(other := open_window(tmp_path / "other"), both)
    assert everything(other) == everything(store)
