"""A board for the times tables of an assignment."""

from collections.abc import Collection
from random import Random

from ..rules.arena import Board
from ..rules.arena.sums import DIGITS
from .generator import make_board
from .topics import Kind, topics_in

_TABLES_ARENA = "100"


def board_for_tables(
    arena: str, tables: Collection[int], rng: Random, two_tiles: bool = False
) -> Board | None:
    """None if the arena has none of them. With `two_tiles`, it has only what two tiles make, for Blitz."""
    if arena != _TABLES_ARENA or not tables:
        return None
    groups = [group for group in topics_in(arena, Kind.TABLES) if group.first in tables]
    if two_tiles:
        groups = [
            group._replace(numbers=tuple(group.first * digit for digit in DIGITS))
            for group in groups
            if group.first in DIGITS
        ]
    return make_board(arena, groups, rng) if groups else None
