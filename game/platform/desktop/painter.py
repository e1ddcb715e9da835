"""Puts frames on the window's surface, repainting only what changed."""

from collections.abc import Iterable, Sequence
from functools import partial

import pygame

from ..pictures import Frame, Picture, Size
from .iris import Iris
from .surfaces import Blit, Surfaces
from .window import DesktopWindow

_CACHED_SCREENS, _CACHED_PIXELS = 1.7, 1_800_000
_SCREENS_NOT_WORTH_PATCHING = 2


class SoftwarePainter:
    def __init__(self, window: DesktopWindow) -> None:
        self.ready = True
        self._window = window
        self._surfaces = Surfaces()
        self._painted: set[Blit] | None = None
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

    def expect(self, picture: Picture) -> None:
        self._surfaces.order(picture)

    def forget(self) -> None:
        self._painted = self._last = self._iris = None

    def keep_for_iris(self) -> bool:
        if self._painted is not None:
            self._iris, self.ready = Iris(self._window.surface), not self._surfaces.with_threads
            self._painted, self._last = set(), None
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

    def _wait(self, frame: Frame) -> list[pygame.Rect]:
        return self._iris.swell(frame.iris_colour) if self._iris else []

    def _draw(self, frame: Frame) -> list[pygame.Rect]:
        if frame.iris is None and self._iris:
            self._iris = self._painted = None
        screen = self._window.surface
        blits = self._surfaces.blits(frame, self._budget, in_a_hurry=self._last is not None)
        before, self._painted, self._last = self._painted, set(blits), frame
        changed = self._painted ^ (before or set())
        areas = [screen.get_rect()] if before is None or _outweighs(changed, screen) else _patches(changed)
        if sum(map(_size, areas)) > _size(screen.get_rect()) * 0.6:
            areas = [areas[0].unionall(areas)]
        if self._iris and frame.iris is not None:
            return self._iris.open(frame.iris, frame.iris_colour, areas, partial(_repaint, screen, blits))
        _repaint(screen, blits, areas)
        return areas


def _outweighs(changed: Iterable[Blit], screen: pygame.Surface) -> bool:
    """As when the ground scrolls, where joining the patches would be wasted work."""
    pixels = sum(surface.width * surface.height for surface, *_ in changed)
    return pixels > _SCREENS_NOT_WORTH_PATCHING * screen.width * screen.height


def _repaint(screen: pygame.Surface, blits: Sequence[Blit], areas: Sequence[pygame.Rect]) -> None:
    places = [surface.get_rect(x=x, y=y) for surface, x, y, _, _ in blits] if areas else []
    for area in areas:
        screen.set_clip(area)
        for index in area.collidelistall(places):
            surface, _, _, alpha, tint = blits[index]
            if alpha < 255:
                surface.set_alpha(alpha)
            screen.blit(surface, places[index])
            if alpha < 255:
                surface.set_alpha(255)
            if tint:
                screen.fill(tint, screen.get_clip(), pygame.BLEND_RGB_MULT)
    screen.set_clip(None)


def _patches(changed: Iterable[Blit]) -> list[pygame.Rect]:
    """The areas to repaint. Two that overlap become one, unless that would take in more than they cover."""
    patches: list[pygame.Rect] = []
    for area in sorted(
        (pygame.Rect(x, y, *surface.size) for surface, x, y, _, _ in changed), key=_size, reverse=True
    ):
        for index in area.collidelistall(patches):
            joined = area.union(patches[index])
            if _size(joined) <= _size(area) + _size(patches[index]):
                patches[index] = joined
                break
        else:
            patches.append(area)
    return patches


def _size(area: pygame.Rect) -> int:
    return area.width * area.height
