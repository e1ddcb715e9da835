"""What the fairground's pictures share. A prize stands on (0, 0), within 120 to either side and 230 above."""

from io import BytesIO

import pygame

from game.ui.theme import CREAM, GOLD, INK, PINK, WHITE

from ..motifs import DARK_WOOD, GOLDEN
from ..svg import Pictures, at, disc, document, dots, fade, line, numbers, oval, plate, shape

EDGE = 4
PURPLE, LIME, STEEL = "#a07af0", "#9be05a", "#c9d3ea"
REDS, BLUES = fade("#ff7a7f", "#e23a52"), fade("#7dbcff", "#3b7de0")
TEALS, PINKS = fade("#6fe6dc", "#25aeb0"), fade("#ffa9d0", "#f25f9f")
GREENS, PURPLES = fade("#86e07a", "#35ab5a"), fade("#bd9cff", "#7c57dd")
ORANGES, WOODS = fade("#ffb05c", "#f7772a"), fade("#eab676", "#c4833f")
WHITES, WATER = fade(WHITE, "#dfe0fa"), fade("#a6ecff", "#4cbcf2")

Parts = dict[str, tuple[str, ...]]

_REACH, _STEP = 260, 4


def trimmed(parts: Parts) -> Pictures:
    """Each picture is cut to what it shows. Its `viewBox` tells the game where its (0, 0) lies."""
    return {f"fair/{name}": _trim(drawing) for name, drawing in parts.items()}


def _trim(drawing: tuple[str, ...]) -> str:
    whole = document(2 * _REACH, 2 * _REACH, *drawing, origin=(_REACH, _REACH))
    side = 2 * _REACH // _STEP
    painted = pygame.image.load_sized_svg(BytesIO(whole.encode()), (side, side)).get_bounding_rect()
    left, top = (edge * _STEP - 2 for edge in painted.topleft)
    width, height = (length * _STEP + 4 for length in painted.size)
    return document(width, height, *drawing, origin=(_REACH - left, _REACH - top))


def bulbs(*centres: tuple[float, float], size: float = 7) -> str:
    return dots(centres, size + 3) + dots(centres, size, "#fff3a8")


def bulb_row(left: int, right: int, y: float, count: int) -> str:
    return bulbs(*((left + (right - left) * index / (count - 1), y) for index in range(count)))


def shine(course: str, width: float = 4) -> str:
    return line(course, width, WHITE, 0.65)


def valance(half: float, y: float, count: int, colour: str, other: str = CREAM) -> str:
    """A row of round flaps in two colours."""
    width = 2 * half / count
    flap = f"v6a{numbers(width / 2, width / 2.4)} 0 0 0 {numbers(width)} 0v-6Z"
    rows = ("".join(f"M{numbers(i * width - half, y)}{flap}" for i in range(n, count, 2)) for n in (0, 1))
    return "".join(shape(row, fill, 3) for row, fill in zip(rows, (colour, other), strict=True))


def roof(half: float, y: float, height: float, colour: str, ridge: float = 0, count: int = 7) -> str:
    """Striped, and pointed unless it has a `ridge`."""

    def panel(first: int, last: int) -> str:
        (a, b), bend = (2 * index / count - 1 for index in (first, last)), ridge + (half - ridge) * 0.35
        up = numbers(a * bend, y - height * 0.4, a * ridge, y - height)
        down = numbers(b * bend, y - height * 0.4, b * half, y)
        return f"M{numbers(a * half, y)}Q{up}H{numbers(b * ridge)}Q{down}Z"

    pale = "".join(panel(index, index + 1) for index in range(1, count, 2))
    whole = panel(0, count)
    return shape(whole, colour) + shape(pale, CREAM) + line(whole, EDGE) + valance(half, y, count, colour)


def flag(x: float, y: float, colour: str = GOLD) -> str:
    return at(x, y, line("M0 0V-24", 3.5), shape("M0-25 22-18 0-10Z", colour, 3), disc(0, 0, 5, GOLD, 3))


def platform(half: float, colour: str, depth: float = 20) -> str:
    """A round stage, whose middle is `depth` + 8 above the ground."""
    side = f"M{numbers(-half, -depth - 8)}v14a{numbers(half, depth)} 0 0 0 {numbers(2 * half)} 0v-14Z"
    return shape(side, colour, EDGE) + oval(0, -depth - 8, half, depth, fade(CREAM, "#ffe3a6"), EDGE)


def cartwheel(x: float, y: float, radius: float) -> str:
    spokes = f"M{-radius} 0H{radius}M0 {-radius}V{radius}"
    return at(
        x, y, disc(0, 0, radius, GOLDEN, EDGE), line(spokes, 2.5, DARK_WOOD), disc(0, 0, 4, INK), turn=30
    )


def counter(half: float, height: float, fill: str) -> str:
    return plate(-half, -height, 2 * half, height, 6, fill, EDGE) + plate(
        -half - 8, -height - 8, 2 * half + 16, 13, 6, CREAM, EDGE
    )


def eye(x: float, y: float, size: float = 10) -> str:
    parts = (oval(0, 0, 9, 11, INK), disc(-3, -4, 3.8, WHITE), disc(3, 4, 1.8, WHITE))
    return at(x, y, *parts, zoom=size / 10)


def face(x: float, y: float, size: float = 1) -> str:
    cheeks = dots([(-30, 14), (30, 14)], 13, PINK, 0.7)
    mouth = shape("M-9 14Q0 17 9 14Q7 27 0 27T-9 14Z", "#e8457f", 3)
    return at(x, y, cheeks, eye(-17, 0), eye(17, 0), mouth, zoom=size)
