"""Measures text as the page will draw it."""

from collections.abc import Callable
from functools import lru_cache

from ...i18n.scripts import JOINERS
from ..pictures import Face

Measure = Callable[[str, Face, int], float]


class BrowserFonts:
    """The build lists the `display_characters`. For the other faces, the device's fonts fill any gap."""

    def __init__(self, measure: Measure, display_characters: str) -> None:
        self._measure = lru_cache(maxsize=4096)(measure)
        self._displayed = frozenset(f"{display_characters}\n\u00a0")

    def width(self, line: str, face: Face, size: int) -> int:
        return round(self._measure(line, face, size))

    def has_glyph(self, face: Face, character: str) -> bool:
        if face == "display":
            return character in self._displayed
        return character.isprintable() or character in JOINERS or character in "\n\u00a0"
