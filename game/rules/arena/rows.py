"""Lines of chips."""

from collections.abc import Iterable, Mapping

from ..grid import Cell


def runs_through(owners: Mapping[Cell, int], cell: Cell) -> list[list[Cell]]:
    """In each of the four directions, the unbroken line of chips like the one on `cell`."""
    runs = []
    for right, down in ((1, 0), (0, 1), (1, 1), (1, -1)):
        run = [cell]
        for sign in (1, -1):
            at = cell
            while owners.get(at := Cell(at.column + sign * right, at.row + sign * down)) == owners[cell]:
                run.append(at)
        runs.append(run)
    return runs


def can_complete(
    lines: Iterable[tuple[Cell, ...]], owners: Mapping[Cell, int], seat: int, chips: int
) -> bool:
    """Whether `chips` more could give the seat a row, if nobody interferes."""
    return any(
        all(owners.get(cell, seat) == seat for cell in line)
        and sum(cell in owners for cell in line) + chips >= len(line)
        for line in lines
    )
