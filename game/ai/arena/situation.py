"""What the mover can do with the tiles in hand, and what the lines on the board call for."""

from functools import cached_property
from typing import NamedTuple

from ...rules.arena import JOKER, ArenaRules, Table, tile_sets
from ...rules.arena.solver import Tiles
from ..right_of_way import give_way
from .fields import Fields, members


class Take(NamedTuple):
    field: int
    tiles: Tiles


Plan = tuple[Take, ...]
"""The rest of a turn: no field, one or two."""


def without(held: Tiles, used: Tiles) -> Tiles:
    rest = list(held)
    for tile in used:
        rest.remove(tile)
    return tuple(rest)


def fields_in(plan: Plan) -> int:
    return sum(1 << take.field for take in plan)


def tile_cost(plan: Plan) -> tuple[int, bool]:
    """Sorts plans by the tiles they spend: few first, then those that keep the joker."""
    return sum(len(take.tiles) for take in plan), any(JOKER in take.tiles for take in plan)


class Situation:
    def __init__(self, rules: ArenaRules, fields: Fields, table: Table) -> None:
        self.rules, self.fields, self.table = rules, fields, table
        self.seat, self.player = table.mover, table.player
        self.held = tuple(sorted(self.player.held))
        self.chips = fields.chips_by_seat(table)
        self.taken = sum(self.chips)
        self.rivals = sorted(
            (seat for seat in table.remaining if seat != self.seat),
            key=lambda seat: (seat - self.seat) % rules.seats,
        )
        self._ways: dict[Tiles, dict[int, list[Tiles]]] = {}

    def ways(self, held: Tiles | None = None) -> dict[int, list[Tiles]]:
        """For each free field in reach, the sets of tiles that make it and have no tile to spare."""
        held = self.held if held is None else held
        if held not in self._ways:
            ways = self._ways[held] = {}
            covered: dict[Tiles, int] = {}
            for tiles in tile_sets(held, self.rules.min_tiles(self.seat)):
                give_way()
                by_fewer = self.taken
                for at in range(len(tiles)):
                    by_fewer |= covered.get(tiles[:at] + tiles[at + 1 :], 0)
                covered[tiles] = by_fewer | self.fields.reached_by(tiles)
                for field in members(covered[tiles] ^ by_fewer):
                    ways.setdefault(field, []).append(tiles)
        return self._ways[held]

    @cached_property
    def partners(self) -> dict[int, set[int]]:
        """For each field in reach, the fields that can follow it in this turn."""
        partners: dict[int, set[int]] = {field: set() for field in self.ways()}
        if self.table.claims_made + 1 < self.rules.variant.claims_per_turn and self.player.chips > 1:
            spare = len(self.held) - self.rules.min_tiles(self.seat)
            for field, sets in self.ways().items():
                give_way()
                for tiles in sets:
                    if len(tiles) <= spare:
                        partners[field].update(self.ways(without(self.held, tiles)))
                partners[field].discard(field)
        return partners

    def plans_for(self, first: int, second: int | None = None) -> list[Plan]:
        """The ways to take these fields, the cheapest first."""
        if second is None:
            return [(Take(first, tiles),) for tiles in self.ways()[first]]
        plans: list[Plan] = [
            (Take(first, tiles), Take(second, others))
            for tiles in self.ways()[first]
            for others in self.ways(without(self.held, tiles)).get(second, ())
        ]
        return sorted(plans, key=tile_cost)

    def gaps(self, seat: int, size: int) -> list[int]:
        """The free fields of each line that the seat could complete with exactly `size` more chips."""
        if size > self.table.players[seat].chips:
            return []
        own, others = self.chips[seat], self.taken ^ self.chips[seat]
        return [
            line & ~own
            for line in self.fields.lines
            if not line & others and (line & own).bit_count() == self.rules.variant.row_length - size
        ]

    @cached_property
    def threats(self) -> int:
        """The fields on which a rival's next chip would make a row."""
        return sum({gap for seat in self.rivals for gap in self.gaps(seat, 1)})

    @cached_property
    def wins(self) -> list[Plan]:
        """The plans that make a row in this turn, with two chips only where one will not do."""
        ones = [field for field in members(sum(set(self.gaps(self.seat, 1)))) if field in self.ways()]
        if ones:
            return [plan for field in ones for plan in self.plans_for(field)]
        twos = [tuple(members(gap)) for gap in dict.fromkeys(self.gaps(self.seat, 2))]
        return [plan for a, b in twos if b in self.partners.get(a, ()) for plan in self.plans_for(a, b)]

    def row_possible(self, placed: int = 0) -> bool:
        """Whether the mover's chips still suffice for a row after taking the fields `placed`."""
        own, others = self.chips[self.seat] | placed, self.taken ^ self.chips[self.seat]
        left = self.player.chips - placed.bit_count()
        return any(not line & others and (line & ~own).bit_count() <= left for line in self.fields.lines)

    def makes_row(self, placed: int) -> bool:
        own = self.chips[self.seat] | placed
        through = self.fields.lines_through
        return any(not self.fields.lines[line] & ~own for field in members(placed) for line in through[field])

    def blocks(self, plan: Plan) -> int:
        return (fields_in(plan) & self.threats).bit_count()

    def urgency(self, plan: Plan) -> tuple[bool, int]:
        """A row comes before all else, and then blocking the rivals' rows."""
        return (True, 0) if self.makes_row(fields_in(plan)) else (False, self.blocks(plan))
