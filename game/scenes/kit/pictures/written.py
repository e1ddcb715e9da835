"""Lays out a line of numbers and signs."""

from collections.abc import Sequence

from ....learning.pictures import Illustration
from ....learning.writing import ABOUT, ARROW, GAP, REST, Part
from ....rules.arena import Operation
from ....ui import theme
from ....ui.geometry import Box, around
from .. import figures
from .sheet import Sheet, plate_width

LINE_HEIGHT = 88
_ICONS = {"=": "equals", ABOUT: "about", ARROW: "next"}
_LETTERED = {"(": 26, ")": 26, REST: 68}


def places_of(line: Sequence[Part | Illustration], longest: int = 0) -> list[Box]:
    """From the left edge on. The gap has room for the `longest` number, so its size gives nothing away."""
    is_short = len(line) <= 5
    least, places, x = 100 if is_short else 80, [], 0.0
    for part in line:
        if isinstance(part, Illustration):
            width = 132.0
        elif isinstance(part, int) or part == GAP:
            width = plate_width(longest if isinstance(part, str) else part, least=least) + 8
        else:
            width = _LETTERED.get(part, 60 if is_short else 44)
        places.append(Box(x, 0, width, LINE_HEIGHT))
        x += width
    return places


def draw_sign(sheet: Sheet, sign: str, place: Box) -> None:
    if sign in _LETTERED:
        words = sheet.say.customs.signs.remainder if sign == REST else sign
        sheet.text(words, place.move(0, -4).center, 26 if len(words) > 1 else 52 if sign == REST else 76)
        return
    icon = _ICONS.get(sign) or figures.operation_icon(sheet.say, Operation(sign))
    colour = theme.MUTED if sign == ARROW else theme.INK
    sheet.sprite(f"icons/{icon}", around(place.center, min(46, place.width - 4)), colour)
