"""A picture's pixels, in the pieces that are quickest to put on the screen."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

import pygame

from ..pictures import Picture, Shape, Size, Sprite
from .rasteriser import rasterise, stretched, transformed, unstretched

_BAND = 64
# A shorter gap, or solid stretch, saves less than one more piece costs.
_PAINTED = re.compile(rb"[^\0]+(?:\0{1,64}[^\0]+)*")
_SOLID = re.compile(rb"\xff{64,}")
_Piece = tuple[pygame.Surface, int, int]


class Raster:
    """`bounds` holds all the paint, within `size`. `whole` is None where only the pieces are kept."""

    __slots__ = ("_places", "_surfaces", "bounds", "pixels", "size", "whole")

    def __init__(self, size: Size, pieces: Sequence[_Piece], whole: pygame.Surface | None = None) -> None:
        self.size, self.whole = size, whole
        self._surfaces = [surface for surface, _, _ in pieces]
        self._places = [surface.get_rect(x=x, y=y) for surface, x, y in pieces]
        self.bounds = self._places[0].unionall(self._places) if pieces else pygame.Rect()
        self.pixels = sum(one.width * one.height for one in {one.get_abs_parent() for one in self._surfaces})

    def draw(self, screen: pygame.Surface, x: int, y: int, opacity: int, area: pygame.Rect) -> None:
        """The screen is clipped to `area`."""
        for index in (0,) if self.whole else area.move(-x, -y).collidelistall(self._places):
            surface, place = self._surfaces[index], self._places[index]
            if opacity == 255:
                screen.blit(surface, (x + place.x, y + place.y))
            else:
                usual = surface.get_alpha() if surface.get_flags() & pygame.SRCALPHA else None
                surface.set_alpha(opacity)
                screen.blit(surface, (x + place.x, y + place.y))
                surface.set_alpha(usual)


def raster_of(picture: Picture) -> Raster:
    """Any thread may call it, unless the picture `has_lettering`."""
    if isinstance(picture, Shape) and picture.stretched_to:
        return _stretched(unstretched(picture), picture.stretched_to)
    surface = rasterise(picture)
    if not isinstance(picture, Sprite):
        return in_one_piece(surface)
    if picture.scrolls and surface.height > 2 * _BAND:
        return Raster(surface.size, list(_cut(surface)))
    painted = surface.get_bounding_rect()
    return Raster(surface.size, [(surface.subsurface(painted), painted.x, painted.y)], surface)


def zoomed_and_turned(picture: Picture, raster: Raster, zoom: float, angle: int) -> Raster:
    if isinstance(picture, Shape) and picture.stretched_to and not (angle or raster.whole):
        width, height = (max(1, round(side * zoom)) for side in raster.size)
        return _stretched(transformed(unstretched(picture), zoom, 0), (width, height))
    return in_one_piece(transformed(raster.whole or rasterise(picture), zoom, angle))


def in_one_piece(surface: pygame.Surface) -> Raster:
    return Raster(surface.size, [(surface, 0, 0)], surface)


def _stretched(small: pygame.Surface, size: Size) -> Raster:
    """One band stands for the whole middle of a tall shape, which would otherwise take megabytes."""
    width, height = size
    repeats = (height - small.height) // _BAND
    if repeats < 2:
        return in_one_piece(stretched(small, size))
    short, corner = stretched(small, (width, height - (repeats - 1) * _BAND)), small.height // 2
    top, middle = short.subsurface(0, 0, width, corner), short.subsurface(0, corner, width, _BAND)
    bottom = short.subsurface(0, corner + _BAND, width, short.height - corner - _BAND)
    band = list(_cut(middle))
    return Raster(
        size,
        [
            *_cut(top),
            *((one, x, corner + index * _BAND) for index in range(repeats) for one, x, _ in band),
            *((one, x, corner + repeats * _BAND + y) for one, x, y in _cut(bottom)),
        ],
    )


def _cut(surface: pygame.Surface) -> Iterator[_Piece]:
    """Leaves out what is clear. What is solid loses its alpha, and so is copied instead of blended."""
    for top in range(0, surface.height, _BAND):
        band = surface.subsurface(0, top, surface.width, min(_BAND, surface.height - top))
        most, least = (_alphas(band, blend) for blend in (pygame.BLEND_RGBA_MAX, pygame.BLEND_RGBA_MIN))
        for painted in _PAINTED.finditer(most):
            solids = (edge for solid in _SOLID.finditer(least, *painted.span()) for edge in solid.span())
            for index, (left, right) in enumerate(pairwise((painted.start(), *solids, painted.end()))):
                if left < right:
                    piece = band.subsurface(left, 0, right - left, band.height)
                    yield piece.convert() if index % 2 else piece.copy(), left, top


def _alphas(band: pygame.Surface, blend: int) -> bytes:
    """Each column's most or least, found by folding the band onto itself."""
    while band.height > 1:
        half = (band.height + 1) // 2
        folded = band.subsurface(0, 0, band.width, half).copy()
        folded.blit(band, (0, half - band.height), special_flags=blend)
        band = folded
    return pygame.image.tobytes(band, "RGBA")[3::4]
