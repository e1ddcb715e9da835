"""Boxes and spots on the stage."""

from collections.abc import Iterator
from math import cos, hypot, radians, sin
from typing import TypeAlias

from msgspec import Struct


class Vector(Struct, frozen=True, gc=False):
    x: float
    y: float

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __getitem__(self, axis: int) -> float:
        return self.y if axis else self.x

    def __add__(self, other: "Spot") -> "Vector":
        return Vector(self.x + other[0], self.y + other[1])

    def __sub__(self, other: "Spot") -> "Vector":
        return Vector(self.x - other[0], self.y - other[1])

    def __mul__(self, factor: float) -> "Vector":
        return Vector(self.x * factor, self.y * factor)

    @property
    def length(self) -> float:
        return hypot(self.x, self.y)

    def rotate(self, degrees: float) -> "Vector":
        across, down = cos(radians(degrees)), sin(radians(degrees))
        return Vector(self.x * across - self.y * down, self.x * down + self.y * across)

    def lerp(self, target: "Spot", share: float) -> "Vector":
        return Vector(self.x + (target[0] - self.x) * share, self.y + (target[1] - self.y) * share)

    def distance_to(self, other: "Spot") -> float:
        return (self - other).length

    def move_towards(self, target: "Spot", distance: float) -> "Vector":
        whole = self.distance_to(target)
        return self.lerp(target, distance / whole if whole > distance else 1)


Spot: TypeAlias = tuple[float, float] | Vector


class Box(Struct, frozen=True, gc=False):
    x: float
    y: float
    width: float
    height: float

    @property
    def left(self) -> float:
        return self.x

    @property
    def top(self) -> float:
        return self.y

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centerx(self) -> float:
        return self.x + self.width / 2

    @property
    def centery(self) -> float:
        return self.y + self.height / 2

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    @property
    def topleft(self) -> tuple[float, float]:
        return self.x, self.y

    @property
    def topright(self) -> tuple[float, float]:
        return self.right, self.y

    @property
    def bottomleft(self) -> tuple[float, float]:
        return self.x, self.bottom

    def move(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def inflate(self, wider: float, higher: float) -> "Box":
        return Box(self.x - wider / 2, self.y - higher / 2, self.width + wider, self.height + higher)

    def union(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def holds(self, spot: Spot) -> bool:
        return self.x <= spot[0] < self.right and self.y <= spot[1] < self.bottom

    def contains(self, other: "Box") -> bool:
        return (
            self.x <= other.x
            and self.y <= other.y
            and other.right <= self.right
            and other.bottom <= self.bottom
        )

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )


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


def pixels(box: Box, scale: float) -> tuple[int, int]:
    width, height = round(box.width * scale), round(box.height * scale)
    return width if width > 0 else 1, height if height > 0 else 1
