"""Draws a map's backdrop, floor and crowd."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, partial
from math import ceil, floor, sin
from pathlib import Path
from typing import TYPE_CHECKING

from ..platform.pictures import Backdrop, Collage, Fill, Sprite
from ..rules.grid import Cell
from . import theme
from .canvas import Canvas
from .geometry import Box, Spot, around
from .preloader import Drawing

if TYPE_CHECKING:
    from ..level_files import Scenery, TileImage

_DIMMING = "#787090"


def draw_backdrop(canvas: Canvas, path: Path | str | None, dimmed: bool = False) -> None:
    """Covers the whole window, so it comes first in every scene. Behind a full menu it is `dimmed`."""
    if path and not canvas.look.high_contrast:
        canvas.place(Backdrop(str(path), canvas.size, _DIMMING if dimmed else None), theme.STAGE.center)
    else:
        canvas.place(Fill(canvas.size, canvas.colour(theme.NIGHT)), theme.STAGE.center)


class SceneryView:
    """Fits the fields, and `rim` cells of their surroundings, into a box. Cells are whole pixels wide."""

    def __init__(self, canvas: Canvas, scenery: Scenery, box: Box, rim: float) -> None:
        self._canvas, self._scenery, self._rim = canvas, scenery, rim
        room = min(box.width / (scenery.width + 2 * rim), box.height / (scenery.height + 2 * rim))
        self._pixels = max(1, floor(room * canvas.scale))
        self.cell_size = self._pixels / canvas.scale
        self.fields = around(box.center, scenery.width * self.cell_size, scenery.height * self.cell_size)

    def centre(self, cell: Cell) -> Spot:
        size = self.cell_size
        return self.fields.x + (cell.column + 0.5) * size, self.fields.y + (cell.row + 0.5) * size

    def draw(self, crowd_mood: str = "idle") -> None:
        self._canvas.place(_floor(self._scenery, self._pixels, self._rim), self.fields.center)
        for layer in self._scenery.layers:
            for cell, picture in layer.tiles.items() if layer.name == "crowd" else ():
                self._draw_spectator(cell, picture, crowd_mood)

    def crowd_moods(self) -> Iterator[Drawing]:
        crowd = (
            picture
            for layer in self._scenery.layers
            if layer.name == "crowd"
            for picture in layer.tiles.values()
        )
        for picture in dict.fromkeys(crowd):
            for mood in ("gasp", "cheer"):
                yield partial(self._draw_spectator, Cell(0, 0), picture, mood)

    def _draw_spectator(self, cell: Cell, picture: TileImage, mood: str) -> None:
        canvas = self._canvas
        offset = cell.column * 2.3 + cell.row * 1.7
        if mood == "cheer" and not canvas.look.calm:
            # Hopping in twentieths of a second, and not all at once, leaves a third to repaint in each frame.
            moment = (floor(canvas.look.time * 20 + offset) - offset) / 20
            lift = abs(sin(moment * 7 + offset)) * 0.09
        else:
            lift = max(0, canvas.wave(2.2, offset)) * 0.02
        x, y = self.centre(cell)
        # A new mood ripples through the crowd, one kind of spectator a frame, to spread the rasterising.
        stand_in = None if mood == "idle" else _sprite(picture, self._pixels, "idle")
        canvas.place(_sprite(picture, self._pixels, mood), (x, y - lift * self.cell_size), stand_in=stand_in)


@lru_cache(maxsize=8)
def _floor(scenery: Scenery, side: int, rim_share: float) -> Collage:
    rim = ceil(side * rim_share)
    parts = (
        (_sprite(picture, side), rim + cell.column * side, rim + cell.row * side)
        for layer in scenery.layers
        if layer.name != "crowd"
        for cell, picture in layer.tiles.items()
    )
    return Collage((scenery.width * side + 2 * rim, scenery.height * side + 2 * rim), tuple(parts))


@lru_cache(maxsize=256)
def _sprite(image: TileImage, side: int, mood: str | None = None) -> Sprite:
    return Sprite(str(image.path), (side, side), mood, None, image.region, image.flips)
