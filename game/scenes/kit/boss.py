"""The big dragon, his fire and his hearts."""

from collections.abc import Iterator
from functools import partial
from math import atan2, degrees, sin, tau
from typing import Literal, get_args

from ...platform.pictures import Sprite
from ...resources import art
from ...rules.dragon.breath import CASTLE
from ...ui.canvas import Canvas
from ...ui.easing import arc, clamp, ease_out
from ...ui.geometry import Box, Spot, Vector, around, centred_row
from ...ui.preloader import Drawing
from .boss_colours import swaps_for

BossMood = Literal["idle", "scheme", "inhale", "fire", "hit", "dizzy", "angry", "gloat", "asleep"]
MOODS: tuple[BossMood, ...] = get_args(BossMood)

# Lengths are in the units of the art. (0, 0) is where he sits, or the edge that he looks over.
_WHOLE, _BUST = Box(-280, -565, 560, 600), Box(-300, -330, 600, 330)
_BODY, _SHOULDERS = Box(-260, -295, 520, 330), Box(-210, -116, 420, 120)
_HEAD = Box(-200, -230, 400, 380)
_MOUTH = Vector(0, 92)
_NECKS = {False: Vector(0, -335), True: Vector(0, -112)}
_WINGS = {False: Vector(184, -286), True: Vector(206, -112)}
_ARMS = {"fire": "hit", "angry": "inhale"}


def dragon(
    canvas: Canvas,
    box: Box,
    mood: BossMood = "idle",
    progress: float = 0,
    looming: bool = False,
    breed: str = CASTLE,
) -> None:
    """He sits on his hoard (14 : 15), or is `looming` over the bottom edge of the box (20 : 11).

    Looming, his chin and claws reach a little below the box, so draw him after the board.
    `progress` runs from 0 to 1 through "inhale", "fire" and "hit"; the other moods move by themselves.
    """
    origin, unit = _fit(box, looming)

    def draw(name: str, part: Box, face: str | None = None, mirrored: bool = False) -> None:
        place = around(origin + Vector(*part.center) * unit, part.width * unit, part.height * unit)
        _draw_part(canvas, name, place, face, breed, mirrored)

    calm, time = canvas.look.calm, canvas.look.time
    sway = Vector(0, 0) if calm else _sway(canvas, mood, progress)
    flap = 0 if calm or mood == "asleep" else 7 * canvas.wave(3 if mood == "idle" else 9)
    for side in (1, -1):
        wing = _WINGS[looming] + (0, 34 if mood in ("asleep", "dizzy") else flap)
        draw("boss/wing", around((wing.x * side, wing.y), 180), mirrored=side < 0)
    if looming:
        draw("boss/shoulders", _SHOULDERS)
    else:
        draw("boss/body", _BODY, _ARMS.get(mood, mood))
    neck = _NECKS[looming] + sway + (0, 14 if mood == "asleep" else 0)
    blinks = mood == "idle" and not calm and canvas.look.liveliness == 1 and time % 4.3 < 0.16
    draw("boss/head", _HEAD.move(*neck), "blink" if blinks else mood)
    for side in (1, -1) if looming else ():
        drumming = max(0, canvas.wave(10, side)) * 10 if mood == "scheme" and not calm else 0
        draw("boss/claw", around((168 * side, -8 - drumming), 100))
    if mood == "dizzy":
        for index in range(4):
            star = Vector(150, 0).rotate(index * 90 + (30 if calm else time * 150))
            draw("pieces/star", around(neck + Vector(star.x, star.y / 4 - 150), 54))
    if mood == "asleep":
        for index, size in enumerate((40, 52, 66)):
            drift = 0 if calm else 6 * canvas.wave(2, index)
            draw("boss/snore", around(neck + Vector(-128 - 44 * index, -122 - 26 * index + drift), size))


def head(canvas: Canvas, box: Box, breed: str, mood: BossMood = "idle") -> None:
    _draw_part(canvas, "boss/head", around(box.center, box.width, box.width * 0.95), mood, breed)


def _draw_part(
    canvas: Canvas, name: str, box: Box, face: str | None, breed: str, mirrored: bool = False
) -> None:
    flips = (mirrored, False, False)
    canvas.place(Sprite(art(name), canvas.pixels(box), face, flips=flips, swaps=swaps_for(breed)), box.center)


def mouth(box: Box, looming: bool = False) -> Vector:
    """Where the fire comes from, for a dragon in this box."""
    origin, unit = _fit(box, looming)
    return origin + (_NECKS[looming] + _MOUTH) * unit


def drawings(canvas: Canvas, box: Box, looming: bool = False, breed: str = CASTLE) -> Iterator[Drawing]:
    """Every mood, for a `Preloader`."""
    return (partial(dragon, canvas, box, mood, 0, looming, breed) for mood in MOODS)


def fireball(canvas: Canvas, start: Spot, target: Spot, progress: float, size: float) -> None:
    """On its way from his mouth to a field of this size. With reduced motion, nothing flies."""
    if not canvas.look.calm:
        way = Vector(*target) - start
        angle = round(-degrees(atan2(way.y, way.x)) / 15) * 15
        canvas.sprite("pieces/fireball", around(way * progress + start, size * 1.2, size * 0.8), angle=angle)


def warning(canvas: Canvas, field: Box, progress: float) -> None:
    """Marks a field that he aims at. Its flame grows as `progress` nears 1, and the number stays clear."""
    canvas.sprite("pieces/scorch-warning", field)
    size = field.width * (0.3 + 0.06 * round(4 * clamp(progress, 0, 1)))
    flame(canvas, (field.right - field.width * 0.13, field.top + field.height * 0.32), size)


def scorched(canvas: Canvas, field: Box) -> None:
    canvas.sprite("pieces/scorched", field)


def flame(canvas: Canvas, spot: Spot, height: float) -> None:
    """It stands on `spot` and sways."""
    angle = 0 if canvas.look.calm else 6 * round(canvas.wave(6, spot[0] + spot[1]))
    canvas.sprite("pieces/flame", around((spot[0], spot[1] - height / 2), height), angle=angle)


def hearts(canvas: Canvas, box: Box, left: int, total: int) -> None:
    for index, place in enumerate(centred_row(box, total, box.height, box.height * 0.06)):
        canvas.sprite("pieces/heart" if index < left else "pieces/heart-empty", place)


def _fit(box: Box, looming: bool) -> tuple[Vector, float]:
    """His origin on the stage, and the length of one of his units."""
    frame = _BUST if looming else _WHOLE
    unit = min(box.width / frame.width, box.height / frame.height)
    return Vector(box.centerx, box.bottom - frame.bottom * unit), unit


def _sway(canvas: Canvas, mood: BossMood, progress: float) -> Vector:
    """His head only shifts: turning or zooming so large a picture would stall a frame."""
    progress = clamp(progress, 0, 1)
    match mood:
        case "inhale":
            return Vector(0, -22 * ease_out(progress))
        case "fire":
            return Vector(0, 18 * arc(ease_out(progress)))
        case "hit":
            return Vector(22 * sin(progress * 2 * tau) * (1 - progress), -12 * arc(ease_out(progress)))
        case "dizzy":
            return Vector(14 * canvas.wave(4), 6 * canvas.wave(4, 1.6))
        case "gloat":
            return Vector(0, -12 * abs(canvas.wave(7)))
        case "scheme":
            return Vector(12 * canvas.wave(2.5), 8)
        case _:
            return Vector(0, 4 * canvas.wave(6 if mood == "angry" else 1.8))
