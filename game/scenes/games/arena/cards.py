"""The players' cards above the calculation, and the draw for who starts."""

from functools import cache, partial

from ....rules.arena import StarterChosen, Table, TileDrawn, Variant
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import overshoot
from ....ui.geometry import Box, around, centred_row, columns, grid
from ...kit import figures
from ...kit.player_cards import CARDS_BOX, card_plate, challenge_badge, clock_badge
from ...table.scene import TableScene


def draw_cards(canvas: Canvas, table: TableScene[Table], variant: Variant) -> None:
    for seat, player in enumerate(table.playback.shown.players):
        active, clock = seat == table.seat_shown() and player.place is None, table.clock.seconds_left(seat)
        box = _boxes(len(table.seats))[seat]
        key = (variant, table.seats, table.say.language, seat, player, active, table.chatter.talks(seat))
        canvas.still(key, partial(_draw_card, canvas, table, variant, seat, box, active))
        face = draw_face(canvas, table, seat, table.mood_of(seat))
        roomy = len(table.seats) == 2
        challenge_badge(canvas, table.seats[seat], (face.left + 8, face.bottom - 10), 30 if roomy else 24)
        clock_badge(canvas, clock, (face.right - 8, face.bottom - 10), 34 if roomy else 28)
        table.chatter.draw(canvas, seat, Box(face.right, box.y - 2, box.right - face.right, box.height + 4))


def draw_face(canvas: Canvas, table: TableScene[Table], seat: int, mood: str) -> Box:
    face = _face(_boxes(len(table.seats))[seat], roomy=len(table.seats) == 2)
    figures.animal(canvas, table.seats[seat].figure, face, mood)
    return face


@cache
def _boxes(seats: int) -> list[Box]:
    return grid(CARDS_BOX, 2, 1 if seats == 2 else 2, 8)


def _face(card: Box, roomy: bool) -> Box:
    return around((card.x + 52, card.y + 50), 88) if roomy else around((card.x + 34, card.y + 32), 56)


def _draw_card(
    canvas: Canvas, table: TableScene[Table], variant: Variant, index: int, box: Box, active: bool
) -> None:
    seat, player, roomy = table.seats[index], table.playback.shown.players[index], len(table.seats) == 2
    ink, face = card_plate(canvas, box, index, active), _face(box, roomy)
    if table.chatter.talks(index):
        return
    left = face.right + 4
    top_line = Box(left, box.y + (14 if roomy else 5), box.right - left - 12, 36 if roomy else 24)
    name = top_line if roomy else Box(*top_line.topleft, top_line.width - 50, top_line.height)
    canvas.text(table.shell.name_of(seat), name, 30 if roomy else 21, ink, align="left")
    shelf = (
        Box(box.x + 14, box.y + 92, box.width - 28, 34)
        if roomy
        else Box(left, box.y + 30, top_line.width + 4, 28)
    )
    if player.place:
        canvas.text(table.say("result.place", place=player.place), shelf, 24, theme.GOLD, align="left")
        return
    _draw_tiles(canvas, player.held, shelf, variant.pips)
    colour = theme.SEAT_COLOURS[index]
    if roomy:
        for number, dot in enumerate(columns(Box(left, box.y + 70, top_line.width, 14), variant.chips, 1)):
            canvas.disc(dot.center, 14 if number < player.chips else 6, colour)
        if seat.level:
            widgets.stars(canvas, Box(left, box.y + 48, 90, 18), seat.level)
    else:
        canvas.disc((top_line.right - 38, top_line.centery + 1), 15, colour)
        canvas.text(
            str(player.chips), Box(top_line.right - 29, top_line.y + 1, 29, 24), 21, ink, align="left"
        )


def _draw_tiles(canvas: Canvas, held: tuple[int, ...], shelf: Box, pips: bool) -> None:
    widths = [1.55 if tile >= 100 else 1 for tile in held]
    unit, x = min(shelf.height, shelf.width / max(1, sum(widths))), shelf.x
    for tile, width in zip(held, widths, strict=True):
        (figures.pip_tile if pips else figures.tile)(
            canvas, Box(x, shelf.y, unit * width - 2, shelf.height), tile
        )
        x += unit * width


def draw_opening(canvas: Canvas, table: TableScene[Table], box: Box, pips: bool = False) -> None:
    """Everyone shows the tile they drew."""
    cue, progress = table.playback.cue, table.playback.progress_on(canvas)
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
        for tile in table.playback.shown.players[index].tiles[:1]:
            with canvas.moved(place.center, overshoot(progress) if cue == TileDrawn(index, tile) else 1):
                (figures.pip_tile if pips else figures.tile)(canvas, place, tile)
        if starts:
            effects.burst(canvas, place.center, progress * 2, 90, "star")
