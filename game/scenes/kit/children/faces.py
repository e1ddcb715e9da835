"""A child's face as a button."""

from ....play.seats import Seat
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around
from .. import figures

_COLOURS = tuple(
    theme.blend(colour, theme.WHITE, 0.45) for colour in (*theme.CONFETTI, theme.VIOLET, theme.WHITE)
)


def card_colour(seat: Seat) -> str:
    """It never changes, and so helps a child who cannot read to tell their fox from a classmate's."""
    return _COLOURS[sum(seat.profile.encode()) % len(_COLOURS)] if seat.profile else theme.CREAM


def draw_face(canvas: Canvas, node: Node, seat: Seat, chosen: bool = False, colour: str = "") -> None:
    box = node.box
    line = max(26.0, box.height * 0.2)
    name = Box(box.x + 6, box.bottom - widgets.LIP - line - 3, box.width - 12, line)
    side = min(box.width - 12, name.top - box.top - 4)
    with canvas.pressable(node):
        edge = theme.WHITE if chosen else None
        canvas.slab(box, colour or card_colour(seat), node.radius, widgets.LIP, edge=edge)
        head = around((box.centerx, (box.top + 4 + name.top) / 2), side)
        figures.animal(canvas, seat.figure, head, "cheer" if chosen else "idle")
        canvas.text(node.label, name, line * 0.82)
        if chosen:
            widgets.tick(canvas, (box.right - 10, box.top + 10), 38)
