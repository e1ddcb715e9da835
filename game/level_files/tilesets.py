"""Finds the picture behind a tile, even if the map was moved away from its tileset."""

import struct
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element

from ..resources import ASSETS, LEVELS
from .errors import LevelError
from .scenery import Picture
from .xml_file import number, read_xml

MAX_IMAGE_PIXELS_A_SIDE = 4096
_MAX_TILESETS = 8
_PNG_HEADER = struct.Struct(">8s8xLL")


class Tilesets:
    def __init__(self, source: Element, folder: Path) -> None:
        entries = source.findall("tileset")[:_MAX_TILESETS]
        loaded = ((int(number(entry, "firstgid", 1)), *_load(entry, folder)) for entry in entries)
        self._sets = sorted(loaded, key=lambda tileset: -tileset[0])

    def picture(self, gid: int) -> Picture | None:
        for first, tileset, folder in self._sets:
            if gid >= first:
                return _tile_picture(tileset, gid - first, folder)
        return None


def find_image(image: Element | None, folder: Path) -> Path | None:
    """One of the game's own scenery pictures, or a PNG of bounded size beside the map."""
    if image is None:
        return None
    # Windows paths accept both kinds of slash.
    parts = PureWindowsPath(image.get("source", "")).parts
    try:
        own = ASSETS.joinpath("art", "scenery", *parts[-2:])
        if parts[-3:-2] == ("scenery",) and own.suffix == ".svg" and own.is_file():
            return own
        foreign = folder.joinpath(*parts)
        return foreign if _is_local(parts) and foreign.is_file() and _is_small_png(foreign) else None
    except (OSError, struct.error):
        return None


def _is_local(parts: tuple[str, ...]) -> bool:
    """Opening a network path would make a map reach out of this computer."""
    return not PureWindowsPath(*parts).drive.startswith("\\\\")


def _is_small_png(path: Path) -> bool:
    with path.open("rb") as file:
        signature, width, height = _PNG_HEADER.unpack(file.read(_PNG_HEADER.size))
    return bool(signature.startswith(b"\x89PNG") and max(width, height) <= MAX_IMAGE_PIXELS_A_SIDE)


def _load(entry: Element, folder: Path) -> tuple[Element, Path]:
    """A tileset that cannot be read stays empty: the board does not depend on it."""
    parts = PureWindowsPath(entry.get("source", "")).parts
    if parts and _is_local(parts):
        for path in (folder.joinpath(*parts), LEVELS / "tilesets" / parts[-1]):
            try:
                return read_xml(path, "tileset"), path.parent
            except LevelError:
                continue
    return entry, folder


def _tile_picture(tileset: Element, index: int, folder: Path) -> Picture | None:
    if own_image := find_image(tileset.find(f"tile[@id='{index}']/image"), folder):
        return Picture(own_image)
    sheet, columns = find_image(tileset.find("image"), folder), int(number(tileset, "columns"))
    if sheet is None or sheet.suffix == ".svg" or columns < 1:
        return None
    width, height, margin, gap = (
        int(number(tileset, name)) for name in ("tilewidth", "tileheight", "margin", "spacing")
    )
    row, column = divmod(index, columns)
    return Picture(sheet, (margin + column * (width + gap), margin + row * (height + gap), width, height))
