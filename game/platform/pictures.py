"""Descriptions of pictures. They are plain values; only a painter knows how they become pixels.

Sizes and places are in pixels, and colours are `#rrggbb`.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

Size = tuple[int, int]
Face = Literal["display", "heavy", "body"]
"""`display` is Lilita One alone. `heavy` (Rubik 700, at 90% of the size) stands in where that lacks a letter.

`heavy` and `body` (Lexend) go on to Rubik, Noto Sans and the system's fonts, and so write any script.
"""
Align = Literal["left", "centre", "right"]
LINE_HEIGHT = 1.2


class Picture(Struct, frozen=True, cache_hash=True, gc=False):
    pass


class Sprite(Picture, frozen=True):
    """An image file, as large as fits into `size`. A damaged one leaves a gap.

    A figure's SVG holds one top-level group per `mood`. `tint` multiplies. `region` cuts a tile out of a
    sheet, and `flips` are Tiled's. One that `scrolls` moves in every frame, unturned. `paint` is the
    colour of an SVG's `currentColor` parts, and `swaps` exchange others of its colours.
    """

    path: str
    size: Size
    mood: str | None = None
    tint: str | None = None
    region: tuple[int, int, int, int] | None = None
    flips: tuple[bool, bool, bool] = (False, False, False)
    scrolls: bool = False
    paint: str | None = None
    swaps: tuple[tuple[str, str], ...] = ()


class Shape(Picture, frozen=True):
    """SVG markup. With `stretched_to`, its corners stay and its middle row and column repeat."""

    markup: str
    size: Size
    stretched_to: Size | None = None
    opacity: float = 1


class Lettering(Picture, frozen=True):
    face: Face
    size: int
    lines: tuple[str, ...]
    colour: str
    align: Align
    outline: str | None = None
    outline_width: int = 0


class Fill(Picture, frozen=True):
    """A rectangle. A clear `margin` gives it smooth edges when it is turned."""

    size: Size
    colour: str
    opacity: float = 1
    margin: int = 0


class Gradient(Picture, frozen=True):
    """From top to bottom."""

    size: Size
    colours: tuple[str, ...]


class Backdrop(Picture, frozen=True):
    """An image file of 16 : 9 that covers `size`. A wide window loses more sky than ground."""

    path: str
    size: Size
    tint: str | None = None


class Collage(Picture, frozen=True):
    """Pictures that never move against each other, each with its top left corner."""

    size: Size
    parts: tuple[tuple[Picture, int, int], ...]
    ground: Picture | None = None


class Stamp(Struct, frozen=True, cache_hash=True, gc=False):
    """A picture with its centre at `x`, `y`, turned anticlockwise by `angle` degrees.

    `opacity` runs to 255. A painter may show the `stand_in` for a few frames, to spread its work.
    """

    picture: Picture
    x: float
    y: float
    zoom: float = 1
    angle: int = 0
    opacity: int = 255
    stand_in: Picture | None = None


class Frame(Struct, frozen=True):
    """`upcoming` stamps are not shown, but soon will be.

    `iris` runs from 0 to 1 while this frame appears in a growing circle within the old picture.
    """

    stamps: Sequence[Stamp]
    upcoming: Sequence[Stamp] = ()
    iris: float | None = None
    iris_colour: str = "#ffffff"
