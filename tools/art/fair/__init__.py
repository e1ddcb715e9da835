"""The fairground: its prizes, trophies and meadows."""

from ..svg import Pictures
from . import decorations, furniture, hats, meadows, rides, stalls, tokens, visitors


def pictures() -> Pictures:
    sources = (tokens, rides, stalls, decorations, visitors, hats, meadows, furniture)
    return {name: content for source in sources for name, content in source.pictures().items()}
