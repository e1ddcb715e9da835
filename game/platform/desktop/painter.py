"""Puts frames on the window's surface, repainting only what changed."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame

from ...ai.right_of_way import waiting_for_others
from ..pictures import Frame, Picture, Size
from .backdrop_cache import BackdropCache
from .iris import Iris
from .patches import bands_of, changes_between, patches_for
from .surfaces import Blit, Surfaces
from .window import DesktopWindow

_CACHED_SCREENS, _CACHED_PIXELS = 1.7, 1_800_000
_PATIENCE_SECONDS, _USUAL_HEIGHT = 0.02, 1080


class SoftwarePainter:
    def __init__(self, window: DesktopWindow) -> None:
        self.ready = True
        self._window = window
        self._surfaces = Surfaces()
        self._painted: list[Blit] | None = None
        self._last: Frame | None = None
        self._iris: Iris | None = None

    @property
    def size(self) -> Size:
        return self._window.surface.size

    @property
    def is_complete(self) -> bool:
        """Whether the screen shows all the pictures of the last frame."""
        return self.ready and not self._surfaces.frames_behind

    def use_threads(self) -> None:
        """From now on, a new scene waits for its pictures while other threads make them."""
        self._surfaces.with_threads = True

    def use_cache(self, folder: Path) -> None:
        self._surfaces.cache = self._surfaces.cache or BackdropCache(folder)

    def expect(self, picture: Picture) -> None:
        self._surfaces.order(picture)

    def forget(self) -> None:
        self._painted = self._last = self._iris = None

    def keep_for_iris(self, calm: bool = False) -> bool:
        if self._painted is not None:
            self._iris, self.ready = Iris(self._window.surface, calm), not self._surfaces.with_threads
            self._painted, self._last = [], None
        return self._painted is not None

    def prepare(self, frame: Frame) -> None:
        self.blits(frame)

    def blits(self, frame: Frame) -> list[Blit]:
        return self._surfaces.blits(frame, self._budget)

    def paint(self, frame: Frame) -> bool:
        if frame is self._last and self.is_complete:
            return False
        if not self.ready and frame.stamps:
            self.ready = self._iris is None or self._surfaces.gather(frame, self._budget)
        if areas := self._draw(frame) if self.ready else self._wait(frame):
            self._window.present(areas)
        return bool(areas)

    def close(self) -> None:
        self._surfaces.close()

    @property
    def _budget(self) -> float:
        width, height = self.size
        return _CACHED_SCREENS * width * height + _CACHED_PIXELS

    @property
    def _patience(self) -> float:
        """How long a frame waits for its pictures. A larger screen's take longer."""
        return _PATIENCE_SECONDS * max(1, self.size[1] / _USUAL_HEIGHT)

    def _wait(self, frame: Frame) -> list[pygame.Rect]:
        return self._iris.swell(frame.iris_colour) if self._iris else []

    def _draw(self, frame: Frame) -> list[pygame.Rect]:
        if self._last is None:
            self._surfaces.order_all(frame)
            with waiting_for_others():
                blits = self.blits(frame)
        elif (in_time := self._surfaces.blits_in_time(frame, self._budget, self._patience)) is None:
            return []
        else:
            blits = in_time
        if frame.iris is None and self._iris:
            self._iris = self._painted = None
        screen = self._window.surface
        before, self._painted, self._last = self._painted, blits, frame
        whole = screen.get_rect()
        areas = [whole] if before is None else patches_for(changes_between(before, blits), whole)
        if self._iris and frame.iris is not None:
            return self._iris.open(frame.iris, frame.iris_colour, areas, partial(_repaint, screen, blits))
        _repaint(screen, blits, areas)
        return areas


def _repaint(screen: pygame.Surface, blits: Sequence[Blit], areas: Sequence[pygame.Rect]) -> None:
    places = [raster.bounds.move(x, y) for raster, x, y, _, _ in blits] if areas else []
    for band in (band for area in areas for band in bands_of(area)):
        screen.set_clip(band)
        for index in band.collidelistall(places):
            raster, x, y, opacity, tint = blits[index]
            raster.draw(screen, x, y, opacity, band)
            if tint:
                screen.fill(tint, screen.get_clip(), pygame.BLEND_RGB_MULT)
    screen.set_clip(None)
