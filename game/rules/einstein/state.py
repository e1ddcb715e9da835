"""EinStein's board, positions and actions."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..grid import Area, Cell

LIGHT, DARK = 0, 1
NUMBERS = (1, 2, 3, 4, 5, 6)
BOARD = Area(0, 0, 5, 5)
GOALS = (Cell(4, 0), Cell(0, 4))
# a1 b1 c1 a2 b2 a3, and e5 d5 c5 e4 d4 e3.
HOMES = (
    (Cell(0, 4), Cell(1, 4), Cell(2, 4), Cell(0, 3), Cell(1, 3), Cell(0, 2)),
    (Cell(4, 0), Cell(3, 0), Cell(2, 0), Cell(4, 1), Cell(3, 1), Cell(4, 2)),
)

Squares = tuple[Cell | None, ...]
"""Where one side's stones 1 to 6 stand; None for a stone that is off the board."""

NO_STONES: Squares = (None,) * len(NUMBERS)


class Stone(NamedTuple):
    side: int
    number: int


@dataclass(frozen=True)
class Position:
    """A side is also its seat. `to_arrange` lists the sides whose stones are not yet set up."""

    squares: tuple[Squares, Squares]
    mover: int
    roll: int | None = None
    to_arrange: tuple[int, ...] = ()

    def stones(self) -> Iterator[tuple[Stone, Cell]]:
        for side, squares in enumerate(self.squares):
            for number, cell in zip(NUMBERS, squares, strict=True):
                if cell is not None:
                    yield Stone(side, number), cell

    def stone_at(self, cell: Cell) -> Stone | None:
        for side, squares in enumerate(self.squares):
            if cell in squares:
                return Stone(side, squares.index(cell) + 1)
        return None

    def square_of(self, stone: Stone) -> Cell | None:
        return self.squares[stone.side][stone.number - 1]


@dataclass(frozen=True)
class Arrange:
    """The numbers that go on a side's home squares, in the order of `HOMES`."""

    numbers: tuple[int, ...]


@dataclass(frozen=True)
class Roll:
    face: int


@dataclass(frozen=True)
class Move:
    origin: Cell
    target: Cell


Action = Arrange | Roll | Move
