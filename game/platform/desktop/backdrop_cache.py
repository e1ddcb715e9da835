"""Keeps the game's own backdrops on disk, from where they come several times faster than from their SVG."""

import zlib
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock, Thread
from weakref import ref

import pygame

from ...ai.right_of_way import give_way
from ...resources import ASSETS
from ..pictures import Backdrop

_VERSION = 1
_ROWS_AT_A_TIME = 16
# By then the scene has its other pictures, and its iris is open.
_SECONDS_BEFORE_WRITING = 0.7


class BackdropCache:
    """One file for each, in the size used last. Any thread may call it. A faulty file is a miss."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._closed, self._writing = Event(), Lock()
        self._waiting: tuple[Backdrop, ref[pygame.Surface]] | None = None

    def load(self, backdrop: Backdrop) -> pygame.Surface | None:
        with suppress(OSError, ValueError, zlib.error):
            head, _, packed = self._path(backdrop).read_bytes().partition(b"\n")
            if head == _head(backdrop):
                return _unpacked(packed, backdrop.size)
        return None

    def keep(self, backdrop: Backdrop, surface: pygame.Surface) -> None:
        """A little later, unless another has come by then. The surface must not change any more."""
        self._waiting = backdrop, ref(surface)
        Thread(target=self._write_later, args=(backdrop,), name="cache").start()

    def close(self) -> None:
        self._closed.set()
        with self._writing:
            self._waiting = None

    def _write_later(self, backdrop: Backdrop) -> None:
        self._closed.wait(_SECONDS_BEFORE_WRITING)
        with self._writing, suppress(OSError, ValueError):
            waiting = self._waiting
            if waiting and waiting[0] is backdrop and not self._closed.is_set() and (surface := waiting[1]()):
                self._waiting, path = None, self._path(backdrop)
                content = b"%s\n%s" % (_head(backdrop), _packed(surface))
                self._folder.mkdir(exist_ok=True)
                path.write_bytes(content)

    def _path(self, backdrop: Backdrop) -> Path:
        """Raises `ValueError` for somebody's own picture."""
        return self._folder / "-".join(Path(backdrop.path).relative_to(ASSETS).with_suffix(".pixels").parts)


def _head(backdrop: Backdrop) -> bytes:
    source, pixel = zlib.crc32(Path(backdrop.path).read_bytes()), pygame.Surface((1, 1))
    return repr((_VERSION, source, backdrop.size, pixel.get_bytesize(), pixel.get_masks())).encode()


def _packed(surface: pygame.Surface) -> bytes:
    packer, pieces = zlib.compressobj(1), []
    for top in range(0, surface.height, _ROWS_AT_A_TIME):
        give_way()
        # The surface's own buffer would lock it, and the frame's blit would fail.
        band = surface.subsurface(0, top, surface.width, min(_ROWS_AT_A_TIME, surface.height - top)).copy()
        pieces.append(packer.compress(band.get_buffer().raw))
    return b"".join([*pieces, packer.flush()])


def _unpacked(packed: bytes, size: tuple[int, int]) -> pygame.Surface:
    """Band by band, without a second copy in memory. zlib's checksum finds damage."""
    surface, unpacker, filled = pygame.Surface(size), zlib.decompressobj(), 0
    pixels = surface.get_buffer()
    while band := unpacker.decompress(packed, 8 * _ROWS_AT_A_TIME * surface.get_pitch()):
        give_way()
        pixels.write(band, filled)
        packed, filled = unpacker.unconsumed_tail, filled + len(band)
    if not unpacker.eof or filled != pixels.length:
        raise ValueError("the picture is incomplete")
    return surface
