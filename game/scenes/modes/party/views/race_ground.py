"""Draws a track's map as it rolls past: the far distance, the road, and what stands beside it."""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import ceil, floor, sin

from .....level_files import Scenery, TileImage
from .....level_files.party import TrackLevel
from .....platform.pictures import Collage, Fill, Picture, Size, Sprite
from .....rules import Cell
from .....ui import theme
from .....ui.canvas import Canvas
from .....ui.geometry import Box, around
from .....ui.preloader import Drawing
from .race_layout import Strip

_GROUND, _FENCES, _CROWD = "ground", "fences", "crowd"
# The ground is painted in opaque pieces of so many columns, which costs far less than tile by tile.
_PIECE = 16
_FOOT = 0.93
_PANORAMA_PROPORTION, _LEAST_PANORAMA, _PANORAMA_PACE = 16 / 3, 130, 0.06


def draw_distance(canvas: Canvas, level: TrackLevel, first: Strip, rolled: float) -> None:
    """The map's image layer, from the window's top to the first road's verge."""
    window, bottom, path = canvas.window, first.ground_top, level.scenery.backdrop
    if canvas.look.high_contrast or not path:
        sky = Box(window.x, window.y, window.width, bottom - window.y + 2)
        canvas.place(Fill(canvas.pixels(sky.inflate(2, 2)), canvas.colour(theme.NIGHT)), sky.center)
        return
    height = max(bottom - window.y + 6, _LEAST_PANORAMA)
    size = canvas.pixels(Box(0, 0, height * _PANORAMA_PROPORTION, height))
    # Its outermost pixels are soft, and would show as seams.
    cut = (size[0] - 4, size[1] - 2)
    picture = Collage(cut, ((Sprite(str(path), size), -2, -1),), Fill(cut, theme.SKY))
    width = cut[0] / canvas.scale
    left = window.x - round(rolled * _PANORAMA_PACE * canvas.scale) % cut[0] / canvas.scale
    while left < window.right:
        canvas.place(picture, (left + width / 2 + 0.01, bottom + 2 - cut[1] / canvas.scale / 2))
        left += width


class Roadside:
    """One strip's ground, `rolled` stage units along the track. Its tiles are whole pixels wide.

    Where the props fit within a narrow strip they are part of its ground, or four strips would cost too much.
    """

    def __init__(self, canvas: Canvas, level: TrackLevel, strip: Strip, rolled: float) -> None:
        self._canvas, self._level, self._strip = canvas, level, strip
        self._rows = range(level.lanes[0].start, level.lanes[-1].stop)
        self._side = max(1, round(strip.road.height / len(self._rows) * canvas.scale))
        self._rolled = round((rolled + canvas.window.x) * canvas.scale)
        self._prop = round(strip.prop * canvas.scale)

    def draw_ground(self) -> None:
        for index in self._in_view(_PIECE * self._side, 0):
            self._draw_piece(index)

    def draw_props(self, cheering: bool) -> None:
        canvas, scenery, strip = self._canvas, self._level.scenery, self._strip
        if canvas.look.high_contrast or strip.is_narrow:
            return
        columns, tile = self._in_view(self._side, 1), self._side / canvas.scale
        for name, by_column in _props(scenery):
            for column in columns:
                for row, image in by_column.get(column % scenery.width, ()):
                    foot = strip.road.top + (row + _FOOT - self._rows.start) * tile
                    if name == _CROWD and not canvas.look.calm:
                        foot -= (
                            abs(sin(canvas.look.time * 7 + column * 2.3))
                            * tile
                            * (0.16 if cheering else 0.05)
                        )
                    if row < self._rows.start or strip.is_last:
                        self._draw_prop(name, image, self._x((column + 0.5) * self._side), foot, cheering)

    def drawings(self) -> Iterator[Drawing]:
        for index in range(ceil(self._level.scenery.width / _PIECE)):
            yield partial(self._draw_piece, index)
        for name, by_column in (
            _props(self._level.scenery) if self._strip.is_last and not self._strip.is_narrow else ()
        ):
            for image in dict.fromkeys(image for tiles in by_column.values() for _, image in tiles):
                for cheering in (False, True) if name == _CROWD else (False,):
                    yield partial(self._draw_prop, name, image, 0, 0, cheering)

    def _draw_piece(self, index: int) -> None:
        canvas, strip, side, scenery = self._canvas, self._strip, self._side, self._level.scenery
        top, bottom = strip.ground_top, canvas.window.bottom if strip.is_last else strip.box.bottom
        size = (_PIECE * side, ceil((bottom - top) * canvas.scale) + 1)
        road_top = round((strip.road.top - top) * canvas.scale)
        if canvas.look.high_contrast:
            piece = _plain_piece(size, road_top, side * len(self._rows), strip.lanes)
        else:
            column, prop = index * _PIECE % scenery.width, self._prop if strip.is_narrow else None
            piece = _piece(scenery, column, size, road_top - self._rows.start * side, prop)
        canvas.place(piece, (self._x((index + 0.5) * size[0]), top + size[1] / canvas.scale / 2 - 0.3))

    def _draw_prop(self, layer: str, image: TileImage, x: float, foot: float, cheering: bool) -> None:
        side = self._side if layer in (_FENCES, _CROWD) else self._prop
        mood = ("cheer" if cheering else "idle") if layer == _CROWD else None
        self._canvas.place(_sprite(image, side, mood), (x, foot - side / self._canvas.scale / 2))

    def _in_view(self, width: int, spare: int) -> range:
        return range(
            self._rolled // width - spare, (self._rolled + self._canvas.size[0]) // width + 1 + spare
        )

    def _x(self, pixels: float) -> float:
        return self._canvas.window.x + (pixels - self._rolled) / self._canvas.scale


