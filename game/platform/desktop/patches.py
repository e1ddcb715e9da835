"""Finds the areas of the screen that a frame must repaint."""

from collections.abc import Iterable, Sequence

import pygame

from .surfaces import Blit

_SCREENS_NOT_WORTH_PATCHING, _SHARE_WORTH_JOINING = 2, 0.6
_BAND_PIXELS = 500_000


def changes_between(before: Sequence[Blit], now: Sequence[Blit]) -> set[Blit]:
    """What has come or gone, and what has stayed but lies higher or lower in the stack."""
    changed = set(before).symmetric_difference(now)
    old, new = ([one for one in blits if one not in changed] for blits in (before, now))
    if old != new:
        for end in (-1, 0):
            while old and new and old[end] == new[end]:
                del old[end], new[end]
        changed.update(old, new)
    return changed


def patches_for(changed: Iterable[Blit], screen: pygame.Rect) -> list[pygame.Rect]:
    """Two that overlap become one, unless that would take in more than they cover."""
    areas = [area for raster, x, y, _, _ in changed if (area := raster.bounds.move(x, y).clip(screen))]
    if sum(map(_size, areas)) > _SCREENS_NOT_WORTH_PATCHING * _size(screen):
        return [areas[0].unionall(areas)]
    patches: list[pygame.Rect] = []
    for area in sorted(areas, key=_size, reverse=True):
        for index in area.collidelistall(patches):
            joined = area.union(patches[index])
            if _size(joined) <= _size(area) + _size(patches[index]):
                patches[index] = joined
                break
        else:
            patches.append(area)
    if sum(map(_size, patches)) > _SHARE_WORTH_JOINING * _size(screen):
        return [patches[0].unionall(patches)]
    return patches


def bands_of(area: pygame.Rect) -> list[pygame.Rect]:
    """Each stays in the processor's cache while layer after layer is painted on it."""
    if _size(area) <= _BAND_PIXELS:
        return [area]
    rows = max(1, _BAND_PIXELS // area.width)
    return [area.clip(area.x, top, area.width, rows) for top in range(area.top, area.bottom, rows)]


def _size(area: pygame.Rect) -> int:
    return area.width * area.height
