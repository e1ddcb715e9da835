"""The players' cards above the calculation, and the draw for who starts."""

from ...rules.arena import CHIPS, StarterChosen, Table, TileDrawn
from ...ui import effects, theme, widgets
from ...ui.canvas import Canvas
from ...ui.easing import overshoot
from ...ui.geometry import Box, around, centred_row, columns, grid
from .. import figures
from ..table.cards import card_plate, challenge_badge, clock_badge
from ..table.scene import TableScene

CARDS_BOX = Box(728, 10, 538, 136)


def draw_cards(canvas: Canvas, table: TableScene[Table]) -> None:
    count = len(table.seats)
    for seat, box in zip(range(count), grid(CARDS_BOX, 2, 1 if count == 2 else 2, 8), strict=False):
        _draw_card(canvas, table, seat, box, roomy=count == 2)


def _draw_card(canvas: Canvas, table: TableScene[Table], index: int, box: Box, roomy: bool) -> None:
    seat, player = table.seats[index], table.shown.players[index]
    ink = card_plate(canvas, box, index, index == table.seat_shown() and player.place is None)
    face = around((box.x + (52 if roomy else 34), box.y + (50 if roomy else 32)), 88 if roomy else 56)
    figures.animal(canvas, seat.figure, face, table.mood_of(index))
    left = face.right + 4
    top_line = Box(left, box.y + (14 if roomy else 5), box.right - left - 12, 36 if roomy else 24)
    name = top_line if roomy else Box(top_line.topleft, (top_line.width - 50, top_line.height))
    canvas.text(table.services.name_of(seat), name, 30 if roomy else 21, ink, align="left")
    challenge_badge(canvas, seat, (face.left + 8, face.bottom - 10), 30 if roomy else 24)
    clock_badge(
        canvas, table.clock.seconds_left(index), (face.right - 8, face.bottom - 10), 34 if roomy else 28
    )
    shelf = (
        Box(box.x + 14, box.y + 92, box.width - 28, 34)
        if roomy
        else Box(left, box.y + 30, top_line.width + 4, 28)
    )
    if player.place:
        canvas.text(table.say("result.place", place=player.place), shelf, 24, theme.GOLD, align="left")
        return
    canvas.still((player.held, tuple(shelf)), lambda: _draw_tiles(canvas, player.held, shelf))
    colour = theme.SEAT_COLOURS[index]
    if roomy:
        for number, dot in enumerate(columns(Box(left, box.y + 70, top_line.width, 14), CHIPS, 1)):
            canvas.disc(dot.center, 14 if number < player.chips else 6, colour)
        if seat.level:
            widgets.stars(canvas, Box(left, box.y + 48, 90, 18), seat.level)
    else:
        canvas.disc((top_line.right - 38, top_line.centery + 1), 15, colour)
        canvas.text(
            str(player.chips), Box(top_line.right - 29, top_line.y + 1, 29, 24), 21, ink, align="left"
        )


def _draw_tiles(canvas: Canvas, held: tuple[int, ...], shelf: Box) -> None:
    widths = [1.55 if tile >= 100 else 1 for tile in held]
    unit, x = min(shelf.height, shelf.width / max(1, sum(widths))), shelf.x
    for tile, width in zip(held, widths, strict=True):
        figures.tile(canvas, Box(x, shelf.y, unit * width - 2, shelf.height), tile)
        x += unit * width


def draw_opening(canvas: Canvas, table: TableScene[Table], box: Box) -> None:
    """Everyone shows the tile they drew."""
    cue, progress = table.cue, table.progress(canvas)
    for index, column in enumerate(centred_row(box, len(table.seats), 130, 4)):
        starts = isinstance(cue, StarterChosen) and cue.seat == index
        face, place = (
            around((column.centerx, column.y + 62), 104),
            around((column.centerx, column.y + 170), 86),
        )
        if starts:
            canvas.slab(column.inflate(0, -4), theme.blend(theme.SEAT_COLOURS[index], theme.WHITE, 0.5), 22)
        figures.animal(canvas, table.seats[index].figure, face, "cheer" if starts else "idle")
        canvas.slab(place, theme.SAND, 16)
        for tile in table.shown.players[index].tiles[:1]:
            with canvas.moved(place.center, overshoot(progress) if cue == TileDrawn(index, tile) else 1):
                figures.tile(canvas, place, tile)
        if starts:
            effects.burst(canvas, place.center, progress * 2, 90, "star")
