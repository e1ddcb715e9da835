"""Rasterises the game's own backdrops in bands: on two cores, and without a second copy in memory."""

import re
from collections.abc import Iterator
from io import BytesIO
from math import ceil
from threading import Thread

import pygame

from ...ai.right_of_way import give_way, waiting_for_others
from ..pictures import Size

_ROOT = re.compile(rb'width="(\d+)" height="(\d+)" viewBox="0 0 \1 \2"')
_ROWS_FOR_TWO_BANDS = 540
_SLICE_ROWS = 64


def in_bands(svg: bytes, size: Size, corner: Size, scale_to: int) -> pygame.Surface | None:
    """The part at `corner` of the picture when it is `scale_to` pixels high. None if its head is unusual."""
    root = _ROOT.search(svg, 0, 200)
    if root is None:
        return None
    (width, height), unit = size, int(root[2]) / scale_to
    surface = pygame.Surface(size)
    rows = ceil(height / (2 * max(1, round(height / _ROWS_FOR_TWO_BANDS))))

    def paint(tops: Iterator[int]) -> None:
        for top in tops:
            view = f"{corner[0] * unit} {(corner[1] + top) * unit} {width * unit} {rows * unit}"
            head = f'width="{width}" height="{rows}" viewBox="{view}"'.encode()
            band = pygame.image.load(BytesIO(svg[: root.start()] + head + svg[root.end() :]), "band.svg")
            band.set_alpha(None)
            # A blit holds up every other thread, so each is short.
            for row in range(0, rows, _SLICE_ROWS):
                give_way()
                surface.blit(band, (0, top + row), (0, row, width, _SLICE_ROWS))

    tops, failures = iter(range(0, height, rows)), list[Exception]()

    def help_out() -> None:
        try:
            paint(tops)
        except Exception as error:
            failures.append(error)

    helper = Thread(target=help_out, name="backdrop")
    with waiting_for_others():
        helper.start()
        paint(tops)
        helper.join()
    if failures:
        raise failures[0]
    return surface
