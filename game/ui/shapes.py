"""Shapes whose size depends on the layout, written as SVG so that their edges are smooth."""

from collections.abc import Sequence
from math import ceil, pi

import pygame

from .sprites import Size, rasterise
from .theme import INK, WHITE, blend


def _render(size: Size, body: str) -> pygame.Surface:
    return rasterise(f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'.encode(), size)


def _rect(x: float, y: float, width: float, height: float, radius: float, paint: str) -> str:
    radius = max(0, min(radius, width / 2, height / 2))
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>'


def _stretched(small: pygame.Surface, size: Size) -> pygame.Surface:
    """Keeps the corners and repeats the middle row and column, far quicker than rasterising a large shape."""
    corner, surface = small.width // 2, pygame.Surface(size, pygame.SRCALPHA)
    across, down = (
        (
            (0, corner, 0, corner),
            (corner, 1, corner, side - 2 * corner),
            (corner + 1, corner, side - corner, corner),
        )
        for side in size
    )
    for left, width, x, wide in across:
        for top, height, y, high in down:
            pygame.transform.scale(
                small.subsurface(left, top, width, height), (wide, high), surface.subsurface(x, y, wide, high)
            )
    return surface


def slab(
    size: Size, colour: str, radius: float, lip: float, gloss: bool, edge: str | None, edge_width: float
) -> pygame.Surface:
    """A rounded plate. The darker `lip` below makes it look pressable."""
    corner = ceil(radius + lip + edge_width) + 1
    if not gloss and min(size) > 4 * corner:
        return _stretched(
            slab((2 * corner + 1, 2 * corner + 1), colour, radius, lip, gloss, edge, edge_width), size
        )
    inset = edge_width if edge else 0
    body = _rect(0, 0, *size, radius, f'fill="{edge}"') if edge else ""
    width, height, radius = size[0] - 2 * inset, size[1] - 2 * inset, radius - inset
    if lip:
        body += _rect(inset, inset + lip, width, height - lip, radius, f'fill="{blend(colour, INK, 0.3)}"')
    body += _rect(inset, inset, width, height - lip, radius, f'fill="{colour}"')
    if gloss:
        margin = inset + radius * 0.3
        shine = f'fill="{blend(colour, WHITE, 0.2)}"'
        body += _rect(margin, margin, size[0] - 2 * margin, (height - lip) * 0.36, radius * 0.72, shine)
    return _render(size, body)


def ring(
    size: Size, colour: str, radius: float, width: float, dashed: bool, halo: str | None
) -> pygame.Surface:
    """An outline. The `halo` on both sides of it keeps it visible on any ground."""
    outer = width * 1.5 if halo else width
    place = (outer / 2, outer / 2, size[0] - outer, size[1] - outer, radius - outer / 2)
    # The dashes share the outline evenly. Round caps would make the renderer draw stray lines.
    length = 2 * (place[2] + place[3]) - (8 - 2 * pi) * min(place[4], place[2] / 2, place[3] / 2)
    period = length / max(1, round(length / (width * 4.5)))
    dashes = (
        f'stroke-dasharray="{period * 0.62} {period * 0.38}" stroke-dashoffset="{period * 0.81}"'
        if dashed
        else ""
    )
    body = _rect(*place, f'fill="none" stroke="{halo}" stroke-width="{outer}"') if halo else ""
    return _render(
        size, body + _rect(*place, f'fill="none" stroke="{colour}" stroke-width="{width}" {dashes}')
    )


def path(
    size: Size, points: Sequence[tuple[float, float]], stroke: str, width: float, fill: str | None
) -> pygame.Surface:
    """A line through the points or, with `fill`, a closed figure."""
    outline = "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points) + (" Z" if fill else "")
    paint = f'fill="{fill or "none"}" stroke="{stroke}" stroke-width="{width}"'
    return _render(size, f'<path d="{outline}" {paint} stroke-linejoin="round" stroke-linecap="round"/>')
