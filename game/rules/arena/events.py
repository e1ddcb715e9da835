"""What happened in an arena step, for animation and sound."""

from dataclasses import dataclass

from ..grid import Cell


@dataclass(frozen=True)
class TileDrawn:
    seat: int
    tile: int


@dataclass(frozen=True)
class TilesReturned:
    seat: int
    tiles: tuple[int, ...]


@dataclass(frozen=True)
class StarterChosen:
    """`reason` is `highest`, `lowest` or `loser`."""

    seat: int
    reason: str


@dataclass(frozen=True)
class TurnBegan:
    seat: int


@dataclass(frozen=True)
class ChipPlaced:
    """`run` is the length of the longest unbroken line of the seat's chips through the cell."""

    seat: int
    cell: Cell
    run: int


@dataclass(frozen=True)
class Passed:
    seat: int


@dataclass(frozen=True)
class BonusEarned:
    seat: int


@dataclass(frozen=True)
class RowCompleted:
    seat: int
    cells: frozenset[Cell]
    place: int


@dataclass(frozen=True)
class Eliminated:
    seat: int
    place: int


Event = (
    TileDrawn
    | TilesReturned
    | StarterChosen
    | TurnBegan
    | ChipPlaced
    | Passed
    | BonusEarned
    | RowCompleted
    | Eliminated
)
