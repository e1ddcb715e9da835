"""The search's packed positions against the rules."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.ai.einstein.choices import RULES, legal_choices
from game.ai.einstein.moves import Moves
from game.ai.einstein.packed import LOST, distinct, pack
from game.rules.einstein import BOARD, NUMBERS, Position
from game.rules.protocol import Finished


def scattered_positions(count, seed):
    """Stones anywhere, also where no game would bring them."""
    rng, positions = Random(seed), []
    while len(positions) < count:
        density = rng.uniform(0.2, 1)
        cells = [cell if rng.random() < density else None for cell in rng.sample(list(BOARD.cells()), 12)]
        position = Position((tuple(cells[:6]), tuple(cells[6:])), rng.randrange(2))
        if not isinstance(RULES.turn(position), Finished):
            positions.append(position)
    return positions


POSITIONS = scattered_positions(400, seed=1)


@pytest.fixture(scope="module")
def moves():
    return Moves(np.array([pack(position) for position in POSITIONS]))


@pytest.mark.parametrize("face", NUMBERS)
def test_each_roll_leads_to_the_same_positions_as_the_rules(moves, face):
    for index, position in enumerate(POSITIONS):
        found = moves.children[(moves.parents == index) & (moves.faces >> face - 1 & 1 == 1)].tolist()
        expected = [choice.packed for choice in legal_choices(replace(position, roll=face))]
        if LOST in expected:
            assert LOST in found
            assert set(found) <= set(expected)
        else:
            assert sorted(found) == sorted(expected)


def test_each_face_gets_the_best_of_its_own_moves(moves):
    def chance(packed):
        return 1.0 if packed == LOST else packed % 251 / 256

    best = moves.best_by_face(np.array([chance(child) for child in moves.children], dtype=np.float32))
    for index, position in enumerate(POSITIONS):
        rolled = (legal_choices(replace(position, roll=face)) for face in NUMBERS)
        assert best[:, index].tolist() == [max(chance(each.packed) for each in choices) for choices in rolled]


def test_distinct_agrees_with_numpy():
    values = np.array(Random(1).choices(range(50), k=200))
    for ours, theirs in zip(distinct(values), np.unique(values, return_inverse=True), strict=True):
        assert ours.tolist() == theirs.tolist()
