"""A sum of pips as a child lays it: from the tiles to a field, or from a field to its tiles."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from itertools import combinations

from .....rules import Cell
from .....rules.arena import ArenaRules, Claim, Laid, Operation, Step, Table, Term


class Mishap(Enum):
    """The names select the messages `pips.NAME`."""

    TAKEN = auto()
    OUT_OF_REACH = auto()
    OTHER_NUMBER = auto()
    NO_FIELD = auto()


@dataclass(frozen=True)
class Miss:
    """What was tried: these `tiles` and, unless they lead to none, this field."""

    mishap: Mishap
    tiles: tuple[int, ...]
    cell: Cell | None = None


class PipSum:
    """`laid` holds places in the hand. With an `aim`, the tile that completes the sum also takes the field.

    A press that comes to nothing leaves a `miss`, until the next.
    """

    def __init__(self, rules: ArenaRules, table: Table) -> None:
        self.held = table.player.held
        self.fewest = rules.min_tiles(table.mover)
        self.laid: list[int] = []
        self.aim: Cell | None = None
        self.miss: Miss | None = None
        self._free = {cell: rules.board.number_at(cell) for cell in rules.free_cells(table)}
        sizes = range(self.fewest, len(self.held) + 1)
        sets = (slots for size in sizes for slots in combinations(range(len(self.held)), size))
        self._totals = {slots: sum(self.held[slot] for slot in slots) for slots in sets}

    @property
    def tiles(self) -> tuple[int, ...]:
        return tuple(self.held[slot] for slot in self.laid)

    @property
    def matching_fields(self) -> list[Cell]:
        """Those that the laid tiles make."""
        enough = len(self.laid) >= self.fewest
        return [cell for cell, number in self._free.items() if enough and number == sum(self.tiles)]

    @property
    def fields_in_reach(self) -> list[Cell]:
        return [cell for cell, number in self._free.items() if number in self._totals.values()]

    @property
    def wanted_slots(self) -> list[int]:
        """The tiles still to lay on the shortest way: to the aim or, without one, to any field."""
        ways = self._ways(self.aim, self.laid)
        return [slot for slot in ways[0] if slot not in self.laid] if ways else []

    def press_tile(self, slot: int) -> Claim | None:
        """A tile that does not suit the aim is a change of mind. A laid tile is taken back."""
        self.miss = None
        if slot in self.laid:
            self.laid.remove(slot)
            return None
        self.laid.append(slot)
        if not self._ways(self.aim, self.laid):
            self.aim = None
        if not self._ways(None, self.laid):
            self.miss, self.laid = Miss(Mishap.NO_FIELD, self.tiles), []
        return self._claim(self.aim) if self.aim in self.matching_fields and self.aim else None

    def press_field(self, cell: Cell) -> Claim | None:
        self.miss = self.aim = None
        if cell in self.matching_fields:
            return self._claim(cell)
        if cell not in self._free:
            self.miss = Miss(Mishap.TAKEN, self.tiles, cell)
        elif self._ways(cell, self.laid):
            self.aim = cell
        elif len(self.laid) >= self.fewest:
            self.miss = Miss(Mishap.OTHER_NUMBER, self.tiles, cell)
        elif self._ways(cell, []):
            self.aim_at(cell)
        else:
            self.miss, self.laid = Miss(Mishap.OUT_OF_REACH, self.held, cell), []
        return None

    def aim_at(self, cell: Cell) -> None:
        self.aim, self.laid, self.miss = cell, [], None

    def back(self) -> bool:
        """False if there was nothing to take back."""
        had_begun = bool(self.laid or self.aim or self.miss)
        self.aim, self.laid, self.miss = self.aim if self.laid else None, self.laid[:-1], None
        return had_begun

    def _ways(self, cell: Cell | None, begun: list[int]) -> list[tuple[int, ...]]:
        """The sets of places that go on from what was `begun`, the smallest first."""
        numbers = [self._free[cell]] if cell else self._free.values()
        return [slots for slots, total in self._totals.items() if total in numbers and {*begun} <= {*slots}]

    def _claim(self, cell: Cell) -> Claim:
        terms: list[Term] = [Laid(tile) for tile in self.tiles]
        return Claim(cell, reduce(lambda left, right: Step(left, Operation.ADD, right), terms))
