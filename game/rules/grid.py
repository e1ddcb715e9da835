"""Places on a rectangular board."""

from collections.abc import Iterator
from typing import NamedTuple


class Cell(NamedTuple):
    """Counted from the top left, as on screen."""

    column: int
    row: int


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def columns(self) -> range:
        return range(self.left, self.left + self.width)

    @property
    def rows(self) -> range:
        return range(self.top, self.top + self.height)

    def holds(self, cell: Cell) -> bool:
        return cell.column in self.columns and cell.row in self.rows

    def contains(self, other: "Area") -> bool:
        last = Cell(other.left + other.width - 1, other.top + other.height - 1)
        return (
            min(other.width, other.height) > 0
            and self.holds(Cell(other.left, other.top))
            and self.holds(last)
        )

    def cells(self) -> Iterator[Cell]:
        return (Cell(column, row) for row in self.rows for column in self.columns)

    def lines(self, length: int) -> Iterator[tuple[Cell, ...]]:
        """Every horizontal, vertical and diagonal run of `length` cells."""
        for column, row in self.cells():
            for right, down in ((1, 0), (0, 1), (1, 1), (1, -1)):
                line = tuple(Cell(column + right * step, row + down * step) for step in range(length))
                if self.holds(line[-1]):
                    yield line
