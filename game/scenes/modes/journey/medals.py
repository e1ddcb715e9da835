"""A stop on the map: its picture, its stars, and a lock until it opens."""

from ....i18n import Translator
from ....journey.goals import Goal
from ....journey.progress import MAX_STARS
from ....journey.route import Stop
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.geometry import Box, Spot, around
from ...kit.stars import art_name, draw_star
from .pictures import draw_kind, draw_tool

_RIMS = {Goal.MOVE: theme.BLUE, Goal.MATCH: theme.TEAL, Goal.RIVAL: theme.PINK, Goal.DRAGON: theme.ORANGE}
_GREAT = (Goal.RIVAL, Goal.DRAGON)


def medal_box(stop: Stop, centre: Spot) -> Box:
    return around(centre, 136 if stop.goal in _GREAT else 108)


def draw_medal(canvas: Canvas, say: Translator, stop: Stop, box: Box, stars: int, is_open: bool) -> None:
    rim = _RIMS.get(stop.goal, theme.GOLD) if is_open else theme.MUTED
    canvas.slab(box.inflate(6, 6).move(0, 9), theme.NIGHT, box.width, alpha=0.35)
    canvas.slab(
        box, rim, box.width, 7, edge=theme.WHITE if canvas.look.high_contrast else theme.INK, edge_width=3
    )
    face = around((box.centerx, box.centery - 3), box.width - 24)
    canvas.disc(face.center, face.width, theme.CREAM if is_open else theme.LILAC)
    with canvas.moved(alpha=1 if is_open or stop.goal in _GREAT else 0.6):
        draw_kind(canvas, stop, face.inflate(-6, -6))
    if not is_open:
        canvas.sprite(art_name("lock"), around((box.centerx, box.bottom - 2), 40))
        return
    if stop.goal is not Goal.ALL:
        draw_tool(canvas, say, stop, (box.right - 4, box.top + 22), 40)
    for index in range(MAX_STARS):
        offset = index - (MAX_STARS - 1) / 2
        draw_star(canvas, (box.centerx + 35 * offset, box.bottom + 10 - 9 * abs(offset)), 38, index < stars)
