"""The font files behind each face: the game's own, those for other scripts, and at last the system's."""

import io
from collections.abc import Callable
from functools import cache, cached_property, lru_cache, partial
from importlib import import_module
from pathlib import Path

import pygame

from ...prepared import prepared
from ..pictures import Face

_UNASSIGNED = "\u0378"
_SIZES_KEPT = 6


def packaged(package: str, file: str) -> Path:
    root: Path = import_module(package).ROOT
    return root / "files" / file


FILES = {
    "lilita": ("fontpkg_lilita_one", "LilitaOne-Regular.ttf"),
    "lexend": ("fontpkg_lexend", "Lexend[wght].ttf"),
    "rubik": ("fontpkg_rubik", "Rubik[wght].ttf"),
    "noto": ("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf"),
}
RUBIK_WEIGHTS = (400, 700)


def rubik(weight: int) -> bytes:
    """SDL can draw a variable font only in its default weight, and Rubik's is a hairline."""
    source = packaged(*FILES["rubik"])

    def make() -> bytes:
        from fontTools.ttLib import TTFont
        from fontTools.varLib.instancer import instantiateVariableFont

        content = io.BytesIO()
        instantiateVariableFont(TTFont(source), {"wght": weight}).save(content)
        return content.getvalue()

    return prepared(f"rubik-{weight}.ttf", source, make)


class Typeface:
    """It is opened on first use. `zoom` matches its letters to those of the face that it helps out."""

    def __init__(self, source: Callable[[], Path | bytes], zoom: float = 1, emboldened: bool = False) -> None:
        self._source, self._zoom, self._emboldened = cache(source), zoom, emboldened
        self._fonts: dict[int, pygame.font.Font] = {}
        self.has = lru_cache(maxsize=512)(self._has)

    def at(self, size: int) -> pygame.font.Font:
        """The sizes used last keep their glyphs. A font for every size would cost several megabytes."""
        points = max(1, round(size * self._zoom))
        font = self._fonts.pop(points, None)
        if font is None and len(self._fonts) < _SIZES_KEPT:
            source = self._source()
            font = pygame.font.Font(io.BytesIO(source) if isinstance(source, bytes) else source, points)
            font.bold = self._emboldened
        elif font is None:
            font = self._fonts.pop(next(iter(self._fonts)))
            font.point_size = points
        self._fonts[points] = font
        return font

    def _has(self, character: str) -> bool:
        """A font draws all that it lacks as the same box, so compare with a character that none has."""
        return self._drawn(character) != self._box

    @cached_property
    def _box(self) -> bytes:
        return self._drawn(_UNASSIGNED)

    def _drawn(self, character: str) -> bytes:
        return pygame.image.tobytes(self.at(20).render(f"n{character}", True, "white"), "RGBA")


def _file(name: str) -> Callable[[], Path]:
    return partial(packaged, *FILES[name])


_OWN: dict[Face, tuple[Typeface, ...]] = {
    "display": (Typeface(_file("lilita")),),
    "heavy": (Typeface(partial(rubik, 700), 0.9), Typeface(_file("noto"), 0.88, emboldened=True)),
    "body": (Typeface(_file("lexend")), Typeface(partial(rubik, 400)), Typeface(_file("noto"))),
}


def main_typeface(face: Face) -> Typeface:
    return _OWN[face][0]


@lru_cache(maxsize=512)
def typeface_for(face: Face, letters: str) -> Typeface | None:
    """The first that has them all. Only `display` has no others behind it."""
    if letters.isascii() and letters.isprintable():
        return main_typeface(face)
    own = next((one for one in _OWN[face] if all(map(one.has, letters))), None)
    if own or face == "display":
        return own
    from .system_fonts import system_fonts

    foreign = next((letter for letter in letters if not any(one.has(letter) for one in _OWN[face])), None)
    installed = map(_installed, system_fonts(foreign) if foreign else ())
    return next((one for one in installed if one and all(map(one.has, letters))), None)


@cache
def _installed(path: Path) -> Typeface | None:
    """None for one that cannot be read or scaled. It is never emboldened, which would clog Chinese."""
    typeface = Typeface(lambda: path, 0.94)
    try:
        return typeface if typeface.at(20).get_height() < typeface.at(40).get_height() else None
    except (pygame.error, OSError):
        return None
