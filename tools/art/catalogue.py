"""Everything that this package draws."""

from . import beach, bodies, boss_body, boss_head, castle, faces, fair, pieces, race_props, track
from .svg import Pictures


def all_pictures() -> Pictures:
    sources = (bodies, faces, boss_body, boss_head, pieces, beach, castle, track, race_props, fair)
    return {name: content for source in sources for name, content in source.pictures().items()}