def draw_line(canvas: Canvas, strip: Strip, x: float, arch: str) -> None:
    """The chequered line across the road, with the start's or the finish's arch behind it."""
    if not canvas.window.left - strip.rider < x < canvas.window.right + strip.rider:
        return
    height = min(strip.rider * 0.85, strip.road.top - strip.box.top + 24)
    canvas.sprite(f"scenery/track/{arch}", around((x, strip.road.top - height * 0.46), height))
    rows = 3 * strip.lanes
    canvas.place(_chequers(round(strip.road.height / rows * canvas.scale), rows), (x, strip.road.centery))


@lru_cache(maxsize=32)
def _piece(scenery: Scenery, column: int, size: Size, top: int, prop: int | None) -> Collage:
    """The map's row 0 lies `top` pixels down. With a size for each `prop`, they are painted in too."""
    side, parts = size[0] // _PIECE, list[tuple[Picture, int, int]]()
    columns = [(across * side, (column + across) % scenery.width) for across in range(_PIECE)]
    for ground in (layer for layer in scenery.layers if layer.name == _GROUND):
        for row in range(floor(-top / side), ceil((size[1] - top) / side)):
            # Beyond the map its last row, the plain grass, repeats.
            source = row if 0 <= row < scenery.height else scenery.height - 1
            tiles = ((x, ground.tiles.get(Cell(own, source))) for x, own in columns)
            parts += [(_sprite(image, side), x, top + row * side) for x, image in tiles if image]
    for name, by_column in _props(scenery):
        if prop:
            height = side if name in (_FENCES, _CROWD) else prop
            parts += [
                (_sprite(image, height), x + (side - height) // 2, top + round((row + _FOOT) * side) - height)
                for x, own in columns
                for row, image in by_column.get(own, ())
            ]
    return Collage(size, tuple(parts), Fill(size, theme.GREEN))


@lru_cache(maxsize=16)
def _plain_piece(size: Size, top: int, height: int, lanes: int) -> Collage:
    """For high contrast: a dark road with white lines."""
    thick = max(2, height // 60)
    edge, dash = Fill((size[0], thick), theme.WHITE), Fill((size[0] // 16, thick), theme.WHITE)
    parts: list[tuple[Picture, int, int]] = [(Fill((size[0], height), theme.PURPLE), 0, top)]
    parts += [(edge, 0, top), (edge, 0, top + height)]
    parts += [(dash, x * size[0] // 8, top + y * height // lanes) for x in range(8) for y in range(1, lanes)]
    return Collage(size, tuple(parts), Fill(size, theme.HIGH_CONTRAST[theme.NIGHT]))


@lru_cache(maxsize=8)
def _chequers(side: int, rows: int) -> Collage:
    size, dark = (3 * side, rows * side), Fill((side, side), theme.INK)
    squares = ((dark, x * side, y * side) for x in range(3) for y in range(rows) if (x + y) % 2)
    return Collage(size, tuple(squares), Fill(size, theme.WHITE))


@lru_cache(maxsize=4)
def _props(scenery: Scenery) -> list[tuple[str, dict[int, list[tuple[int, TileImage]]]]]:
    """Each layer above the ground, with the rows and pictures in each of its columns."""
    layers = []
    for layer in scenery.layers:
        if layer.name != _GROUND:
            by_column: dict[int, list[tuple[int, TileImage]]] = {}
            for cell, image in layer.tiles.items():
                by_column.setdefault(cell.column, []).append((cell.row, image))
            layers.append((layer.name, by_column))
    return layers


@lru_cache(maxsize=128)
def _sprite(image: TileImage, side: int, mood: str | None = None) -> Sprite:
    return Sprite(str(image.path), (side, side), mood, None, image.region, image.flips)
