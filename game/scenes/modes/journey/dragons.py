"""A world's dragon on the map, and the trail that shows how far off he is."""

from collections.abc import Callable, Sequence

from ....journey.progress import JourneyProgress
from ....journey.route import Stop
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row
from ...kit import boss

_TRAIL = Box(1000, 102, 260, 64)
_LAUGHS_EVERY, _LAUGHS_FOR = 4.0, 1.3


def dragon_box(medal: Box) -> Box:
    """He sits beside his stop, where the child's animal does not hide him."""
    return Box(medal.centerx + 50, medal.centery - 262, 266, 285)


def draw_dragon(canvas: Canvas, stop: Stop, medal: Box, is_beaten: bool, is_faced: bool) -> None:
    mood: boss.BossMood = "asleep" if is_beaten else "scheme" if is_faced else "idle"
    if mood == "scheme" and not canvas.look.calm and canvas.look.time % _LAUGHS_EVERY < _LAUGHS_FOR:
        mood = "gloat"
    boss.dragon(canvas, dragon_box(medal), mood, breed=stop.dragon)


def draw_trail(
    canvas: Canvas, stops: Sequence[Stop], progress: JourneyProgress, label: str, look: Callable[[], None]
) -> None:
    """`stops` are a world's, up to its dragon. A press takes a `look` at him."""
    *way, dragon = stops
    with canvas.pressable(Node("dragon", _TRAIL, label, look, group="top", radius=32)):
        canvas.slab(_TRAIL, theme.PURPLE, 32, edge=theme.VIOLET, edge_width=3)
        dots = centred_row(Box(_TRAIL.x + 16, _TRAIL.y, _TRAIL.width - 100, _TRAIL.height), len(way), 24, 4)
        for stop, dot in zip(way, dots, strict=True):
            canvas.disc(dot.center, dot.width, theme.GOLD if progress.may_pass(stop) else theme.VIOLET)
        head, is_beaten = around((_TRAIL.right - 42, _TRAIL.centery - 2), 88), progress.stars_at(dragon)
        boss.head(canvas, head, dragon.dragon, "asleep" if is_beaten else "scheme")
        if is_beaten:
            widgets.tick(canvas, (head.right - 14, head.bottom - 18), 26)
