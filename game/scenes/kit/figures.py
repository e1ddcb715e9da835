"""The animals and the games' pieces, as every scene draws them."""

from ...catalog import kind_of
from ...i18n import Translator
from ...rules.arena import JOKER, Operation
from ...rules.arena.sums import HUNDREDS
from ...rules.einstein import LIGHT, Stone
from ...rules.party_games import DRAGON, RACE, RUSH
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.geometry import Box, Spot, around

_HAT_SHIFTS = {"frog": -0.12, "bunny": 0.12}
_PARTY_SETTINGS = {RUSH: "beach", RACE: "track"}
_DIAGONAL, _CORNERS = ((-1, 1), (1, -1)), ((-1, -1), (1, -1), (-1, 1), (1, 1))
_PIPS = (
    ((0, 0),),
    _DIAGONAL,
    (*_DIAGONAL, (0, 0)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (-1, 0), (1, 0)),
)
_SMALLEST_WITH_NUMERAL = 60
_OPERATION_ICONS = {"+": "plus", "−": "minus", "·": "dot", "×": "times", ":": "colon", "÷": "divide"}


def animal(canvas: Canvas, figure: str, box: Box, mood: str = "idle") -> None:
    """Blinks now and then, and hops while it cheers."""
    own_beat = sum(figure.encode()) * 0.37
    if mood == "idle" and canvas.look.liveliness == 1 and (canvas.look.time + own_beat) % 3.7 < 0.14:
        mood = "blink"
    lift = abs(canvas.wave(7, own_beat)) * 0.07 if mood == "cheer" else 0
    _head(canvas, figure, box.move(0, -lift * box.height), mood)


def _head(canvas: Canvas, figure: str, box: Box, mood: str) -> None:
    character, _, hat = figure.partition("+")
    if hat:
        # The head makes room, so that the hat stays nearly within the box.
        box = around((box.centerx, box.centery + box.height * 0.08), box.width * 0.86)
    canvas.sprite(f"cast/{character}", box, mood)
    if hat:
        canvas.sprite(f"hats/{hat}", box.move(0, box.height * (_HAT_SHIFTS.get(character, 0) - 0.5)))


def emblem(canvas: Canvas, game: str, box: Box) -> None:
    if game == DRAGON:
        canvas.sprite("boss/head", around(box.center, box.width, box.height * 0.95), "idle")
    else:
        canvas.sprite(f"scenery/{_PARTY_SETTINGS.get(game) or kind_of(game).setting}/emblem", box)


def stone(canvas: Canvas, which: Stone, centre: Spot, size: float) -> None:
    light = which.side == LIGHT
    canvas.sprite("pieces/stone-light" if light else "pieces/stone-dark", around(centre, size))
    canvas.text(str(which.number), around(centre, size), size * 0.56, theme.INK if light else theme.WHITE)


def die(canvas: Canvas, face: int, centre: Spot, size: float, angle: float = 0) -> None:
    canvas.sprite(f"pieces/die-{face}", around(centre, size), angle=angle)


def number_plate(canvas: Canvas, box: Box, label: str, colour: str) -> None:
    lip = box.height * 0.085
    canvas.slab(box, colour, min(box.size) * 0.2, lip, gloss=True)
    size = min(box.height * 0.66, box.width * 1.4 / max(2, len(label)))
    canvas.text(label, Box(box.x + 2, box.y, box.width - 4, box.height - lip), size)


def tile(canvas: Canvas, box: Box, which: int, value: int | None = None) -> None:
    """A number, hundred or bonus tile. `value` is what it counts as in a calculation."""
    if which == JOKER and value is None:
        number_plate(canvas, box, "", theme.WHITE)
        canvas.sprite("pieces/joker", around(box.move(0, -box.height * 0.04).center, min(box.size) * 0.82))
        return
    number_plate(canvas, box, str(value or which), theme.PINK if which in HUNDREDS else theme.GOLD)
    if which == JOKER:
        canvas.sprite("pieces/joker", around((box.right - 6, box.top + 6), box.height * 0.4))


def pips(canvas: Canvas, box: Box, number: int, colour: str = theme.INK) -> None:
    """From 1 to 6 as on a die, with a small numeral in the corner if there is room."""
    side, has_numeral = min(box.size), min(box.size) >= _SMALLEST_WITH_NUMERAL
    x, y, step = box.centerx - side * 0.05 * has_numeral, box.centery - side * 0.07, side * 0.21
    for right, down in _PIPS[number - 1]:
        canvas.disc((x + right * step, y + down * step), side * (0.19 if has_numeral else 0.24), colour)
    if has_numeral:
        corner = around((box.centerx + side * 0.35, box.centery + side * 0.27), side * 0.3)
        canvas.text(str(number), corner, max(14, side * 0.22), theme.MUTED)


def pip_tile(canvas: Canvas, box: Box, number: int, colour: str = theme.INK) -> None:
    number_plate(canvas, box, "", theme.GOLD)
    pips(canvas, box, number, colour)


def pip_field(canvas: Canvas, box: Box, number: int) -> None:
    canvas.slab(box, theme.WHITE, box.width * 0.2, 5, edge=theme.MUTED, edge_width=2)
    pips(canvas, box, number)


def operation_icon(say: Translator, operation: Operation) -> str:
    return _OPERATION_ICONS[say.sum(operation).strip()]


def chip(canvas: Canvas, figure: str, colour: str, box: Box, mood: str = "idle") -> None:
    side = box.width
    # A little larger than a field, which must not peep out at the corners.
    box = box.inflate(side * 0.025, side * 0.025)
    canvas.slab(
        box,
        theme.blend(colour, theme.WHITE, 0.5),
        side * 0.2,
        side * 0.06,
        edge=colour,
        edge_width=side * 0.06,
    )
    _head(canvas, figure, around(box.move(0, -side * 0.025).center, side * 0.86), mood)
