"""The growing circle in which a new scene appears. The old one needs no copy: it stays on the screen."""

from collections.abc import Callable, Sequence
from math import hypot, sqrt

import pygame

_STRIPS, _STRIPS_IN_A_BAND = 120, 10
_LARGEST_SEED, _SEED_GROWTH = 6, 0.2
_Piece = tuple[pygame.Surface, tuple[int, int], tuple[int, int, int, int]]


class Iris:
    """Opaque strips cost a fraction of a fade, and the rim hides their steps."""

    def __init__(self, screen: pygame.Surface, calm: bool) -> None:
        self._screen = screen
        self._strip = max(2, screen.height // _STRIPS)
        self._seed: float = _LARGEST_SEED * self._strip if calm else 0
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
        margins, settled = self._margins(radius), self._margins(self._radius - 3 * strip)
        areas, covered = list[pygame.Rect](), list[_Piece]()
        for first in range(0, len(margins), _STRIPS_IN_A_BAND):
            band = slice(first, first + _STRIPS_IN_A_BAND)
            outer, inner, top = min(margins[band]), max(settled[band]), first * strip
            height = min(_STRIPS_IN_A_BAND * strip, screen.height - top)
            within = pygame.Rect(inner, top, screen.width - 2 * inner, height)
            areas += [within.clip(patches[index]) for index in within.collidelistall(patches)]
            if outer < inner:
                areas += [pygame.Rect(x, top, inner - outer, height) for x in (outer, screen.width - inner)]
                covered += self._outside(margins[band], top, height)
        repaint(areas)
        screen.blits(covered, doreturn=False)
        self._radius = radius
        rim = pygame.draw.circle(screen, colour, screen.get_rect().center, radius + 1.5 * strip, 3 * strip)
        return [rim.unionall(areas)]

    def _margins(self, radius: float) -> list[int]:
        """How far the circle is from the window's sides, strip by strip."""
        (width, height), square = self._screen.size, max(0, radius) ** 2
        reaches = (square - (y + (self._strip - height) / 2) ** 2 for y in range(0, height, self._strip))
        return [max(0, round(width / 2 - sqrt(one))) if one > 0 else (width + 1) // 2 for one in reaches]

    def _outside(self, margins: list[int], top: int, height: int) -> list[_Piece]:
        """The old picture's slivers, which repainting a band's edges will spoil."""
        screen, strip, outer = self._screen, self._strip, min(margins)
        wide = max(margins) - outer
        left, right = (
            screen.subsurface(x, top, wide, height).copy() for x in (outer, screen.width - outer - wide)
        )
        # A Mac's window has an alpha channel, with which they would be blended back.
        left.set_alpha(None)
        right.set_alpha(None)
        pieces: list[_Piece] = []
        for row, margin in enumerate(margins):
            y, length = row * strip, margin - outer
            pieces.append((left, (outer, top + y), (0, y, length, strip)))
            pieces.append((right, (screen.width - margin, top + y), (wide - length, y, length, strip)))
        return pieces
