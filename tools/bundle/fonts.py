"""The fonts that a bundle carries, cut down to what is drawn from them."""

import logging
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.platform.desktop.typefaces import FILES, packaged

# Latin, Greek and Cyrillic with all their accents, and punctuation.
_OF_NOTO = (*range(0x20, 0x530), *range(0x1E00, 0x2070), *range(0x2C60, 0x2C80), *range(0xA720, 0xA800))
_VARIATIONS = ("avar", "fvar", "gvar", "HVAR", "MVAR", "STAT")


def default_weight_of(source: Path, characters: tuple[int, ...]) -> bytes:
    logging.getLogger("fontTools").setLevel(logging.WARNING)
    font = TTFont(source)
    for table in set(_VARIATIONS) & set(font.keys()):
        del font[table]
    cutter = subset.Subsetter(subset.Options(layout_features=["*"], notdef_outline=True, name_IDs=["*"]))
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font.save(content := BytesIO())
    return content.getvalue()


def bundled_fonts() -> Iterator[tuple[str, bytes]]:
    """Each with its place in the bundle. Rubik's two weights are among the prepared files."""
    for name, characters in (("lilita", None), ("lexend", None), ("noto", _OF_NOTO)):
        package, file = FILES[name]
        source = packaged(package, file)
        yield (
            f"{package}/files/{file}",
            default_weight_of(source, characters) if characters else source.read_bytes(),
        )
