"""Blitz on the board of an assignment."""

from random import Random

import pytest

from game.boards.for_tables import board_for_tables
from game.play.blitz import BlitzRound


@pytest.mark.parametrize("tables", [(1,), (7,), (9, 10), (2, 3, 4, 5, 6, 7, 8, 9)])
def test_there_is_always_a_field_to_take_and_the_round_replays(tables):
    rng = Random(1)
    played = BlitzRound("100", 1, board=board_for_tables("100", tables, rng, two_tiles=True))
    for _ in range(40):
        claims = [action for action in played.rules.actions(played.state) if hasattr(action, "cell")]
        played.match.play(0, rng.choice(claims))
    assert BlitzRound.from_record(played.record()).state == played.state


def test_tables_that_no_tile_shows_get_the_usual_board():
    assert board_for_tables("100", (10, 12), Random(1), two_tiles=True) is None
