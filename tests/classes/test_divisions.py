"""Group, then face: every child is two presses from the chooser's first screen."""

from random import Random
from types import SimpleNamespace

import pytest

from game.classes.divisions import in_groups


@pytest.mark.parametrize("largest", [1, 10, 17, 33, 65, 500])
def test_500_children_fit_one_screen_of_divisions_however_they_are_grouped(largest):
    rng = Random(largest)
    children = [SimpleNamespace(name=f"{number:03}") for number in range(500)]
    for _ in range(20):
        groups, taken = {}, 0
        while taken < len(children):
            groups[str(taken)] = children[
                taken : (taken := taken + rng.choice([largest, rng.randint(1, largest)]))
            ]
        divisions = in_groups(groups, 32)
        assert [child for part in divisions for child in part.children] == children
        assert max(len(divisions), *(len(part.children) for part in divisions)) <= 32
