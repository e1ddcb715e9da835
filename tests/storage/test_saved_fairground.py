"""A fairground in the guests' file and in a profile."""

import shutil

from game.fairground import plots
from game.fairground.prizes import PRIZE_BY_ID
from game.storage.fairground import FAIRGROUND_FILE
from game.storage.profiles import export_profile
from game.storage.who_plays import GUEST
from tests.support.storage import SAMPLES


def assert_is_the_sample(grounds):
    assert (grounds.tickets, grounds.wish.id, grounds.new_trophies) == (20, "rocket", {"world-10"})
    assert plots.standing(grounds) == {7: PRIZE_BY_ID["spring-horse"]} and grounds.may_wear("chef")


def test_the_sample_opens_goes_to_the_first_child_and_travels_with_them(open_window, data):
    data.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "fairground-1.json", data / FAIRGROUND_FILE)
    store = open_window()
    assert_is_the_sample(store.takings.grounds(GUEST))
    mia = store.profiles.create("cat", "Mia")
    store.who.welcome(mia.seat)
    other, exported = open_window(data / "other"), export_profile(mia, data)
    for _ in range(2):
        assert_is_the_sample(other.takings.grounds(other.profiles.import_file(exported).seat))
    assert store.takings.grounds(GUEST).tickets == 0 and not store.folder.notices
