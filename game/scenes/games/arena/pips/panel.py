"""Draws a sum of pips: its tiles in a line and, beneath them, all their pips side by side to be counted."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from .....ui import theme
from .....ui.canvas import Canvas
from .....ui.easing import overshoot
from .....ui.focus import Node
from .....ui.geometry import Box, around, centred_row
from ....kit import figures
from ....kit.station.keypad import wiggle
from ....kit.station.layout import BESIDE_BOARD, StationLayout
from ....kit.station.sum_panel import draw_no_field

LAYOUT = StationLayout.within(BESIDE_BOARD)
_LINE = Box(LAYOUT.sum.x + 6, LAYOUT.sum.y + 10, LAYOUT.sum.width - 12, 108)
COUNTING = Box(LAYOUT.sum.x + 6, _LINE.bottom + 8, LAYOUT.sum.width - 12, 100)
_SIGN = 40
_PIP_COLOURS = (theme.VIOLET, theme.LEAF, theme.BLUE, theme.PINK)


class ShownSum(NamedTuple):
    """There is room for `places` tiles. `field` is the number to compare with, and 0 if no field fits."""

    tiles: Sequence[int]
    places: int
    field: int | None = None

    @property
    def is_complete(self) -> bool:
        return len(self.tiles) >= self.places


def draw_pip_sum(canvas: Canvas, shown: ShownSum) -> list[Box]:
    """Returns the places of the tiles."""
    count = max(shown.places, len(shown.tiles)) + 1
    side = min(_LINE.height, (_LINE.width - _SIGN * (count - 1)) / count)
    *places, result = (around(box.center, side) for box in centred_row(_LINE, count, side, _SIGN))
    for index, place in enumerate(places):
        if index < len(shown.tiles):
            figures.pip_tile(canvas, place, shown.tiles[index], _PIP_COLOURS[index])
        else:
            canvas.slab(place, theme.SAND, 16, alpha=0.6)
            if index == len(shown.tiles):
                canvas.ring(place, theme.MUTED, 16, 3, dashed=True)
    for left, right in pairwise(places):
        canvas.icon("plus", around(((left.right + right.left) / 2, left.centery), 34), theme.INK)
    _draw_result(canvas, shown, around((result.left - _SIGN / 2, result.centery), 34), result)
    _draw_counting(canvas, shown)
    return places[: len(shown.tiles)]


def _draw_result(canvas: Canvas, shown: ShownSum, sign: Box, place: Box) -> None:
    if shown.field == 0:
        canvas.icon("next", sign, theme.MUTED)
        draw_no_field(canvas, place.inflate(-10, -10), theme.MUTED)
        return
    canvas.icon("equals", sign, theme.INK)
    if shown.field is None:
        canvas.slab(place, theme.WHITE, 16)
        canvas.ring(place, theme.MUTED, 16, 3, dashed=True)
        canvas.icon("question", place.inflate(-place.width / 2, -place.width / 2), theme.LILAC)
        return
    figures.pip_field(canvas, place, shown.field)
    if shown.is_complete and sum(shown.tiles) != shown.field:
        canvas.path([sign.move(9, 2).bottomleft, sign.move(-9, -2).topright], theme.VIOLET, 6)


def _draw_counting(canvas: Canvas, shown: ShownSum) -> None:
    """The field's pips are holes for the tiles' to fill, so that too few or too many are plain to see."""
    colours = [colour for tile, colour in zip(shown.tiles, _PIP_COLOURS, strict=False) for _ in range(tile)]
    holes = shown.field or 0
    count = max(len(colours), holes)
    if not count:
        return
    spots = [around(box.center, box.width) for box in centred_row(COUNTING.inflate(-24, 0), count, 58, 10)]
    if holes:
        frame = spots[0].union(spots[holes - 1]).inflate(10, 22)
        canvas.slab(frame, theme.WHITE, 24, edge=theme.MUTED, edge_width=2)
    for index, spot in enumerate(spots):
        if index >= len(colours):
            canvas.ring(spot.inflate(-8, -8), theme.MUTED, spot.width, 3, dashed=True)
        else:
            spills = 0 < holes <= index
            with canvas.moved(by=(6, 12 + 4 * canvas.wave(7, index)) if spills else (0, 0)):
                canvas.disc(spot.center, spot.width - 8, colours[index])


def draw_pip_hand(
    canvas: Canvas,
    hand: Sequence[int | None],
    size: int,
    press: Callable[[int], object],
    wiggling: Container[int] = (),
    arriving: tuple[int, float] | None = None,
) -> None:
    """It has `size` places. `arriving` is that of a tile that is being dealt, and how far it has come."""
    row = centred_row(LAYOUT.tray.inflate(-32, 0), max(size, len(hand)), 146, 18)
    places = [around(box.center, box.width) for box in row]
    for place in places:
        canvas.slab(place, theme.NIGHT, 28)
    for slot, (tile, place) in enumerate(zip(hand, places, strict=False)):
        if tile is None:
            continue
        node = Node(
            f"tile:{slot}", place, str(tile), partial(press, slot), group="tiles", sound=None, draggable=True
        )
        dealt = overshoot(arriving[1]) if arriving and arriving[0] == slot else 1
        shift = (
            wiggle(canvas, slot)
            if slot in wiggling
            else ((theme.STAGE.right + 60 - place.x) * (1 - dealt), 0)
        )
        with canvas.pressable(node), canvas.moved(by=shift):
            if slot in wiggling:
                canvas.slab(place.inflate(14, 14), theme.WHITE, 34)
            figures.pip_tile(canvas, place, tile)
