"""Draws a racer's card: who they are, their points and their question."""

from typing import NamedTuple

from msgspec.structs import replace

from .....i18n import Translator
from .....learning import Question
from .....ui import theme
from .....ui.canvas import Canvas
from .....ui.geometry import Box, Spot, around
from ....kit import figures
from ....kit.station.question_panel import draw_question
from .view import Contestant

_TAB, _HEADER = 76, 56
# A card that is less wide than so many heights has its owner above the question, not beside it.
_TALL = 2.5


class RacersCard(NamedTuple):
    points: int
    question: Question | None
    solved: bool


def draw_card(canvas: Canvas, say: Translator, box: Box, who: Contestant, card: RacersCard) -> None:
    """Without a question, as for a computer, only the tab is left, and the road shows in the card's place."""
    points, question, solved = card

    def draw() -> None:
        is_tall = box.width < _TALL * box.height
        tab = Box(box.x, box.y, box.width, _HEADER) if is_tall else Box(box.x, box.y, _TAB + 6, box.height)
        if question:
            canvas.slab(box, theme.CREAM, 22, edge=who.colour, edge_width=7)
        canvas.slab(tab, who.colour, 20, edge=None if question else theme.WHITE, edge_width=3)
        (_draw_header if is_tall else _draw_tab)(canvas, tab, who, points)
        if question:
            left, top = (box.x + 8, tab.bottom) if is_tall else (tab.right, box.y + 8)
            paper = Box(left, top, box.right - 8 - left, box.bottom - 8 - top)
            draw_question(canvas, say, paper.inflate(-8, -4), question, who.typed, solved, pips=who.pips)

    # Held still, a face that was caught blinking would never open its eyes.
    with canvas.looking(replace(canvas.look, liveliness=0)):
        canvas.still(("race card", box, card, who.typed, who.pips, who.name), draw)


def _draw_tab(canvas: Canvas, tab: Box, who: Contestant, points: int) -> None:
    x, y = tab.center
    _draw_face(canvas, who, around((x, y - 34), 66))
    canvas.text(who.name, around((x, y + 13), _TAB - 6, 24), 18)
    _draw_points(canvas, (x, y + 46), points)


def _draw_header(canvas: Canvas, header: Box, who: Contestant, points: int) -> None:
    y = header.centery
    _draw_face(canvas, who, around((header.x + 38, y), 46))
    canvas.text(who.name, Box(header.x + 70, y - 18, header.width - 160, 36), 28, align="left")
    _draw_points(canvas, (header.right - 48, y), points)


def _draw_face(canvas: Canvas, who: Contestant, box: Box) -> None:
    canvas.disc(box.center, box.width, theme.blend(who.colour, theme.WHITE, 0.6))
    figures.animal(canvas, who.seat.figure, box.inflate(-5, -5))


def _draw_points(canvas: Canvas, centre: Spot, points: int) -> None:
    canvas.slab(around(centre, 66, 34), theme.INK, 17)
    canvas.text(str(points), around(centre, 58, 34), 26, theme.GOLD)
