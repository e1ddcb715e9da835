"""What a frame shows in place of pictures that are still being made, for the frame or two that this takes."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property
from math import dist, prod

import pygame
from msgspec.structs import replace

from ..pictures import Picture, Stamp
from .rasteriser import expected_size


class Latecomers:
    """`before` holds the stamps that the last frame showed."""

    def __init__(self, stamps: Sequence[Stamp], before: Collection[Stamp]) -> None:
        self._stamps, self._before = stamps, before
        self._gaps: list[pygame.FRect] = []

    def instead_of(self, late: Stamp) -> Stamp | None:
        """The picture that it is about to replace, so that nothing flickers. Otherwise it leaves a gap."""
        if late.stand_in in self._shown:
            return replace(late, picture=late.stand_in)
        size, place = expected_size(late.picture), (late.x, late.y)
        leaving, pixels = self._leaving[type(late.picture)], prod(size)
        alike = (one for one, its_pixels in leaving.items() if pixels < 2 * its_pixels < 4 * pixels)
        old = min(alike, key=lambda one: dist((one.x, one.y), place), default=None)
        if old is None or dist((old.x, old.y), place) > max(size) / 2:
            self._gaps.append(pygame.FRect(late.x - size[0] / 2, late.y - size[1] / 2, *size))
            return None
        del leaving[old]
        return replace(late, picture=old.picture) if expected_size(old.picture) == size else old

    def hides(self, stamp: Stamp) -> bool:
        """What is new on top of a gap waits too, as a label does for its button."""
        return stamp.picture not in self._shown and any(
            gap.collidepoint(stamp.x, stamp.y) for gap in self._gaps
        )

    @cached_property
    def _shown(self) -> Counter[Picture]:
        return Counter(stamp.picture for stamp in self._before)

    @cached_property
    def _leaving(self) -> dict[type[Picture], dict[Stamp, int]]:
        """By their kind, each with its number of pixels."""
        fewer, staying = self._shown - Counter(stamp.picture for stamp in self._stamps), set(self._stamps)
        leaving = defaultdict[type[Picture], dict[Stamp, int]](dict)
        for stamp in self._before:
            if stamp.picture in fewer and stamp not in staying:
                leaving[type(stamp.picture)][stamp] = prod(expected_size(stamp.picture))
        return leaving
