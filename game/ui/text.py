"""Fits and renders text in the game's two typefaces."""

import unicodedata
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import fontpkg_lexend
import fontpkg_lilita_one
import pygame

Face = Literal["display", "body"]
Align = Literal["left", "centre", "right"]

_FILES = {
    "display": fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf",
    "body": fontpkg_lexend.ROOT / "files" / "Lexend[wght].ttf",
}
_UNASSIGNED = "\u0378"
_LINE_HEIGHT = 1.2
_SMALLEST_SHARE = 0.62


class Fitted(NamedTuple):
    face: Face
    size: int
    lines: tuple[str, ...]
    fits: bool


@cache
def _font_file(face: Face) -> pygame.font.Font:
    return pygame.font.Font(_FILES[face], 20)


def _font(face: Face, size: int) -> pygame.font.Font:
    # One font object a face: a font for every size would cost several megabytes.
    font = _font_file(face)
    if font.point_size != size:
        font.point_size = size
    return font


@lru_cache(maxsize=512)
def has_glyph(face: Face, character: str) -> bool:
    """A font draws every character that it lacks as the same box, so compare with one that no font has."""
    if " " <= character <= "~" or character in "\n\u00a0":
        return True
    if not character.isprintable() or unicodedata.combining(character):
        return False
    font = _font(face, 20)
    drawn, box = (font.render(f"n{one}", True, "white") for one in (character, _UNASSIGNED))
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")


@lru_cache(maxsize=2048)
def fit(text: str, face: Face, size: int, width: int, height: int) -> Fitted:
    """Wraps the text where the box is tall enough, and shrinks it only as far as it must."""
    if not all(has_glyph(face, character) for character in text):
        # Names and file names may hold anything, and some characters would make the renderer fail.
        face, text = "body", "".join(char if has_glyph("body", char) else "?" for char in text)
    smallest = max(1, round(size * _SMALLEST_SHARE))
    while True:
        font = _font(face, max(size, 1))
        lines = _wrap(text, font, width)
        widest = max(font.size(line)[0] for line in lines)
        fits = widest <= width and size * (1 + _LINE_HEIGHT * (len(lines) - 1)) <= height
        if fits or size <= smallest:
            return Fitted(face, max(size, 1), lines, fits)
        size = max(smallest, size - max(1, size // 16))


def _wrap(text: str, font: pygame.font.Font, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if font.size(f"{lines[-1]} {word}")[0] <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return tuple(lines)


def render(fitted: Fitted, colour: str, align: Align, outline: str | None) -> pygame.Surface:
    font = _font(fitted.face, fitted.size)
    edge = max(1, round(fitted.size * 0.07)) if outline else 0
    step = round(fitted.size * _LINE_HEIGHT)
    width = max(font.size(line)[0] for line in fitted.lines)
    surface = pygame.Surface(
        (width + 2 * edge, font.get_height() + step * (len(fitted.lines) - 1) + 4 * edge), pygame.SRCALPHA
    )
    # Clear pixels in the text's own colour keep dark fringes out of scaled copies.
    surface.fill((*pygame.Color(outline or colour)[:3], 0))
    for index, line in enumerate(fitted.lines):
        spare = width - font.size(line)[0]
        at = pygame.Vector2(
            edge + {"left": 0, "centre": spare // 2, "right": spare}[align], 2 * edge + index * step
        )
        if outline:
            stamp = font.render(line, True, outline)
            around = [at + pygame.Vector2(edge, 0).rotate(angle) for angle in range(0, 360, 30)]
            surface.fblits([(stamp, (spot.x, spot.y + drop)) for spot in around for drop in (0, edge)])
        surface.blit(font.render(line, True, colour), at)
    return surface.convert_alpha()
