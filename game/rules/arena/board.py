"""An arena's numbered fields."""

from dataclasses import dataclass

from ..grid import Area, Cell

ROW_LENGTH = 4


@dataclass(frozen=True)
class Board:
    """`numbers` lists the rows from the top. Two players keep to `small_area`, if there is one."""

    numbers: tuple[tuple[int, ...], ...]
    small_area: Area | None = None

    @property
    def whole(self) -> Area:
        return Area(0, 0, len(self.numbers[0]), len(self.numbers))

    def area_for(self, seats: int) -> Area:
        """Rule 3."""
        return self.small_area if seats == 2 and self.small_area else self.whole

    def number_at(self, cell: Cell) -> int:
        return self.numbers[cell.row][cell.column]
