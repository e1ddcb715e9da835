"""Shapes whose size depends on the layout, written as SVG so that their edges are smooth."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil

from msgspec.structs import replace

from ..platform.pictures import Shape, Size
from .geometry import Vector
from .theme import WHITE, blend, lip_of


def _shape(size: Size, body: str) -> Shape:
    return Shape(f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>', size)


def _shrunk(size: Size, across: float, down: float) -> Size:
    """To the corners and a little between them. Stretching is far quicker than rasterising a large shape."""
    width, height = (2 * ceil(corner) + 5 for corner in (across, down))
    return width if size[0] > 1.5 * width else size[0], height if size[1] > 1.5 * height else size[1]


def _rect(x: float, y: float, width: float, height: float, radius: float, paint: str) -> str:
    radius = max(0, min(radius, width / 2, height / 2))
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>'


@lru_cache(maxsize=512)
def slab(
    size: Size,
    colour: str,
    radius: float,
    lip: float,
    gloss: bool,
    edge: str | None,
    edge_width: float,
    opacity: float,
) -> Shape:
    """A rounded plate. The darker `lip` below makes it look pressable."""
    curve = min(radius, size[1] / 2)
    corner = (edge_width + radius * 0.3 + curve if gloss else edge_width + curve, radius + lip + edge_width)
    # The gloss takes a share of the height, which therefore cannot be stretched.
    if (least := _shrunk(size, corner[0], size[1] if gloss else corner[1])) != size:
        small = slab(least, colour, radius, lip, gloss, edge, edge_width, opacity)
        return replace(small, stretched_to=size)
    inset = edge_width if edge else 0
    body = _rect(0, 0, *size, radius, f'fill="{edge}"') if edge else ""
    width, height, radius = size[0] - 2 * inset, size[1] - 2 * inset, radius - inset
    if lip:
        body += _rect(inset, inset + lip, width, height - lip, radius, f'fill="{lip_of(colour)}"')
    body += _rect(inset, inset, width, height - lip, radius, f'fill="{colour}"')
    if gloss:
        margin = inset + radius * 0.3
        shine = f'fill="{blend(colour, WHITE, 0.2)}"'
        body += _rect(margin, margin, size[0] - 2 * margin, (height - lip) * 0.36, radius * 0.72, shine)
    return replace(_shape(size, body), opacity=opacity)


@lru_cache(maxsize=64)
def ring(size: Size, colour: str, radius: float, width: float, dashed: bool, halo: str | None) -> Shape:
    """An outline. The `halo` on both sides of it keeps it visible on any ground."""
    outer = width * 1.5 if halo else width
    corner = min(radius, size[1] / 2) + outer
    if not dashed and (least := _shrunk(size, corner, radius + outer)) != size:
        return replace(ring(least, colour, radius, width, dashed, halo), stretched_to=size)
    place = (outer / 2, outer / 2, size[0] - outer, size[1] - outer, radius - outer / 2)
    body = _rect(*place, f'fill="none" stroke="{halo}" stroke-width="{outer}"') if halo else ""
    paint = f'fill="none" stroke="{colour}" stroke-width="{width}"'
    if not dashed:
        return _shape(size, body + _rect(*place, paint))
    return _shape(
        size, f'{body}<path d="{_dashes(*place, period=width * 4.5)}" {paint} stroke-linecap="round"/>'
    )


def _dashes(x: float, y: float, width: float, height: float, radius: float, period: float) -> str:
    """Even dashes round a rounded rectangle. The renderer's own leave stray lines across the shape."""
    radius = max(0, min(radius, width / 2, height / 2))
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    corners = ((right, bottom), (left, bottom), (left, top), (right, top))
    outline = [
        Vector(radius, 0).rotate(90 * quarter + degrees) + centre
        for quarter, centre in enumerate(corners)
        for degrees in range(0, 91, 10)
    ]
    outline.append(outline[0])
    reached = list(accumulate((start.distance_to(end) for start, end in pairwise(outline)), initial=0.0))

    def at(length: float) -> str:
        index = min(bisect_right(reached, length), len(outline) - 1) - 1
        spot = outline[index].move_towards(outline[index + 1], length - reached[index])
        return f"{spot.x:.1f} {spot.y:.1f}"

    count = max(1, round(reached[-1] / period))
    step = reached[-1] / count
    return " ".join(
        "M" + " L".join(at(step * (dash + part)) for part in (0, 0.25, 0.5)) for dash in range(count)
    )


@lru_cache(maxsize=64)
def path(
    size: Size, points: tuple[tuple[float, float], ...], stroke: str, width: float, fill: str | None
) -> Shape:
    """A line through the points or, with `fill`, a closed figure."""
    outline = "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points) + (" Z" if fill else "")
    paint = f'fill="{fill or "none"}" stroke="{stroke}" stroke-width="{width}"'
    return _shape(size, f'<path d="{outline}" {paint} stroke-linejoin="round" stroke-linecap="round"/>')
