from random import Random

import pytest

from game.i18n.alphabet import alphabetical
from game.play.names import MAX_SHORT_NAME_LENGTH, short_name
from game.play.seats import Seat

LONG = "Maximiliane von Hohenzollern-S"


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Mia Klein", "Mia Klein"),
        ("Mia Kowalczyk", "Mia K."),
        ("Anna Lena Schmidt", "Anna Lena S."),
        ("Maximilian Schmidt", "Maximilian S"),
        (LONG, "Maximili. H."),
        ("Marie-Christine", "Marie C."),
        ("Oluwadamilolami", "Oluwadamilo."),
    ],
)
def test_a_short_name_keeps_the_first_name_and_an_initial(name, short):
    assert short_name(name) == Seat("fox", name=name).name == short


def test_any_short_name_fits_a_seat():
    random = Random(1)
    for _ in range(500):
        names = ["".join(random.choices("ab -", k=random.randint(1, 30))).strip() for _ in range(4)]
        assert all(len(short_name(name, names)) <= MAX_SHORT_NAME_LENGTH for name in names)


def test_children_who_share_a_first_name_and_an_initial_stay_apart(store, restart):
    first = store.profiles.create("fox", "Mia Kowalczyk")
    store.remember(seats=(first.seat, Seat("cat")))
    store.profiles.create("fox", "Mia Kaufmann-Li")
    store.profiles.create("fox", "Mia Schneider")
    store = restart(store)
    assert [child.short_name for child in store.profiles] == ["Mia Ka.", "Mia Ko.", "Mia S."]
    assert store.remembered.content.seats[0].name == "Mia Ko."


def test_a_long_name_and_a_group_outlast_a_restart_and_a_rename(store, restart):
    store.profiles.create("fox", LONG, " 2b ")
    store = restart(store)
    (child,) = store.profiles
    assert (child.name, child.group) == (LONG, "2b")
    child.rename("Max")
    child.set_group("3b")
    (child,) = restart(store).profiles
    assert (child.name, child.short_name, child.group) == ("Max", "Max", "3b")


def test_groups_are_listed_once_and_in_order(store):
    for name, group in [("Zoe", "2b"), ("Ömer", "2B"), ("Ada", "10a"), ("Ben", "")]:
        store.profiles.create("fox", name, group)
    assert store.profiles.groups == ["2B", "10a"]
    assert [child.name for child in store.profiles.in_group("2b")] == ["Ömer", "Zoe"]
    assert [child.name for child in store.profiles.in_group("")] == ["Ben"]


def test_letters_with_marks_stand_with_their_base():
    names = ["Ada", "Ännchen", "anton", "Çelik", "Émile", "Łukasz", "Olga", "Omer", "Ömer", "Øyvind", "Zoe"]
    assert sorted(set(names), key=alphabetical) == names
