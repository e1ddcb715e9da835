"""Programs written against a release keep working. Anything may be added; the snapshot never changes."""

import importlib
import json
from pathlib import Path

import pytest

from game.self_test import tour
from tests.support.released import answers, describe

ROOT = Path(__file__).parents[2]
RELEASED = json.loads((ROOT / "tests" / "data" / "release-0.1.0.json").read_text("utf-8"))


def assert_still_offered(old, new, where):
    for part, was in old.items():
        now = new.get(part)
        if part == "members":
            for name, member in was.items():
                assert name in now, f"{where}.{name}"
                assert_still_offered(member, now[name], f"{where}.{name}")
        elif part == "parameters":
            assert_takes_the_same_calls(was, now, where)
        elif part == "fields":
            assert now[: len(was)] == was, where
        elif part in ("attributes", "bases", "keys"):
            assert set(was) <= set(now), where
        else:
            assert now == was, where


def assert_takes_the_same_calls(old, new, where):
    by_position = [entry for entry in old if "position" in entry[1]]
    assert [entry[0] for entry in new[: len(by_position)]] == [entry[0] for entry in by_position], where
    added = {entry[0]: entry for entry in new}
    for entry in old:
        assert added.pop(entry[0], [])[: len(entry)] == entry, where
    assert all(len(entry) == 3 or entry[1].startswith("var_") for entry in added.values()), where


def assert_same_answer(old, new):
    """An object of results must stay as it is, in its order. Only the answer itself may gain keys."""
    for key, was in old.items():
        # The chances are estimates, which move a little with the size of the search.
        assert new[key] == (pytest.approx(was, abs=0.01) if key == "chances" else was), key
        assert not isinstance(was, dict) or key == "chances" or list(new[key]) == list(was), key


@pytest.mark.parametrize("module", sorted({key.split(":")[0] for key in RELEASED["names"]}))
def test_the_public_names(module):
    for key, old in RELEASED["names"].items():
        if key.startswith(f"{module}:"):
            thing = getattr(importlib.import_module(module), key.split(":")[1])
            assert_still_offered(old, describe(thing), key)


@pytest.mark.parametrize(
    "changed", [lambda b, a=1: 0, lambda a: 0, lambda a, b=2: 0, lambda a, b: 0, lambda a, b=1, *, c: 0]
)
def test_a_changed_signature_would_be_noticed(changed):
    old = describe(lambda a, b=1: 0)
    assert_still_offered(old, describe(lambda a=0, b=1, c=2, **more: 0), "with additions")
    with pytest.raises(AssertionError):
        assert_still_offered(old, describe(changed), "changed")


@pytest.mark.parametrize("line", RELEASED["commands"])
def test_the_commands_json(line, monkeypatch):
    monkeypatch.chdir(ROOT)
    for old, new in zip(RELEASED["commands"][line], answers(line), strict=True):
        if "selfplay" in line and "einstein" not in line:
            # How often one of the arena's levels beats another is a matter of tuning.
            old, new = (
                {"seats": len(one["wins"]), "games": sum(one["wins"]) + one["no_winner"]}
                for one in (old, new)
            )
        assert_same_answer(old, new)


def test_the_self_tests_json(replace_tour):
    replace_tour(dict.fromkeys(tour.TOUR, lambda _: None))
    old, (new,) = RELEASED["self-test"], answers("self-test")
    assert (new["ok"], type(new["sound"])) == (old["ok"], type(old["sound"]))
    assert old["checks"].items() <= new["checks"].items()
