"""The stalls and shows."""

from math import cos, pi

from ....ui.easing import arc, ease_out, phase, smooth
from ....ui.geometry import Vector
from .rig import PAINTS, Motion, Rig

_CAN_PLACES = ((-26, 0), (0, 0), (26, 0), (-13, 1), (13, 1), (0, 2))


def _keeper(rig: Rig, figure: str, x: float, y: float) -> None:
    y += 2 * rig.wave(2.5) - 10 * rig.joy
    rig.part("torso", (x, y + 26), paint=PAINTS[len(figure) % len(PAINTS)])
    rig.head(figure, (x, y), 62)


def _lemonade(rig: Rig) -> None:
    _keeper(rig, "hedgehog", 0, -108)
    rig.part("lemonade")
    for side in (-1, 1):
        rig.part("glass", (48 * side, -70 - 22 * rig.joy * abs(rig.wave(3, side))), size=0.8)


def _popcorn(rig: Rig) -> None:
    rig.part("popcorn-case")
    for index, flown in rig.cycles(4, 0.8):
        rig.part("kernel", ((index - 1.5) * (12 + 14 * flown), -92 - 52 * arc(flown)))
    rig.part("popcorn", (2 * rig.joy * rig.wave(14), 0))
    for index, flown in rig.cycles(8, 0.4) if rig.act else ():
        spot = ((index * 3 % 8 - 3.5) * 32 * flown, -190 - 70 * arc(flown) + 170 * flown**2)
        rig.part("kernel", spot, size=1.4, alpha=rig.joy)


def _ice_cream(rig: Rig) -> None:
    _keeper(rig, "penguin", -24, -118)
    rig.part("ice-cream")
    rig.part("cone", (68, -100 - 20 * rig.joy), rig.wave(2) * (4 + 8 * rig.joy), 1.5)


def _candyfloss(rig: Rig) -> None:
    _keeper(rig, "pig", -30, -100)
    rig.part("floss", (40 + 5 * rig.wave(4), -72), 9 * rig.wave(4, 1), zoom=1 + 0.4 * rig.joy)
    rig.part("candyfloss")


def _cans(rig: Rig) -> None:
    """The ball knocks them apart, and they hop back."""
    thrown, fallen = phase(rig.act, 0, 0.2), phase(rig.act, 0.2, 0.45) - smooth(phase(rig.act, 0.75, 1))
    rig.part("cans")
    for index, (x, row) in enumerate(_CAN_PLACES):
        spot = Vector(x, -69 - 30 * row).lerp((index * 5 % 6 * 27 - 68, -66), fallen)
        turn = round(fallen * 6) * (15 if index % 2 else -45)
        rig.part("can", spot + Vector(0, -44 * arc(fallen)), turn, paint=PAINTS[index])
    if thrown < 1:
        bounce = 50 * arc(thrown) + 12 * abs(rig.wave(3))
        rig.part("ball", Vector(-64, -66).lerp((0, -96), thrown) + Vector(0, -bounce), paint=PAINTS[0])
    elif rig.act < 0.3:
        rig.piece("impact", (0, -96), 64)


def _duck_pond(rig: Rig) -> None:
    rig.part("duck-pond")
    for index, right, front in rig.circling(4, 0.7):
        spot = Vector(66 * right, -54 + 13 * front + 2 * rig.wave(4, index))
        rig.part("duck", spot.lerp((4, -88), 0 if index else rig.joy), size=1.15, mirrored=front < 0)
    rig.part("hook", (10, -176), 9 * rig.wave(2))


def _striker(rig: Rig) -> None:
    blow = rig.act * 2 % 1
    height, ringing = arc(phase(blow, 0.2, 0.9)), arc(phase(blow, 0.5, 1))
    rig.part("striker")
    rig.part("ball", (0, -32 - 140 * height), paint=PAINTS[3])
    rig.part("bell", (0, -222), 3 * rig.wave(2) + 21 * ringing * rig.wave(10))
    swung = phase(blow, 0, 0.2) ** 2 - smooth(phase(blow, 0.4, 1))
    rig.part("hammer", (100, -28), -6 + 3 * rig.wave(2) - 66 * swung, 0.9)
    for side in (-1, 1):
        rig.piece("star", (side * (34 + 30 * ringing), -200), 30, alpha=ringing)


def _magic_hat(rig: Rig) -> None:
    rig.part("magic-stage")
    rig.head("bunny", (0, -84 - 3 * rig.wave(2) - 46 * rig.joy), 62)
    rig.part("magic-hat", (0, -24))
    rig.part("wand", (58, -70), -18 + 15 * rig.wave(2.5))
    for _, right, front in rig.circling(5, 1.5) if rig.act else ():
        rig.piece("sparkle", (56 * right, -124 + 44 * front), 28, alpha=rig.joy)


def _band(rig: Rig) -> None:
    rig.part("bandstand")
    for index, (figure, x) in enumerate((("raccoon", -58), ("monkey", 0), ("frog", 54))):
        y = -84 - 10 * (x == 0) - abs(rig.wave(3.2, index)) * (5 + 10 * rig.joy)
        rig.part("torso", (x, y + 22), size=0.9, paint=PAINTS[index + 3])
        rig.head(figure, (x, y), 52)
    rig.part("instruments")
    for index, risen in rig.cycles(3, 0.3):
        spot = ((index - 1) * (50 + 40 * risen), -124 - (50 + 40 * rig.joy) * risen)
        rig.part("note", spot, paint=PAINTS[index * 2], alpha=min(1, 3 * arc(risen)))


def _ghost_house(rig: Rig) -> None:
    rig.part("ghost", (-68, -122 + 10 * rig.wave(1.6)), size=0.42)
    rig.part("ghost-house", (2 * rig.joy * rig.wave(12), 0))
    if rig.act:
        rig.part("ghost", (0, -10 - 24 * rig.joy + 5 * rig.wave(3)), size=0.9, zoom=ease_out(rig.joy))


def _circus(rig: Rig) -> None:
    y = -58 - 26 * rig.joy * abs(rig.wave(2))
    rig.part("circus")
    rig.part("drum")
    rig.part("torso", (0, y + 16), size=0.7, paint=PAINTS[0])
    rig.head("lion", (0, y - 6), 52)
    for index, flown in rig.cycles(3, 0.6):
        spot = (34 * cos(flown * pi), y - (56 + 80 * rig.joy) * arc(flown))
        rig.part("ball", spot, size=0.75, paint=PAINTS[index])


STALLS: dict[str, Motion] = {
    "lemonade": _lemonade,
    "popcorn": _popcorn,
    "ice-cream": _ice_cream,
    "candyfloss": _candyfloss,
    "cans": _cans,
    "duck-pond": _duck_pond,
    "striker": _striker,
    "magic-hat": _magic_hat,
    "band": _band,
    "ghost-house": _ghost_house,
    "circus": _circus,
}
