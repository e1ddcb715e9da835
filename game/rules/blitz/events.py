"""What happened in a Blitz step, for animation and sound."""

from dataclasses import dataclass

from ..grid import Cell


@dataclass(frozen=True)
class Scored:
    """`run` is the length of the longest unbroken line of chips through the cell."""

    cell: Cell
    points: int
    quick: bool
    run: int


@dataclass(frozen=True)
class Burst:
    cells: frozenset[Cell]
    points: int
    seconds: int


@dataclass(frozen=True)
class Missed:
    number: int
    seconds_lost: int


Event = Scored | Burst | Missed
