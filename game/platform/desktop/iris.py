"""The growing circle in which a new scene appears. The old one needs no copy: it stays on the screen."""

from collections.abc import Callable, Sequence
from math import hypot, sqrt

import pygame

_STRIPS, _STRIPS_IN_A_BAND = 120, 10
_LARGEST_SEED, _SEED_GROWTH = 6, 0.2


class Iris:
    """Opaque strips cost a fraction of a fade, and the rim hides their steps."""

    def __init__(self, screen: pygame.Surface) -> None:
        self._screen = screen
        self._strip = max(2, screen.height // _STRIPS)
        self._seed = 0.0
        self._radius = 0.0

    def swell(self, colour: str) -> list[pygame.Rect]:
        """A dot answers the press while the new scene's pictures are being made."""
        self._seed += (_LARGEST_SEED * self._strip - self._seed) * _SEED_GROWTH
        return [pygame.draw.circle(self._screen, colour, self._screen.get_rect().center, self._seed)]

    def open(
        self,
        share: float,
        colour: str,
        patches: Sequence[pygame.Rect],
        repaint: Callable[[list[pygame.Rect]], None],
    ) -> list[pygame.Rect]:
        """Repaints the ring that has opened since the last frame, and the `patches` within it."""
        screen, strip = self._screen, self._strip
        radius = max(share * hypot(*screen.size) / 2, self._seed, self._radius)
        areas, covered = list[pygame.Rect](), list[tuple[pygame.Surface, pygame.Rect]]()
        for top in range(0, screen.height, strip * _STRIPS_IN_A_BAND):
            rows = range(top, min(top + strip * _STRIPS_IN_A_BAND, screen.height), strip)
            margins = [self._margin(radius, y) for y in rows]
            outer, inner = min(margins), max(self._margin(self._radius - 3 * strip, y) for y in rows)
            height = len(rows) * strip
            within = pygame.Rect(inner, top, screen.width - 2 * inner, height)
            areas += [within.clip(patches[index]) for index in within.collidelistall(patches)]
            areas += self._mirrored(outer, inner, top, height)
            for y, margin in zip(rows, margins, strict=True):
                covered += map(self._saved, self._mirrored(outer, margin, y, strip))
        repaint(areas)
        screen.fblits(covered)
        self._radius = radius
        rim = pygame.draw.circle(screen, colour, screen.get_rect().center, radius + 1.5 * strip, 3 * strip)
        return [rim.unionall(areas)]

    def _margin(self, radius: float, top: int) -> int:
        """How far the circle is from the window's sides, in this strip."""
        width, height = self._screen.size
        reach = max(0, radius) ** 2 - (top + self._strip / 2 - height / 2) ** 2
        return max(0, round(width / 2 - sqrt(reach))) if reach > 0 else (width + 1) // 2

    def _mirrored(self, start: int, end: int, top: int, height: int) -> list[pygame.Rect]:
        sides = (start, self._screen.width - end) if start < end else ()
        return [pygame.Rect(left, top, end - start, min(height, self._screen.height - top)) for left in sides]

    def _saved(self, area: pygame.Rect) -> tuple[pygame.Surface, pygame.Rect]:
        piece = self._screen.subsurface(area).copy()
        # A Mac's window has an alpha channel, with which the piece would be blended back.
        piece.set_alpha(None)
        return piece, area
