"""Who starts, and how a turn leads up to its calculations (rules 4 to 8, 12 and 18)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from .events import Event, StarterChosen, TileDrawn, TilesReturned, TurnBegan
from .state import Phase, Player, Table
from .variants import HAND_LIMIT

Outcome = tuple[Table, list[Event]]
FIRST_ROUND_DRAW = 2


class Ration(NamedTuple):
    """What a seat draws in a turn: up to so many number `tiles`, and perhaps a `hundred`-tile.

    Its hand holds `limit` number tiles.
    """

    tiles: int
    hundred: bool
    limit: int = HAND_LIMIT


def draw_opening_tile(
    rations: Sequence[Ration], table: Table, contenders: tuple[int, ...], tile: int
) -> Outcome:
    events: list[Event] = [TileDrawn(table.mover, tile)]
    table = table.with_player(table.mover, Player(tiles=(tile,), chips=table.player.chips))
    if waiting := [seat for seat, player in enumerate(table.players) if not player.tiles]:
        return replace(table, mover=waiting[0]), events
    drawn = {seat: table.players[seat].tiles[0] for seat in contenders}
    for reason, deciding in (("highest", max(drawn.values())), ("lowest", min(drawn.values()))):
        seats = [seat for seat in contenders if drawn[seat] == deciding]
        if len(seats) == 1:
            events.append(StarterChosen(seats[0], reason if len(contenders) > 1 else "loser"))
            return begin_turn(rations, table, seats[0]), [*events, TurnBegan(seats[0])]
    for seat in contenders:
        table = table.with_player(seat, Player(chips=table.players[seat].chips))
        events.append(TilesReturned(seat, (drawn[seat],)))
    return replace(table, mover=min(contenders)), events


def next_seat(table: Table) -> int:
    return min(table.remaining, key=lambda seat: (seat - table.mover - 1) % len(table.players))


def begin_turn(rations: Sequence[Ration], table: Table, seat: int) -> Table:
    table = replace(table, mover=seat, turns_begun=table.turns_begun + 1, claims_made=0)
    if len(table.player.tiles) == HAND_LIMIT:
        return replace(table, phase=Phase.EXCHANGE)
    return begin_drawing(rations, table)


def begin_drawing(rations: Sequence[Ration], table: Table) -> Table:
    ration = rations[table.mover]
    allowance = FIRST_ROUND_DRAW if table.turns_begun <= len(table.players) else ration.tiles
    return _after_drawing(rations, table, min(allowance, ration.limit - len(table.player.tiles)))


def draw(rations: Sequence[Ration], table: Table, tile: int) -> Outcome:
    if table.phase is Phase.DRAW_HUNDRED:
        player, due = replace(table.player, hundred=tile), 0
    else:
        player, due = replace(table.player, tiles=(*table.player.tiles, tile)), table.draws_due - 1
    return _after_drawing(rations, table.with_player(table.mover, player), due), [
        TileDrawn(table.mover, tile)
    ]


def _after_drawing(rations: Sequence[Ration], table: Table, draws_due: int) -> Table:
    if draws_due:
        phase = Phase.DRAW
    elif rations[table.mover].hundred and table.player.hundred is None:
        phase = Phase.DRAW_HUNDRED
    else:
        phase = Phase.CALCULATE
    return replace(table, phase=phase, draws_due=draws_due)
