"""Where a meadow's plots and path lie, and the parts of it that are no prizes."""

from collections.abc import Sequence

from ....fairground.grounds import Grounds
from ....fairground.plots import MEADOWS, PLOTS_IN_A_MEADOW, THINGS_FOR_A_MEADOW
from ....fairground.trophies import TROPHIES
from ....resources import art
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row, columns
from ....ui.scenery import draw_backdrop
from ...kit.next_prize import draw_next_prize
from ...kit.prizes import draw_trophy
from ...kit.stars import art_name

TROPHY_STAND, CHILD, WALK = Box(14, 560, 196, 126), Box(218, 560, 108, 126), Box(334, 566, 636, 120)
BOOTH = Box(978, 560, 288, 146)
TABS = Box(420, 14, 440, 70)
_PATH_TOP, _PATH_HEIGHT = 622, 76
_PATH_COLOURS = ("#f6dfa8", "#d9a468", "#f7cf94", "#8f7fc9")
_SOIL_COLOURS = ("#3f9a50", "#c9964a", "#6f8a38", "#173f5c")
_BACK_ROW, _FRONT_ROW = Box(96, 136, 1088, 194), Box(20, 336, 1240, 218)
_PLOTS = [box for row in (_FRONT_ROW, _BACK_ROW) for box in columns(row, PLOTS_IN_A_MEADOW // 2, 10)]


def plot_box(plot: int) -> Box:
    return _PLOTS[plot % PLOTS_IN_A_MEADOW]


def lanes(count: int) -> list[Box]:
    """Each visitor has a stretch of the path, so that none hides another."""
    return columns(WALK, count, 2) if count else []


def draw_ground(canvas: Canvas, meadow: int) -> None:
    draw_backdrop(canvas, art(f"scenery/fair/{MEADOWS[meadow]}"))
    path = Box(canvas.window.x - 40, _PATH_TOP, canvas.window.width + 80, _PATH_HEIGHT)
    colour = theme.PURPLE if canvas.look.high_contrast else _PATH_COLOURS[meadow]
    canvas.slab(path, colour, 0, edge=theme.blend(colour, theme.WHITE, 0.5), edge_width=5)


def draw_offered_walk(canvas: Canvas) -> None:
    canvas.slab(Box(WALK.x, _PATH_TOP + 8, WALK.width, _PATH_HEIGHT - 16), theme.GOLD, 30, edge=theme.WHITE)


def draw_soil(canvas: Canvas, plot: int, is_free: bool, is_offered: bool) -> None:
    """A plot `is_offered` while something is being carried."""
    box = plot_box(plot)
    soil = around((box.centerx, box.bottom - 18), box.width * 0.86, 44)
    colour = theme.VIOLET if canvas.look.high_contrast else _SOIL_COLOURS[plot // PLOTS_IN_A_MEADOW]
    canvas.sprite(
        "fair/plot", soil, tint=theme.GOLD if is_offered else colour, alpha=1 if is_offered else 0.4
    )
    if is_free:
        sign = around((box.centerx, box.bottom - 48), 68)
        if is_offered:
            canvas.sprite("fair/here", sign.move(0, -16 + 6 * canvas.wave(5, plot)))
        else:
            canvas.sprite("fair/signpost", sign)


def draw_tab(canvas: Canvas, node: Node, meadow: int, things: int, is_shown: bool) -> None:
    """One that is still closed shows how near it is."""
    box, needed = node.box, meadow * THINGS_FOR_A_MEADOW
    with canvas.pressable(node):
        canvas.slab(box, theme.GOLD if is_shown else theme.PURPLE, node.radius)
        canvas.sprite(
            f"scenery/fair/{MEADOWS[meadow]}", box.inflate(-14, -14), alpha=1 if things >= needed else 0.35
        )
        if things < needed:
            canvas.sprite(art_name("lock"), around(box.center, 40).move(0, -8))
            dots = centred_row(
                Box(box.x + 10, box.bottom - 21, box.width - 20, 10), THINGS_FOR_A_MEADOW, 9, 1
            )
            for index, dot in enumerate(dots, needed - THINGS_FOR_A_MEADOW):
                canvas.disc(dot.center, dot.width, theme.GOLD if index < things else theme.NIGHT)


def draw_trophy_stand(canvas: Canvas, node: Node, grounds: Grounds) -> None:
    """It holds three, the new ones first."""
    box, new = node.box, grounds.new_trophies
    won: Sequence[str] = sorted(
        (one for one in TROPHIES if one in grounds.trophies), key=lambda one: one not in new
    )
    with canvas.pressable(node):
        canvas.sprite("fair/podium", Box(box.x, box.bottom - 60, box.width, 60))
        for index, (right, up) in enumerate(((0, 54), (-62, 36), (62, 26))):
            trophy = won[index] if index < len(won) else ""
            hop = 10 * abs(canvas.wave(5, index)) * (trophy in new)
            place = around((box.centerx + right, box.bottom - up - 36 - hop), 76)
            if trophy:
                draw_trophy(canvas, trophy, place)
            elif index == 0:
                canvas.icon("trophy", place.inflate(-12, -12).move(0, 8), theme.CREAM)
        if fresh := len(new & {*TROPHIES}):
            widgets.count_badge(canvas, (box.right - 30, box.top + 6), f"+{fresh}", 44)


def draw_booth(canvas: Canvas, node: Node, grounds: Grounds) -> None:
    box = node.box
    is_in_reach = grounds.next_prize is not None and grounds.can_buy(grounds.next_prize)
    with canvas.pressable(node):
        counter = Box(box.x + 8, box.y + 30, box.width - 16, box.height - 30)
        widgets.panel(canvas, counter, theme.GOLD if is_in_reach else theme.CREAM, edge=theme.INK)
        canvas.sprite("fair/awning", Box(box.x - 4, box.y - 14, box.width + 8, 74))
        draw_next_prize(canvas, Box(box.x + 16, box.y + 68, box.width - 32, 64), grounds, grounds.tickets)
