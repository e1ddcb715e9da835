"""Sentences made of pictures, for children who cannot read.

A picture is a string of words such as `die:3 next light:3`. A word without a colon is an icon.
"""

from ...i18n import Translator
from ...rules.arena import JOKER, Operation
from ...rules.einstein import DARK, LIGHT, Stone
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.geometry import Box, around, centred_row, rows
from . import boss, figures
from .station.keypad import draw_tens_mat


def draw_picture(canvas: Canvas, say: Translator, picture: str, box: Box, largest: float = 72) -> None:
    """A `|` begins a new line."""
    lines = [line.split() for line in picture.split("|")]
    for words, row in zip(lines, rows(box, len(lines), 4), strict=True):
        for word, place in zip(words, centred_row(row, len(words), min(largest, row.height), 4), strict=True):
            _draw_word(canvas, say, word, around(place.center, place.width))


def _draw_word(canvas: Canvas, say: Translator, word: str, box: Box) -> None:
    match word.split(":"):
        case ["die", face]:
            figures.die(canvas, int(face), box.center, box.width)
        case ["light" | "dark" as side, number]:
            figures.stone(
                canvas, Stone(LIGHT if side == "light" else DARK, int(number)), box.center, box.width
            )
        case ["gone", number]:
            canvas.ring(box, theme.MUTED, box.width / 2, 3, dashed=True)
            canvas.text(number, box, box.width * 0.5, theme.MUTED)
        case ["piece", name]:
            canvas.sprite(f"pieces/{name}", box)
        case ["tile", "joker"]:
            figures.tile(canvas, box, JOKER)
        case ["tile", number]:
            figures.tile(canvas, box, int(number))
        case ["pip_tile", number]:
            figures.pip_tile(canvas, box, int(number))
        case ["pip_field", number]:
            figures.pip_field(canvas, box, int(number))
        case ["result", number]:
            figures.number_plate(canvas, box, number, theme.SKY)
        case ["field", number]:
            canvas.slab(box, theme.WHITE, box.width * 0.2, 5, edge=theme.MUTED, edge_width=2)
            canvas.text(
                number, box.inflate(-8, -6).move(0, -2), box.width * min(0.56, 1.3 / max(1, len(number)))
            )
        case ["chip", character, seat]:
            figures.chip(canvas, character, theme.SEAT_COLOURS[int(seat)], box)
        case ["dragon", breed]:
            boss.head(canvas, around(box.center, box.width * 1.15), breed, "hit")
        case ["mat", "tens"]:
            with canvas.moved(box.center, box.width / 84):
                draw_tens_mat(canvas, around(box.center, 84, 72))
        case ["sign", sign]:
            canvas.icon(
                figures.operation_icon(say, Operation(sign)), around(box.center, box.width * 0.66), theme.INK
            )
        case ["arrow", angle]:
            canvas.sprite(
                "icons/next", around(box.center, box.width * 0.7), tint=theme.EMBER, angle=int(angle)
            )
        case _:
            canvas.icon(word, around(box.center, box.width * 0.66), theme.MUTED)
