"""Everything that this package draws."""

from . import (
    beach,
    bodies,
    boss_body,
    boss_head,
    bubbles,
    castle,
    faces,
    fair,
    paper,
    pieces,
    pip_emblem,
    race_props,
    track,
)
from .svg import Pictures


def all_pictures() -> Pictures:
    figures = (bodies, faces, boss_body, boss_head, bubbles)
    things = (paper, pieces, pip_emblem, beach, castle, track, race_props, fair)
    return {name: content for source in (*figures, *things) for name, content in source.pictures().items()}
