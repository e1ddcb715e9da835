"""The logbook in a profile and in the guests' file."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.journey.progress import JourneyProgress
from game.play.seats import Seat
from game.storage.formats.merging import best_of_both
from game.storage.journey import GUEST_FILE, SECTION, SavedJourney
from game.storage.profiles import export_profile
from game.storage.store import Store
from tests.support.storage import open_folder, told

FORMATS = Path(__file__).parents[1] / "data" / "formats"
SAMPLE = json.loads((FORMATS / "journey-extras-1.json").read_text())
GUEST = Seat("fox")


@pytest.fixture
def store(tmp_path):
    folder = open_folder(tmp_path)
    yield Store(folder)
    folder.close()


def child_with(store, section):
    profile = store.profiles.create("cat", "Mia")
    profile.set_extra(SECTION, section)
    return profile, Seat("cat", profile=profile.id)


def test_the_guests_sample_loads(store):
    shutil.copy(FORMATS / "journey-guest-1.json", store.folder.path / GUEST_FILE)
    saved = SavedJourney(store, GUEST)
    assert (saved.content.total, saved.content.at) == (9, "meadow-two")
    assert store.dressed(GUEST).figure == "koala+party"


def test_a_profiles_sample_loads_and_is_written_the_same_way(store):
    _, seat = child_with(store, SAMPLE)
    logbook = SavedJourney(store, seat).content
    assert logbook.total == 5
    other, other_seat = child_with(store, None)
    SavedJourney(store, other_seat).save(logbook)
    assert other.extra(SECTION) == SAMPLE
    assert SavedJourney(store, GUEST).content == JourneyProgress()


def test_an_import_keeps_the_better_stars_of_both_copies(store):
    elsewhere = SAMPLE | {"stars": {"meadow-plus": 1, "meadow-minus": 3, "ice-tens": 2}}
    _, seat = child_with(store, best_of_both(SAMPLE, elsewhere))
    assert SavedJourney(store, seat).content.total == 8


def test_a_profile_dropped_on_the_open_map_keeps_its_stars(store, tmp_path):
    profile, seat = child_with(store, SAMPLE | {"stars": {"meadow-plus": 1}})
    with closing(open_folder(tmp_path / "school")) as folder:
        school = Store(folder)
        there = school.profiles.import_file(export_profile(profile, tmp_path))
        school.player(seat).journey.save(
            JourneyProgress({"meadow-plus": 3, "meadow-minus": 3, "ice-tens": 3})
        )
        dropped = export_profile(there, tmp_path)
    on_the_map = store.player(seat).journey
    stale = on_the_map.content
    store.profiles.import_file(dropped)
    assert on_the_map.content.total == 9
    on_the_map.save(replace(stale, at="meadow-two"))
    assert sum(profile.extra(SECTION)["stars"].values()) == 9
    assert on_the_map.content.at == "meadow-two"


def test_a_section_from_a_newer_version_is_left_alone(store):
    section = SAMPLE | {"version": 2}
    profile, seat = child_with(store, section)
    saved = SavedJourney(store, seat)
    saved.save(JourneyProgress(stars={"meadow-plus": 1}))
    assert saved.content.total == store.player(seat).journey.content.total == 1
    assert profile.extra(SECTION) == section
    assert told(store.folder) == ["newer_version"] == [store.folder.trouble.reason]


@pytest.mark.parametrize(
    ("section", "stars", "field"),
    [
        (SAMPLE | {"stars": {"meadow-plus": 99, "meadow-minus": 2}}, 3, "journey.stars.meadow-plus"),
        (SAMPLE | {"version": "one"}, 6, None),
        ([1, 2], 1, "journey"),
    ],
)
def test_a_damaged_section_costs_only_its_damaged_part(store, section, stars, field):
    profile, seat = child_with(store, section)
    SavedJourney(store, seat).save(JourneyProgress(stars={"ice-tens": 1}))
    assert sum(profile.extra(SECTION)["stars"].values()) == stars
    assert profile.extra("journey.damaged") == (field and section)
    assert [notice.field for notice in store.folder.notices] == ([field] if field else [])


@pytest.mark.parametrize(("animal", "hat"), [("unicorn", "wizard"), ("dragon", "saucepan")])
def test_an_outfit_that_was_not_earned_is_not_worn(store, animal, hat):
    _, seat = child_with(store, SAMPLE | {"animal": animal, "hat": hat})
    assert store.dressed(seat) == seat


def test_a_guests_stars_last_while_nothing_can_be_written(store):
    with closing(open_folder(store.folder.path)) as folder:
        second = Store(folder)
        SavedJourney(second, GUEST).save(JourneyProgress(stars={"meadow-plus": 2}))
        assert SavedJourney(second, GUEST).content.total == 2
    assert not (store.folder.path / GUEST_FILE).exists()
