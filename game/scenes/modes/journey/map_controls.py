"""What stays in place over the map: the regions along the top, and the chosen stop's card below."""

from collections.abc import Callable
from functools import partial

from ....i18n import Translator
from ....journey.progress import JourneyProgress
from ....journey.route import Route, Stop
from ....play.seats import Seat
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row
from ...kit import figures
from ...kit.stars import art_name, draw_star_count
from .pictures import draw_goal

PLAY_BOX = Box(947, 600, 128, 108)
TUTORIAL_BOX = Box(237, 606, 96, 80)
_CARD = Box(345, 596, 590, 114)
_REGION_NAME, _REGION_RANGE = Box(110, 12, 280, 46), Box(110, 58, 280, 28)
_REGIONS_ROW = Box(400, 12, 564, 78)
_STARS = Box(1030, 22, 142, 58)
_WARDROBE = Box(1184, 14, 76, 76)


def draw_regions(
    canvas: Canvas,
    say: Translator,
    route: Route,
    progress: JourneyProgress,
    here: str,
    fly_to: Callable[[str], None],
) -> None:
    title = partial(canvas.text, align="left", outline=theme.INK)
    title(say(f"journey.region.{here}"), _REGION_NAME, 36, theme.CREAM)
    title(say(f"game.{here}"), _REGION_RANGE, 23, theme.GOLD)
    for region, box in zip(route.regions, centred_row(_REGIONS_ROW, len(route.regions), 84, 12), strict=True):
        node = Node(
            f"region:{region}", box, say(f"journey.region.{region}"), partial(fly_to, region), group="top"
        )
        colour, edge = (theme.CREAM, theme.GOLD) if region == here else (theme.PURPLE, theme.VIOLET)
        with canvas.pressable(node):
            canvas.slab(box, colour, node.radius, 6, edge=edge, edge_width=4)
            figures.emblem(canvas, region, around(widgets.face_of(box).center, 62))
            if all(map(progress.stars_at, route.stops_in(region))):
                widgets.tick(canvas, (box.right - 6, box.top + 8), 26)


def draw_treasures(canvas: Canvas, say: Translator, stars: int, open_wardrobe: Callable[[], None]) -> None:
    draw_star_count(canvas, _STARS, stars)
    node = Node("wardrobe", _WARDROBE, say("journey.wardrobe"), open_wardrobe, group="top")
    with canvas.pressable(node):
        canvas.slab(node.box, theme.PINK, node.radius, widgets.LIP, gloss=True)
        canvas.sprite("hats/wizard", around(widgets.face_of(node.box).center, 80).move(0, -2))


def draw_card(canvas: Canvas, say: Translator, stop: Stop, child: Seat, is_open: bool) -> None:
    widgets.panel(canvas, _CARD, edge=theme.GOLD if is_open else theme.MUTED)
    draw_goal(canvas, say, stop, child, Box(_CARD.x + 16, _CARD.y + 11, _CARD.width - 32, 54))
    canvas.text(
        stop.goal_in_words(say), Box(_CARD.x + 16, _CARD.y + 66, _CARD.width - 32, 32), 25, face="body"
    )


def draw_start_buttons(
    canvas: Canvas, say: Translator, is_open: bool, play: Callable[[], None], learn: Callable[[], None] | None
) -> None:
    node = Node("play", PLAY_BOX, say("journey.play"), play, group="start", radius=28)
    if is_open:
        widgets.button(canvas, node, "play", theme.GREEN)
    else:
        with canvas.pressable(node):
            canvas.slab(PLAY_BOX, theme.VIOLET, node.radius, widgets.LIP, gloss=True)
            canvas.sprite(art_name("lock"), around(widgets.face_of(PLAY_BOX).center, 68))
    if learn:
        tutorial = Node("tutorial", TUTORIAL_BOX, say("setup.tutorial"), learn, group="start")
        widgets.button(canvas, tutorial, "learn", theme.GOLD)
