"""Renders the app's SVG into the icon files of Windows and macOS. Both are containers of PNGs."""

import struct
from io import BytesIO

import pygame

from game.resources import ASSETS

_WINDOWS_SIDES = (16, 24, 32, 48, 64, 256)
_MACOS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
_ICO_HEADER, _ICO_ENTRY = struct.Struct("<3H"), struct.Struct("<4B2H2L")


def png(side: int) -> bytes:
    file = BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(ASSETS / "art" / "app-icon.svg", (side, side)), file, "png")
    return file.getvalue()


def ico() -> bytes:
    pictures = [png(side) for side in _WINDOWS_SIDES]
    directory = _ICO_HEADER.pack(0, 1, len(pictures))
    offset = _ICO_HEADER.size + _ICO_ENTRY.size * len(pictures)
    for side, picture in zip(_WINDOWS_SIDES, pictures, strict=True):
        # A side has one byte, in which 0 stands for 256.
        directory += _ICO_ENTRY.pack(side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(kind, png(side)) for kind, side in _MACOS_SIDES.items()))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack(">L", 8 + len(body)) + body
