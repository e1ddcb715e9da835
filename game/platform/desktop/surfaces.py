"""Finds the surface and the place for each stamp, and keeps the surfaces that were used lately."""

from __future__ import annotations

import time
from collections import OrderedDict
from math import prod
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...ai.right_of_way import seconds_in_frame, waiting_for_others
from ..pictures import Backdrop, Collage, Frame, Picture, Shape, Sprite, Stamp
from .backdrop_cache import BackdropCache
from .heap import return_free_memory
from .latecomers import Latecomers
from .priority import step_back
from .rasteriser import expected_size, has_lettering, rasterise
from .rasters import Raster, in_one_piece, raster_of, zoomed_and_turned

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Blit = tuple[Raster, int, int, int, str | None]
"""A raster, its top left corner, its opacity, and a tint for the screen where it has been put."""
_Key = Picture | tuple[Picture, float, int]

_THREADS = 2
_FRAME_SECONDS, _PAINTING_SECONDS, _SLICE_SECONDS = 0.005, 0.002, 0.0015
_QUICK_PIXELS = 160 * 160
_MOST_FRAMES_BEHIND = 6


class Surfaces:
    """Only `with_threads` does it make any picture before a frame needs it."""

    def __init__(self) -> None:
        self.with_threads = False
        self.cache: BackdropCache | None = None
        self.frames_behind = 0
        self._time_left = 0.0
        self._kept: OrderedDict[_Key, Raster] = OrderedDict()
        self._pixels = 0
        self._blits: dict[Stamp, Blit] = {}
        self._threads: ThreadPoolExecutor | None = None
        self._ordered: dict[Picture, Future[Raster]] = {}

    def blits(self, frame: Frame, pixel_budget: float, in_a_hurry: bool = False) -> list[Blit]:
        """What the frame uses is kept whatever the budget. `in_a_hurry`, some of it may come later."""
        pixels_before = self._pixels
        self._collect()
        self._time_left = min(_SLICE_SECONDS, _spare_seconds() - _PAINTING_SECONDS)
        before, blits, ordered = self._blits, {}, []
        if not in_a_hurry and self.with_threads:
            # The threads start at the far end, and this one meets them on its way.
            for stamp in reversed(frame.stamps):
                self.order(_untinted(stamp.picture))
        late: Latecomers | None = None
        for stamp in frame.stamps:
            blit = before.get(stamp)
            if blit is None:
                if in_a_hurry and stamp.picture not in self._kept and self._must_wait(stamp.picture):
                    late = late or Latecomers(frame.stamps, before)
                    instead = late.instead_of(stamp)
                    if instead is None:
                        continue
                    stamp = instead
                blit = self._blit(stamp)
                if late and late.hides(stamp):
                    continue
            blits[stamp] = blit
            ordered.append(blit)
        self._blits, self.frames_behind = blits, self.frames_behind + 1 if late else 0
        for stamp in frame.upcoming:
            if not self.order(stamp.picture):
                self._blit(stamp)
        for stamp in before.keys() - blits.keys():
            if stamp.picture in self._kept:
                self._kept.move_to_end(stamp.picture)
        if self._pixels != pixels_before:
            self._trim(pixel_budget, frame)
        return ordered

    def gather(self, frame: Frame, pixel_budget: float) -> bool:
        """Does a slice of the work on a new scene's pictures, and says whether all are there."""
        deadline = time.perf_counter() + _spare_seconds()
        self._collect()
        self._blits = {}
        pictures = dict.fromkeys(_untinted(stamp.picture) for stamp in frame.stamps)
        missing = sorted((one for one in pictures if one not in self._kept), key=_expected_pixels)
        # The old scene's pictures go before the new ones come, or both would need memory at once.
        pixels_before = self._pixels
        self._trim(pixel_budget - sum(map(_expected_pixels, missing)), frame)
        if self._threads and self._pixels < pixels_before * 2 / 3:
            self._threads.submit(return_free_memory)
        coming = set[Picture]()
        for picture in reversed(missing):
            is_new = picture not in self._ordered
            if self.order(picture):
                coming.add(picture)
                if is_new and time.perf_counter() > deadline:
                    return False
        for stamp in frame.stamps:
            if _untinted(stamp.picture) not in coming:
                self._blit(stamp)
                if time.perf_counter() > deadline:
                    return False
        return not coming

    def close(self) -> None:
        if self._threads:
            self._threads.shutdown(cancel_futures=True)
        if self.cache:
            self.cache.close()

    def _make(self, picture: Picture) -> Raster:
        if not (self.cache and isinstance(picture, Backdrop)):
            return raster_of(picture)
        if (surface := self.cache.load(picture)) is None:
            self.cache.keep(picture, surface := rasterise(picture))
        return in_one_piece(surface)

    def _must_wait(self, picture: Picture) -> bool:
        """What covers the ground never does, nor do letters: no old digit may stand in a new question."""
        if not self.with_threads or isinstance(picture, Backdrop) or getattr(picture, "ground", None):
            return False
        # An animation that needs new pictures in every frame would never catch up.
        if self.frames_behind >= _MOST_FRAMES_BEHIND and picture not in self._ordered:
            return False
        # A figure has so many curves that it is slow at any size.
        is_figure = isinstance(picture, Collage) or (isinstance(picture, Sprite) and picture.mood)
        is_slow = is_figure or (isinstance(picture, Sprite | Shape) and prod(picture.size) > _QUICK_PIXELS)
        return (is_slow or picture in self._ordered or self._time_left <= 0) and self.order(picture)

    def order(self, picture: Picture) -> bool:
        """Whether a thread is now making it. The fonts belong to the frame's thread."""
        if not self.with_threads or picture in self._kept or has_lettering(picture):
            return False
        if picture not in self._ordered:
            from concurrent.futures import ThreadPoolExecutor

            self._threads = self._threads or ThreadPoolExecutor(_THREADS, "rasteriser", step_back)
            self._ordered[picture] = self._threads.submit(self._make, picture)
        return not self._ordered[picture].done()

    def _collect(self) -> None:
        """A failure is raised only in a frame that needs the picture, not on the error's own screen."""
        for picture, order in list(self._ordered.items()):
            if order.done() and not order.exception():
                self._raster(picture)

    def _blit(self, stamp: Stamp) -> Blit:
        picture, tint = stamp.picture, None
        if isinstance(picture, Backdrop):
            # Tinting the screen lets a dimmed backdrop share the bright one's memory.
            tint, picture = picture.tint, _untinted(picture)
        raster = self._raster(picture)
        if stamp.zoom != 1 or stamp.angle:
            key = (picture, stamp.zoom, stamp.angle)
            raster = self._find(key) or self._keep(key, zoomed_and_turned(picture, raster, *key[1:]))
        width, height = raster.size
        return raster, round(stamp.x - width / 2), round(stamp.y - height / 2), stamp.opacity, tint

    def _raster(self, picture: Picture) -> Raster:
        if raster := self._find(picture):
            return raster
        order, began = self._ordered.pop(picture, None), time.perf_counter()
        if order is None or order.cancel():
            raster = self._make(picture)
        elif order.done():
            raster = order.result()
        else:
            with waiting_for_others():
                raster = order.result()
        self._time_left -= time.perf_counter() - began
        return self._keep(picture, raster)

    def _find(self, key: _Key) -> Raster | None:
        raster = self._kept.get(key)
        if raster is not None:
            self._kept.move_to_end(key)
        return raster

    def _keep(self, key: _Key, raster: Raster) -> Raster:
        self._kept[key] = raster
        self._pixels += raster.pixels
        return raster

    def _trim(self, pixel_budget: float, frame: Frame) -> None:
        if self._pixels <= pixel_budget:
            return
        in_use = (*frame.stamps, *frame.upcoming, *self._blits)
        needed = {
            key for one in in_use for key in (_untinted(one.picture), (one.picture, one.zoom, one.angle))
        }
        unused = [key for key in self._kept if key not in needed]
        # Backdrops and floors of earlier scenes go first: one of them outweighs a hundred sprites.
        for key in sorted(unused, key=lambda key: self._kept[key].pixels < self._pixels / 7):
            self._pixels -= self._kept.pop(key).pixels
            if self._pixels <= pixel_budget * 0.95:
                break


def _spare_seconds() -> float:
    return _FRAME_SECONDS - seconds_in_frame()


def _untinted(picture: Picture) -> Picture:
    return replace(picture, tint=None) if isinstance(picture, Backdrop) and picture.tint else picture


def _expected_pixels(picture: Picture) -> int:
    return prod(expected_size(picture))
