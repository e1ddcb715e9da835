import pytest

from game.rules.arena import CHIPS, JOKER, Phase, Player, Table
from game.rules.grid import Cell


def _cell(name):
    return Cell(ord(name[0]) - ord("a"), int(name[1:]) - 1)


@pytest.fixture
def table():
    """Builds a position from each seat's fields, such as "b2 c2", with the first seat to move."""

    def build(held, *fields, chips=None, rival_tiles=(4, 5), phase=Phase.CALCULATE, claims_made=0, passes=0):
        mover = Player(
            tiles=tuple(tile for tile in held if 0 < tile < 10),
            hundred=next((tile for tile in held if tile >= 100), None),
            bonus=JOKER in held,
            chips=chips or CHIPS - len(fields[0].split()),
            passes=passes,
        )
        rivals = [Player(rival_tiles, chips=CHIPS - len(names.split())) for names in fields[1:]]
        placed = frozenset((_cell(name), seat) for seat, names in enumerate(fields) for name in names.split())
        return Table((mover, *rivals), 0, phase, placed, turns_begun=9, claims_made=claims_made)

    return build
