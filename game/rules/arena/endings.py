"""Leaving the game and ending it (rules 23 to 27)."""

from collections.abc import Iterable
from dataclasses import replace

from ..grid import Cell
from .rows import can_complete
from .state import Phase, Player, Table
from .variants import CHIPS

PASS_LIMIT = 5


def free_places(table: Table) -> list[int]:
    taken = {player.place for player in table.players}
    return [place for place in range(1, len(table.players) + 1) if place not in taken]


def leave(table: Table, place: int, all_chips: int = CHIPS) -> Table:
    """The mover takes a place. Their chips leave the board and their tiles return to the supply."""
    chips = frozenset(chip for chip in table.chips if chip[1] != table.mover)
    return replace(table.with_player(table.mover, Player(chips=all_chips, place=place)), chips=chips)


def ended(table: Table, lines: Iterable[tuple[Cell, ...]]) -> Table | None:
    """The final table, if play cannot go on."""
    remaining = table.remaining
    if len(remaining) <= 1 and table.winner is not None:
        return _share_best_place(table, "row")
    if len(remaining) == 1:
        seat = remaining[0]
        if not can_complete(lines, table.owners, seat, table.players[seat].chips):
            return _share_best_place(table, "no_row_possible")
    if all(table.players[seat].passes >= PASS_LIMIT for seat in remaining):
        return _share_best_place(table, "all_passed")
    return None


def _share_best_place(table: Table, ending: str) -> Table:
    places = free_places(table)
    for seat in table.remaining:
        table = table.with_player(seat, replace(table.players[seat], place=places[0]))
    return replace(table, phase=Phase.OVER, ending=ending)
