"""Draws the world map's sky, scenery and path. All but the sky is in the map's own coordinates."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import pygame
from pygame import Vector2
from pygame.math import clamp

from ...level_files.journey import Prop, World
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.easing import smooth
from ...ui.geometry import Box, Spot, around
from ...ui.sprites import Size, rasterise, svg_source

_SKY = ("#15113c", "#2b2168", "#4d3494", "#8a4aa0")
_PATH_POINTS = 14
_PEBBLE_SPACING = 27


def along(start: Spot, end: Spot, share: float) -> Vector2:
    """A point on the winding path between two stops."""
    return Vector2(start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * smooth(share))


class WorldView:
    """`camera` is the place in the world that should lie in the middle of the window."""

    def __init__(self, canvas: Canvas, world: World, camera: float) -> None:
        self._canvas, self._world = canvas, world
        half = canvas.window.width / 2
        self._middle = clamp(camera, half, max(half, world.width - half))
        self._shift = self._shift_at(1)

    def on_stage(self, box: Box) -> Box:
        return box.move(self._shift, 0)

    def sees(self, box: Box) -> bool:
        return self._canvas.window.colliderect(self.on_stage(box))

    @contextmanager
    def scrolled(self) -> Iterator[None]:
        with self._canvas.moved(by=(self._shift, 0)):
            yield

    def draw_scenery(self) -> None:
        canvas, plain = self._canvas, self._canvas.look.high_contrast
        canvas.place(
            ("journey sky", canvas.size, plain), partial(_sky, canvas.size, plain), theme.STAGE.center
        )
        for prop in self._world.props:
            if not plain or prop.parallax == 1:
                self._draw_prop(prop)
        if plain:
            canvas.shade(0.62)

    def draw_path(self, start: Spot, end: Spot, is_open: bool) -> None:
        canvas = self._canvas
        if not self.sees(Box(start, Vector2(end) - start).inflate(60, 0).union(around(end, 60))):
            return
        points = [along(start, end, index / _PATH_POINTS) for index in range(_PATH_POINTS + 1)]
        with canvas.moved(alpha=0.3):
            canvas.path(points, theme.NIGHT, 34)
        count = max(2, round(Vector2(end).distance_to(start) / _PEBBLE_SPACING))
        for index in range(1, count):
            spot = along(start, end, index / count)
            if is_open:
                canvas.disc(spot, 18, theme.GOLD, edge=theme.CREAM)
            else:
                canvas.disc(spot, 9, theme.CREAM, alpha=0.7)

    def _shift_at(self, parallax: float) -> float:
        """In whole pixels, so that neighbouring pictures do not jitter against each other."""
        scale = self._canvas.scale
        return round((theme.STAGE.centerx - self._middle) * parallax * scale) / scale

    def _draw_prop(self, prop: Prop) -> None:
        canvas = self._canvas
        box = Box(prop.box).move(self._shift_at(prop.parallax), 0)
        if not canvas.window.inflate(0, 40).colliderect(box):
            return
        size, beat = canvas.pixels(Box(prop.box)), prop.box[0] * 0.37
        lift = 7 * canvas.wave(1.4, beat) if prop.motion == "float" else 0
        alpha = 0.75 + 0.25 * canvas.wave(2.6, beat) if prop.motion == "twinkle" else 1
        key = (prop.picture, size, prop.mirrored)
        canvas.place(key, partial(_picture, prop, size), (box.centerx, box.centery - lift), alpha=alpha)


def _picture(prop: Prop, size: Size) -> pygame.Surface:
    surface = rasterise(svg_source(prop.picture), size)
    return pygame.transform.flip(surface, True, False) if prop.mirrored else surface


def _sky(size: Size, plain: bool) -> pygame.Surface:
    colours = pygame.Surface((2, len(_SKY))).convert()
    for row, colour in enumerate(() if plain else _SKY):
        colours.fill(colour, (0, row, 2, 1))
    return pygame.transform.smoothscale(colours, size)
