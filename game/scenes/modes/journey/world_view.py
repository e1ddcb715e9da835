"""Draws the world map's sky, scenery and path."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from ....level_files.journey import Prop, World
from ....platform.pictures import Collage, Fill, Gradient, Shape, Size, Sprite
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.easing import clamp, smooth
from ....ui.geometry import Box, Spot, Vector, around, pixels

_SKY = ("#15113c", "#2b2168", "#4d3494", "#8a4aa0")
# So far beyond the window, pictures are made before they scroll in.
_AHEAD = 160
_PATH_WIDTH = 34
_PATH_POINTS = 24
_PEBBLE_SPACING = 27


def along(start: Spot, end: Spot, share: float) -> Vector:
    """A point on the winding path between two stops."""
    return Vector(start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * smooth(share))


class WorldView:
    """`camera` is the place in the world that should lie in the middle of the window."""

    def __init__(self, canvas: Canvas, world: World, camera: float) -> None:
        self._canvas, self._world = canvas, world
        half = canvas.window.width / 2
        self._middle = clamp(camera, half, max(half, world.width - half))
        self._shift = self._shift_at(1)

    def on_stage(self, box: Box) -> Box:
        return box.move(self._shift, 0)

    def sees(self, left: float, right: float) -> bool:
        return (
            right + self._shift > self._canvas.window.left and left + self._shift < self._canvas.window.right
        )

    @contextmanager
    def scrolled(self) -> Iterator[None]:
        """What is drawn inside uses the map's own coordinates."""
        with self._canvas.moved(by=(self._shift, 0)):
            yield

    def draw_scenery(self) -> None:
        """High contrast leaves out the sky and dims the land."""
        canvas, plain = self._canvas, self._canvas.look.high_contrast
        fixed = tuple(prop for prop in self._world.props if not prop.parallax)
        sky = (
            Fill(canvas.size, canvas.colour(theme.NIGHT))
            if plain
            else _sky(fixed, canvas.window, canvas.scale)
        )
        canvas.place(sky, theme.STAGE.center)
        window = canvas.window
        shifts = {one: self._shift_at(one) for one in {prop.parallax for prop in self._world.props}}
        left, right = window.left - _AHEAD, window.right + _AHEAD
        for prop in self._world.props:
            x, y, width, height = prop.box
            x += shifts[prop.parallax]
            if left - width < x < right and (prop.parallax == 1 or (prop.parallax and not plain)):
                box = Box(x, y, width, height)
                if window.overlaps(box):
                    self._draw_prop(prop, box)
                elif window.top < box.bottom and box.top < window.bottom:
                    with canvas.ahead():
                        self._draw_prop(prop, box)
        if plain:
            canvas.shade(0.62)

    def draw_path(self, start: Spot, end: Spot, is_open: bool) -> None:
        offset, canvas = (end[0] - start[0], end[1] - start[1]), self._canvas
        canvas.place(_path(offset, is_open, canvas.scale), along(start, end, 0.5) + Vector(self._shift, 0))

    def _shift_at(self, parallax: float) -> float:
        """In whole pixels, so that neighbouring pictures do not jitter against each other."""
        scale = self._canvas.scale
        return round((theme.STAGE.centerx - self._middle) * parallax * scale) / scale

    def _draw_prop(self, prop: Prop, box: Box) -> None:
        canvas = self._canvas
        size, beat = canvas.pixels(box), prop.box[0] * 0.37
        lift = 7 * canvas.wave(1.4, beat) if prop.motion == "float" else 0
        alpha = 1 - 0.6 * max(0, canvas.wave(2.6, beat)) if prop.motion == "twinkle" else 1
        canvas.place(_picture(prop, size), (box.centerx, box.centery - lift), alpha=alpha)


@lru_cache(maxsize=2)
def _sky(props: tuple[Prop, ...], window: Box, scale: float) -> Collage:
    """What never moves is painted into it once."""
    boxes = ((prop, Box(*prop.box)) for prop in props)
    parts = (
        (_picture(prop, pixels(box, scale)), int((box.x - window.x) * scale), int((box.y - window.y) * scale))
        for prop, box in boxes
        if window.overlaps(box)
    )
    size = pixels(window, scale)
    return Collage(size, tuple(parts), Gradient(size, _SKY))


def _picture(prop: Prop, size: Size) -> Sprite:
    flips = (prop.mirrored, False, False)
    return Sprite(str(prop.picture), size, flips=flips, scrolls=True)


@lru_cache(maxsize=32)
def _path(offset: Spot, is_open: bool, scale: float) -> Shape:
    """One picture for the track and its pebbles, which turn to gold once the way is open."""
    half = Vector(*offset) * 0.5
    box = around((0, 0), abs(offset[0]) + _PATH_WIDTH, abs(offset[1]) + _PATH_WIDTH)
    track = (along(half * -1, half, index / _PATH_POINTS) for index in range(_PATH_POINTS + 1))
    body = (
        f'<polyline points="{" ".join(f"{x},{y}" for x, y in track)}" fill="none" '
        f'stroke="{theme.NIGHT}" stroke-width="{_PATH_WIDTH}" opacity="0.3"/>'
    )
    gold = f'r="8.5" fill="{theme.GOLD}" stroke="{theme.CREAM}" stroke-width="1.5"'
    pebble = gold if is_open else f'r="4.5" fill="{theme.CREAM}" opacity="0.7"'
    count = round(2 * half.length / _PEBBLE_SPACING)
    for x, y in (along(half * -1, half, index / count) for index in range(1, count)):
        body += f'<circle cx="{x}" cy="{y}" {pebble}/>'
    frame = f'width="{box.width}" height="{box.height}" viewBox="{box.x} {box.y} {box.width} {box.height}"'
    return Shape(f"<svg {frame}>{body}</svg>", pixels(box, scale))
