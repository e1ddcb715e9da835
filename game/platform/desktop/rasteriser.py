"""Turns descriptions of pictures into pygame's surfaces."""

from io import BytesIO
from math import ceil
from pathlib import Path

import pygame

from ...ai.right_of_way import give_way
from ...resources import ASSETS
from ..pictures import Backdrop, Collage, Fill, Gradient, Lettering, Picture, Shape, Size, Sprite
from ..svg import BACKDROP_PROPORTION, SKY_SHARE, UNREADABLE, is_missing_art, svg_of
from .backdrops import in_bands
from .fonts import render


def rasterise(picture: Picture) -> pygame.Surface:
    """Any thread may call it, unless the picture `has_lettering`."""
    match picture:
        case Sprite():
            return _sprite(picture)
        case Shape():
            small = unstretched(picture)
            return stretched(small, picture.stretched_to) if picture.stretched_to else small
        case Lettering():
            return render(picture)
        case Fill():
            return _fill(picture)
        case Gradient():
            return _gradient(picture)
        case Backdrop():
            return _tinted(_backdrop(picture), picture.tint)
        case Collage():
            return _collage(picture)
    raise TypeError(f"unknown kind of picture: {picture!r}")


def has_lettering(picture: Picture) -> bool:
    if isinstance(picture, Collage):
        return any(has_lettering(part) for part, _, _ in picture.parts)
    return isinstance(picture, Lettering)


def expected_size(picture: Picture) -> Size:
    """Without making it. Letters count as nothing."""
    if isinstance(picture, Lettering):
        return 0, 0
    assert isinstance(picture, Sprite | Shape | Fill | Gradient | Backdrop | Collage)
    return picture.stretched_to if isinstance(picture, Shape) and picture.stretched_to else picture.size


def transformed(surface: pygame.Surface, zoom: float, angle: float) -> pygame.Surface:
    if angle:
        return pygame.transform.rotozoom(surface, angle, zoom)
    size = (max(1, round(surface.width * zoom)), max(1, round(surface.height * zoom)))
    return pygame.transform.smoothscale(surface, size)


def _sprite(sprite: Sprite) -> pygame.Surface:
    surface = _tinted(_load(sprite).convert_alpha(), sprite.tint)
    horizontal, vertical, diagonal = sprite.flips
    if diagonal:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, -90), True, False)
    if horizontal or vertical:
        surface = pygame.transform.flip(surface, horizontal, vertical)
    return surface


def _load(sprite: Sprite) -> pygame.Surface:
    try:
        if sprite.path.endswith(".svg"):
            return _from_svg(svg_of(sprite), sprite.size)
        sheet = pygame.image.load(sprite.path).convert_alpha()
        return pygame.transform.smoothscale(sheet.subsurface(sprite.region or sheet.get_rect()), sprite.size)
    except (pygame.error, *UNREADABLE):
        if is_missing_art(sprite.path):
            raise
        return pygame.Surface(sprite.size, pygame.SRCALPHA)


def _from_svg(svg: bytes, size: Size) -> pygame.Surface:
    surface = pygame.image.load_sized_svg(BytesIO(svg), (max(size[0], 1), max(size[1], 1)))
    # That ran beside the frame. What follows needs the interpreter.
    give_way()
    return surface


def _tinted(surface: pygame.Surface, tint: str | None) -> pygame.Surface:
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def unstretched(shape: Shape) -> pygame.Surface:
    surface = _from_svg(shape.markup.encode(), shape.size).convert_alpha()
    if shape.opacity < 1:
        # Faded once, it blits much faster than with an alpha of its own.
        faded = (255, 255, 255, max(0, round(255 * shape.opacity)))
        surface.fill(faded, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def stretched(small: pygame.Surface, size: Size) -> pygame.Surface:
    """Keeps the corners and repeats the middle row and column, far quicker than rasterising a large shape."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    across, down = map(_thirds, small.size, size)
    for left, width, x, wide in across:
        for top, height, y, high in down:
            pygame.transform.scale(
                small.subsurface(left, top, width, height), (wide, high), surface.subsurface(x, y, wide, high)
            )
    return surface


def _thirds(side: int, wanted: int) -> list[tuple[int, int, int, int]]:
    """Where each begins and how long it is, before and after stretching."""
    head, tail = side // 2, (side - 1) // 2
    thirds = (
        (0, head, 0, head),
        (head, 1, head, wanted - head - tail),
        (head + 1, tail, wanted - tail, tail),
    )
    return [third for third in thirds if third[1]]


def _fill(fill: Fill) -> pygame.Surface:
    (width, height), margin = fill.size, fill.margin
    surface = pygame.Surface((width + 2 * margin, height + 2 * margin), pygame.SRCALPHA)
    surface.fill((*pygame.Color(fill.colour)[:3], round(255 * fill.opacity)), (margin, margin, width, height))
    return surface.convert_alpha() if margin or fill.opacity < 1 else surface.convert()


def _gradient(gradient: Gradient) -> pygame.Surface:
    colours = pygame.Surface((2, len(gradient.colours))).convert()
    for row, colour in enumerate(gradient.colours):
        colours.fill(colour, (0, row, 2, 1))
    return pygame.transform.smoothscale(colours, gradient.size)


def _backdrop(backdrop: Backdrop) -> pygame.Surface:
    size = backdrop.size
    # Two pixels to spare, as the renderer rounds the size.
    height = ceil(max(size[1], size[0] / BACKDROP_PROPORTION)) + 2
    width = ceil(height * BACKDROP_PROPORTION)
    if backdrop.path.endswith(".svg") and Path(backdrop.path).is_relative_to(ASSETS):
        corner = ((width - size[0]) // 2, int((height - size[1]) * SKY_SHARE))
        if surface := in_bands(Path(backdrop.path).read_bytes(), size, corner, height):
            return surface
    picture = _load(Sprite(backdrop.path, (width, height))).convert()
    if picture.width < size[0] or picture.height < size[1]:
        picture = pygame.transform.smoothscale(picture, size)
    corner = ((picture.width - size[0]) // 2, int((picture.height - size[1]) * SKY_SHARE))
    return picture.subsurface(corner, size).copy()


def _collage(collage: Collage) -> pygame.Surface:
    ground = collage.ground
    surface = rasterise(ground) if ground else pygame.Surface(collage.size, pygame.SRCALPHA)
    parts = {part: rasterise(part) for part in {part for part, _, _ in collage.parts}}
    # One by one, as a single call for all would hold up the frame's thread.
    for part, x, y in collage.parts:
        give_way()
        surface.blit(parts[part], (x, y))
    return surface
