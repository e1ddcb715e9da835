"""How each breed of dragon breathes, and how its fire grows from phase to phase."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..grid import Cell
from ..party import SECOND, Playfield

Shape = tuple[Cell, ...]
CASTLE = "castle"
PHASES = 3


@dataclass(frozen=True)
class Breath:
    """The dragon rests, then gives its `warning`, then breathes on one of the `shapes`."""

    rest: int
    warning: int
    shapes: Callable[[Playfield], Iterator[Shape]]


def _blocks(field: Playfield, width: int, height: int) -> Iterator[Shape]:
    for column, row in field.cells:
        block = tuple(Cell(column + right, row + down) for down in range(height) for right in range(width))
        if all(map(field.holds, block)):
            yield block


def _around(field: Playfield, reaches: Callable[[int, int], bool]) -> Iterator[Shape]:
    """About every field, those whose distances in columns and rows it `reaches`."""
    for column, row in field.cells:
        yield tuple(cell for cell in field.cells if reaches(abs(cell.column - column), abs(cell.row - row)))


def _puffs(field: Playfield) -> Iterator[Shape]:
    return _blocks(field, 2, 1)


def _balls(field: Playfield) -> Iterator[Shape]:
    return _blocks(field, 2, 2)


def _waves(field: Playfield, height: int = 1) -> Iterator[Shape]:
    for top in field.area.rows[: len(field.area.rows) - height + 1]:
        yield tuple(cell for cell in field.cells if top <= cell.row < top + height)


def _floods(field: Playfield) -> Iterator[Shape]:
    return _waves(field, 2)


def _icicles(field: Playfield) -> Iterator[Shape]:
    for column in field.area.columns:
        yield tuple(cell for cell in field.cells if cell.column == column)


def _lines(field: Playfield) -> Iterator[Shape]:
    yield from _waves(field)
    yield from _icicles(field)


def _crosses(field: Playfield) -> Iterator[Shape]:
    return _around(field, lambda columns, rows: 0 in (columns, rows))


def _flowers(field: Playfield) -> Iterator[Shape]:
    return _around(field, lambda columns, rows: columns + rows <= 1)


def _hoops(field: Playfield) -> Iterator[Shape]:
    return _around(field, lambda columns, rows: max(columns, rows) == 1)


def _flakes(field: Playfield) -> Iterator[Shape]:
    return _around(field, lambda columns, rows: columns == rows)


def _stars(field: Playfield) -> Iterator[Shape]:
    return _around(field, lambda columns, rows: columns == rows == 1 or columns + rows <= 2)


def _breaths(first_warning: int, *shapes: Callable[[Playfield], Iterator[Shape]]) -> tuple[Breath, ...]:
    """Each phase takes a second off the rest and off the warning."""
    return tuple(
        Breath((4 - phase) * SECOND, (first_warning - phase) * SECOND, one)
        for phase, one in enumerate(shapes)
    )


BREEDS = {
    CASTLE: _breaths(7, _balls, _lines, _crosses),
    "cub": _breaths(14, _puffs, _balls, _balls),
    "moss": _breaths(11, _balls, _flowers, _flowers),
    "sea": _breaths(10, _waves, _waves, _floods),
    "clown": _breaths(9, _balls, _hoops, _hoops),
    "frost": _breaths(8, _icicles, _icicles, _flakes),
    "star": _breaths(7, _flakes, _crosses, _stars),
}
