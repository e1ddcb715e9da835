"""Measures and renders text in any script."""

from functools import lru_cache

import pygame

from ...i18n.scripts import JOINERS
from ..pictures import LINE_HEIGHT, Face, Lettering
from .text_runs import TextRun, runs_of
from .typefaces import main_typeface, typeface_for


def _runs(line: str, face: Face) -> list[TextRun]:
    return (
        [TextRun(line, main_typeface(face))] if face == "display" or line.isascii() else runs_of(line, face)
    )


def _font(run: TextRun, size: int) -> pygame.font.Font:
    font = run.typeface.at(size)
    font.set_script(run.script)
    font.set_direction(pygame.DIRECTION_RTL if run.leftward else pygame.DIRECTION_LTR)
    return font


def _width(line: str, face: Face, size: int) -> int:
    return sum(_font(run, size).size(run.text)[0] for run in _runs(line, face))


def _stamps(line: str, face: Face, size: int, colour: str) -> list[tuple[pygame.Surface, pygame.Vector2]]:
    """Each run's picture, with its place from the line's top left. All stand on one baseline."""
    stamps, x, ascent = [], 0, main_typeface(face).at(size).get_ascent()
    for run in _runs(line, face):
        font = _font(run, size)
        if width := font.size(run.text)[0]:
            stamps.append(
                (font.render(run.text, True, colour), pygame.Vector2(x, ascent - font.get_ascent()))
            )
        x += width
    return stamps


@lru_cache(maxsize=1024)
def _has_glyph(face: Face, character: str) -> bool:
    if " " <= character <= "~" or character in "\n\u00a0":
        return True
    if character in JOINERS:
        return face != "display"
    return character.isprintable() and typeface_for(face, character) is not None


def _thickened(letters: pygame.Surface, edge: int) -> pygame.Surface:
    """By `edge` all round. The letters have one colour, so the greater alpha is as good as a slow blend."""
    halo = pygame.Surface((letters.width + 2 * edge, letters.height + 2 * edge), pygame.SRCALPHA)
    steps = (pygame.Vector2(edge, 0).rotate(angle) for angle in range(0, 360, 30))
    spots = {(edge + round(step.x), edge + round(step.y)) for step in steps}
    halo.fblits([(letters, spot) for spot in spots], pygame.BLEND_RGBA_MAX)
    return halo


def render(lettering: Lettering) -> pygame.Surface:
    face, size, lines = lettering.face, lettering.size, lettering.lines
    colour, outline, edge = lettering.colour, lettering.outline, lettering.outline_width
    step, height = round(size * LINE_HEIGHT), main_typeface(face).at(size).get_height()
    widths = [_width(line, face, size) for line in lines]
    # Other scripts reach higher and lower than Latin.
    margin = 2 * edge + (0 if face == "display" or all(map(str.isascii, lines)) else size // 4)
    surface = pygame.Surface(
        (max(widths) + 2 * edge, height + step * (len(lines) - 1) + 2 * margin), pygame.SRCALPHA
    )
    # Clear pixels in the text's own colour keep dark fringes out of scaled copies.
    surface.fill((*pygame.Color(outline or colour)[:3], 0))
    for index, (line, width) in enumerate(zip(lines, widths, strict=True)):
        spare = max(widths) - width
        at = pygame.Vector2(
            edge + {"left": 0, "centre": spare // 2, "right": spare}[lettering.align], margin + index * step
        )
        for stamp, place in _stamps(line, face, size, outline) if outline else ():
            halo = _thickened(stamp, edge)
            surface.fblits([(halo, at + place + (-edge, drop)) for drop in (-edge, 0)])
        surface.fblits([(stamp, at + place) for stamp, place in _stamps(line, face, size, colour)])
    return surface.convert_alpha()


class DesktopFonts:
    def __init__(self) -> None:
        pygame.font.init()

    def width(self, line: str, face: Face, size: int) -> int:
        return _width(line, face, size)

    def has_glyph(self, face: Face, character: str) -> bool:
        return _has_glyph(face, character)
