"""Boxes on the stage."""

from pygame import FRect as Box
from pygame import Vector2

__all__ = ["Box", "Spot", "around", "centred_row", "columns", "grid", "rows"]

Spot = tuple[float, float] | Vector2


def around(centre: Spot, width: float, height: float | None = None) -> Box:
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(box: Box, count: int, gap: float) -> list[Box]:
    width = (box.width - gap * (count - 1)) / count
    return [Box(box.x + index * (width + gap), box.y, width, box.height) for index in range(count)]


def rows(box: Box, count: int, gap: float) -> list[Box]:
    height = (box.height - gap * (count - 1)) / count
    return [Box(box.x, box.y + index * (height + gap), box.width, height) for index in range(count)]


def grid(box: Box, across: int, down: int, gap: float) -> list[Box]:
    return [cell for row in rows(box, down, gap) for cell in columns(row, across, gap)]


def centred_row(box: Box, count: int, widest: float, gap: float) -> list[Box]:
    """Columns no wider than `widest`, in the middle of the box."""
    width = min(box.width, count * (widest + gap) - gap)
    return columns(around(box.center, width, box.height), count, gap) if count else []
