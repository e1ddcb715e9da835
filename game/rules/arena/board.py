"""An arena's numbered fields."""

from dataclasses import dataclass

from ..grid import Area, Cell
from .sums import DIGITS
from .variants import ROW_LENGTH as ROW_LENGTH

MAX_FIELDS_A_SIDE = 9
_HIGHEST_NUMBER = 1000


@dataclass(frozen=True)
class Board:
    """`numbers` lists the rows from the top. Two players keep to `small_area`, if there is one.

    `holes` shape the board: they are no fields, whatever number stands there, and no row crosses them.
    A hand with none of the `practised` tiles draws one of them next, as long as the supply has one.
    """

    numbers: tuple[tuple[int, ...], ...]
    small_area: Area | None = None
    holes: tuple[Cell, ...] = ()
    practised: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        widths = {len(row) for row in self.numbers}
        if len(widths) != 1 or not all(
            1 <= side <= MAX_FIELDS_A_SIDE for side in (*widths, len(self.numbers))
        ):
            raise ValueError(f"a board is a rectangle of at most {MAX_FIELDS_A_SIDE} fields a side")
        if not all(0 <= number <= _HIGHEST_NUMBER for row in self.numbers for number in row):
            raise ValueError(f"a field's number lies between 0 and {_HIGHEST_NUMBER}")
        if self.small_area and not self.whole.contains(self.small_area):
            raise ValueError("the two-player area lies outside the board")
        if not all(tile in DIGITS for tile in self.practised):
            raise ValueError("a tile to practise is a digit from 1 to 9")

    @property
    def whole(self) -> Area:
        return Area(0, 0, len(self.numbers[0]), len(self.numbers))

    def area_for(self, seats: int) -> Area:
        """Rule 3."""
        return self.small_area if seats == 2 and self.small_area else self.whole

    def fields(self, area: Area) -> list[Cell]:
        return [cell for cell in area.cells() if cell not in self.holes]

    def lines(self, area: Area, row_length: int = ROW_LENGTH) -> list[tuple[Cell, ...]]:
        """Every place where a row can be made."""
        return [line for line in area.lines(row_length) if set(line).isdisjoint(self.holes)]

    def number_at(self, cell: Cell) -> int:
        return self.numbers[cell.row][cell.column]
