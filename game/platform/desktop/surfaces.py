"""Finds the surface and the place for each stamp, and keeps the surfaces that were used lately."""

from __future__ import annotations

import time
from collections import OrderedDict
from math import prod
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...ai.right_of_way import seconds_in_frame, waiting_for_others
from ..pictures import Backdrop, Frame, Picture, Shape, Stamp
from .backdrop_cache import BackdropCache
from .heap import return_free_memory
from .latecomers import stand_in_for
from .priority import step_back
from .rasteriser import expected_size, has_lettering, rasterise
from .rasters import Raster, in_one_piece, raster_of, zoomed_and_turned

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Blit = tuple[Raster, int, int, int, str | None]
"""A raster, its top left corner, its opacity, and a tint for the screen where it has been put."""
_Key = Picture | tuple[Picture, float, int]

_THREADS = 2
_GATHERING_SECONDS = 0.005
_FEW_PICTURES = 3
_QUICK_PIXELS = 500 * 500
_MOST_FRAMES_BEHIND = 6


class Surfaces:
    """Only `with_threads` does it make any picture before a frame needs it."""

    def __init__(self) -> None:
        self.with_threads = False
        self.cache: BackdropCache | None = None
        self.frames_behind = 0
        self._kept: OrderedDict[_Key, Raster] = OrderedDict()
        self._pixels = self._pixels_when_trimmed = 0
        self._blits: dict[Stamp, Blit] = {}
        self._threads: ThreadPoolExecutor | None = None
        self._ordered: dict[Picture, Future[Raster]] = {}

    def blits_in_time(self, frame: Frame, pixel_budget: float, seconds: float) -> list[Blit] | None:
        """None if a picture is missing `seconds` into the frame: the last one is better than half of this."""
        self._collect()
        missing = [one for one in frame.stamps if _untinted(one.picture) not in self._kept]
        if not (missing and self.with_threads) or self.frames_behind >= _MOST_FRAMES_BEHIND:
            # An animation that needs new pictures in every frame would never catch up.
            return self.blits(frame, pixel_budget)
        stand_ins = {
            late: old
            for late in missing
            if (old := stand_in_for(late, self._blits)) and self.order(late.picture)
        }
        frames_behind = self.frames_behind + 1
        needed = {_untinted(one.picture) for one in missing if one not in stand_ins}
        if not self._make_in_time(sorted(needed, key=_expected_pixels), seconds):
            self.frames_behind = frames_behind
            return None
        blits = self.blits(
            replace(frame, stamps=[stand_ins.get(one, one) for one in frame.stamps]), pixel_budget
        )
        self.frames_behind = frames_behind if stand_ins else 0
        return blits

    def _make_in_time(self, smallest_first: list[Picture], seconds: float) -> bool:
        """The threads start with the largest, and this one meets them on its way."""
        from concurrent.futures import wait

        deadline = time.perf_counter() + max(seconds - seconds_in_frame(), seconds / 4)
        with waiting_for_others():
            for picture in reversed(smallest_first):
                if len(smallest_first) > _FEW_PICTURES or _is_slow(picture):
                    self.order(picture)
            for picture in smallest_first:
                order, seconds_left = self._ordered.get(picture), deadline - time.perf_counter()
                is_theirs = order and (order.running() or _is_slow(picture))
                if seconds_left <= 0 or (order and is_theirs and not wait([order], seconds_left).done):
                    return False
                self._raster(picture)
        return True

    def blits(self, frame: Frame, pixel_budget: float) -> list[Blit]:
        """However long it takes. What the frame uses is kept whatever the budget."""
        self._collect()
        before, blits = self._blits, {}
        for stamp in frame.stamps:
            blits[stamp] = before.get(stamp) or self._blit(stamp)
        self._blits, self.frames_behind = blits, 0
        for stamp in frame.upcoming:
            if not self.order(stamp.picture):
                self._blit(stamp)
        for stamp in before.keys() - blits.keys():
            if stamp.picture in self._kept:
                self._kept.move_to_end(stamp.picture)
        if self._pixels != self._pixels_when_trimmed:
            self._trim(pixel_budget, frame)
            self._pixels_when_trimmed = self._pixels
        return [blits[stamp] for stamp in frame.stamps]

    def order_all(self, frame: Frame) -> None:
        """The threads start at the far end, and the frame's own meets them on its way."""
        for stamp in reversed(frame.stamps):
            self.order(_untinted(stamp.picture))

    def gather(self, frame: Frame, pixel_budget: float) -> bool:
        """Does a slice of the work on a new scene's pictures, and says whether all are there."""
        deadline = time.perf_counter() + _GATHERING_SECONDS - seconds_in_frame()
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
        order = self._ordered.pop(picture, None)
        if order is None or order.cancel():
            raster = self._make(picture)
        elif order.done():
            raster = order.result()
        else:
            with waiting_for_others():
                raster = order.result()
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


def _untinted(picture: Picture) -> Picture:
    return replace(picture, tint=None) if isinstance(picture, Backdrop) and picture.tint else picture


def _is_slow(picture: Picture) -> bool:
    return (prod(picture.size) if isinstance(picture, Shape) else _expected_pixels(picture)) > _QUICK_PIXELS


def _expected_pixels(picture: Picture) -> int:
    return prod(expected_size(picture))
