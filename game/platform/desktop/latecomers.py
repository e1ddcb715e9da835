"""A figure may keep its old mood for the frame or two in which the new one is being made."""

from collections.abc import Collection, Hashable
from math import dist

from msgspec.structs import replace

from ..pictures import Collage, Picture, Sprite, Stamp
from .rasteriser import expected_size


def stand_in_for(late: Stamp, before: Collection[Stamp]) -> Stamp | None:
    """`before` holds the stamps that the last frame showed. Nothing else may stand in: it could mislead."""
    if late.stand_in and any(one.picture == late.stand_in for one in before):
        return replace(late, picture=late.stand_in)
    if (figure := _figure_in(late.picture)) is None:
        return None
    reach, place = max(expected_size(late.picture)) / 2, (late.x, late.y)
    near = (one for one in before if dist((one.x, one.y), place) < reach)
    old = next((one for one in near if _figure_in(one.picture) == figure), None)
    return old and replace(late, picture=old.picture)


def _figure_in(picture: Picture) -> Hashable:
    """All about it but its mood. None for what has no moods."""
    if isinstance(picture, Sprite):
        return replace(picture, mood=None) if picture.mood else None
    if isinstance(picture, Collage) and not picture.ground:
        figures = frozenset(filter(None, (_figure_in(part) for part, _, _ in picture.parts)))
        return (picture.size, figures) if figures else None
    return None
