import json
from pathlib import Path

import pytest

from game.boards.chances import chances
from game.catalog import GAMES, PUBLISHED_ARENAS
from game.level_files import builtin_level
from game.rules.arena import VARIANTS, reachable
from game.rules.grid import Area

BOARDS = json.loads((Path(__file__).parents[1] / "data" / "boards.json").read_text())


@pytest.mark.parametrize("arena", PUBLISHED_ARENAS)
def test_a_built_in_board_is_the_one_in_the_rules(arena):
    board = builtin_level(arena).board
    assert [list(row) for row in board.numbers] == BOARDS[arena]
    assert (board.small_area, board.holes) == (Area(1, 1, 5, 5), ())
    assert all(number in chances(arena) for row in board.numbers for number in row)


@pytest.mark.parametrize("game", GAMES)
def test_a_built_in_map_brings_its_floor_and_backdrop(game):
    scenery = builtin_level(game).scenery
    assert scenery.has_floor(Area(0, 0, scenery.width, scenery.height).cells())
    assert scenery.backdrop.is_file()


@pytest.mark.parametrize("arena", PUBLISHED_ARENAS)
def test_every_number_that_a_map_may_hold_can_be_made(arena):
    variant = VARIANTS[arena]
    hands = [(9, 8, 7, 3), (9, 8, 6, 5), (9, 7, 4, 2), (9, 9, 8, 2), (9, 8, 5, 4), (8, 7, 6, 5), (9, 7, 6, 3)]
    mats = [(hundred,) for hundred in range(100, 1000, 100)] if variant.has_hundreds else [()]
    made = set(chances(arena)).union(*(reachable(variant, hand + mat) for hand in hands for mat in mats))
    assert made == set(range(variant.top + 1))
