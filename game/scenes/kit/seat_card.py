"""A seat as the set-up and joining screens show it."""

from ...input.intents import Device
from ...play.seats import Seat
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.geometry import Box, around
from ...ui.key_pictures import draw_key_tag
from . import figures
from .player_cards import challenge_badge, clock_badge
from .shell import Shell


def draw_seat_card(
    canvas: Canvas,
    shell: Shell,
    box: Box,
    index: int,
    seat: Seat,
    device: Device | None,
    has_challenges: bool = True,
    by_touch: bool = False,
) -> None:
    widgets.panel(canvas, box, edge=theme.SEAT_COLOURS[index])
    kind = "computer" if seat.level else device.kind if device else "person"
    # The animal ducks beneath the picture of its keys.
    face = (
        around((box.centerx + 10, box.y + 94), 112)
        if kind == "keyboard"
        else around((box.centerx, box.y + 82), 132)
    )
    figures.animal(canvas, seat.figure, face)
    canvas.text(shell.name_of(seat), Box(box.x + 14, box.y + 148, box.width - 28, 40), 32)
    footer = around((box.centerx, box.y + 202), 150, 28)
    if seat.adapts:
        canvas.text(shell.say("setup.adapts"), footer.inflate(50, 0), 20, theme.MUTED, "body")
    elif seat.level:
        widgets.stars(canvas, footer, seat.level)
    elif has_challenges:
        canvas.text(shell.say(f"challenge.{seat.challenge}"), footer, 20, theme.MUTED, "body")
    if kind == "keyboard":
        draw_key_tag(canvas, device, Box(box.x - 10, box.y - 14, 100, 68), theme.SEAT_COLOURS[index])
    else:
        canvas.icon("touch" if by_touch else kind, around((box.x + 32, box.y + 32), 34), theme.MUTED)
    if seat.profile:
        canvas.icon("chart", around((box.right - 34, box.y + 202), 26), theme.MUTED)
    if has_challenges:
        challenge_badge(canvas, seat, (box.x + 34, box.y + 124), 38)
        clock_badge(canvas, seat.clock or None, (box.right - 34, box.y + 126), 40)
