"""Fits text into a box."""

from functools import lru_cache
from typing import NamedTuple

from ..platform.pictures import LINE_HEIGHT, Face
from ..platform.system import Fonts

_SMALLEST_SHARE = 0.62


class Fitted(NamedTuple):
    """`width` is that of the widest line."""

    face: Face
    size: int
    lines: tuple[str, ...]
    width: int
    fits: bool


@lru_cache(maxsize=2048)
def fit(fonts: Fonts, text: str, face: Face, size: int, width: int, height: int) -> Fitted:
    """Wraps the text where the box is tall enough, and shrinks it only as far as it must."""
    if not all(fonts.has_glyph(face, character) for character in text):
        # Names and file names may hold anything, and some characters would make the renderer fail.
        text = in_font(fonts, text)
        is_heavy = face != "body" and all(fonts.has_glyph("heavy", character) for character in text)
        face = "heavy" if is_heavy else "body"
    size = max(size, 1)
    smallest = max(1, round(size * _SMALLEST_SHARE))
    while True:
        lines = _wrap(fonts, text, face, size, width)
        widest = max(fonts.width(line, face, size) for line in lines)
        fits = widest <= width and size * (1 + LINE_HEIGHT * (len(lines) - 1)) <= height
        if fits or size <= smallest:
            return Fitted(face, size, lines, widest, fits)
        size = max(smallest, size - max(1, size // 16))


def in_font(fonts: Fonts, text: str) -> str:
    return "".join(char if fonts.has_glyph("body", char) else "?" for char in text)


def _wrap(fonts: Fonts, text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        is_short = " " not in paragraph or fonts.width(paragraph, face, size) <= width
        first, *words = [paragraph] if is_short else paragraph.split(" ")
        lines.append(first)
        for word in words:
            if fonts.width(f"{lines[-1]} {word}", face, size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return tuple(lines)
