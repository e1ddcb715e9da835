"""The visitors, walking on the spot. A press makes each do its trick."""

from ....ui import theme
from ....ui.easing import arc
from ....ui.geometry import Vector
from .rig import Motion, Rig


def _walk(rig: Rig, paint: str, feet: tuple[float, ...], pace: float, leap: float, size: float = 1) -> Vector:
    """Draws the feet, and returns where the body is."""
    height = leap * arc(rig.act * 3 % 1)
    for index, x in enumerate(feet):
        stride = index * 3.14
        spot = (x + 9 * rig.wave(pace, stride), -height - 7 * max(0, rig.wave(pace, stride + 1.57)))
        rig.part("foot", spot, size=size, paint=paint)
    return Vector(0, -height - 4 * abs(rig.wave(pace)))


def _duckling(rig: Rig) -> None:
    body = _walk(rig, theme.ORANGE, (-22, 12), 8, 60)
    rig.part("duckling", body, 3 * rig.wave(8))
    for index in range(2) if rig.act else ():
        rig.part("duck", (-90 - 46 * index, -24 * abs(rig.wave(4, index))), size=1.3, alpha=rig.joy)


def _butterfly(rig: Rig) -> None:
    spot = Vector(0, -104 + 14 * rig.wave(2.5)) + Vector(0, 50).rotate(rig.act * 720) - Vector(0, 50)
    rig.part("wings", spot, zoom=0.9 + round(rig.wave(11, 1.5)) * 0.1)
    rig.part("butterfly", spot)


def _puppy(rig: Rig) -> None:
    body = _walk(rig, "#d99a55", (-44, -24, 6, 24), 9, 70)
    rig.part("tail", body + Vector(-56, -62), 18 * rig.wave(12), paint="#9c6238")
    rig.part("puppy", body)
    if rig.act:
        rig.part(
            "ball", (34, body.y - 176 - 40 * abs(rig.wave(3))), size=1.8, paint=theme.BLUE, alpha=rig.joy
        )


def _turtle(rig: Rig) -> None:
    body = _walk(rig, "#9be05a", (-54, 18), 4, 50)
    rig.part("turtle", body + Vector(-6, 0), 15 * rig.joy * rig.wave(3))


def _crab(rig: Rig) -> None:
    body = Vector(0, -4 * abs(rig.wave(9)) - 40 * arc(rig.act * 3 % 1))
    for side in (-1, 1):
        turn = rig.wave(4, side) * (9 + 24 * rig.joy)
        rig.part("claw", body + Vector(50 * side, -64), turn, mirrored=side < 0)
    rig.part("crab", body)


def _ghost(rig: Rig) -> None:
    spot = (0, -30 + 10 * rig.wave(2.5))
    rig.part(
        "ghost", spot, 6 * rig.wave(1.7), 1.1, zoom=1 + 0.3 * rig.joy, alpha=1 - 0.8 * arc(rig.act * 2 % 1)
    )


def _robot(rig: Rig) -> None:
    body = _walk(rig, theme.BLUE, (-22, 16), 6, 24)
    for side in (-1, 1):
        turn = round((15 * rig.wave(6) - side * (20 + 110 * rig.joy)) / 15) * 15
        rig.part("robot-arm", body + Vector(42 * side, -86), turn)
    rig.part("robot", body)


def _elephant(rig: Rig) -> None:
    body = _walk(rig, "#b1adea", (-66, -42, -6, 18), 4.5, 14, 1.3) + Vector(-8, 0)
    rig.part("elephant", body)
    rig.part("elephant-trunk", body + Vector(76, -110), 9 * rig.wave(2) + 12 - 24 * rig.joy)
    for index, flown in rig.cycles(6, 0.5) if rig.act else ():
        spot = (100 - (60 + 24 * index) * flown, -160 - 110 * arc(flown * 0.85))
        rig.part("drop", spot, size=1.7, alpha=rig.joy)


def _alien(rig: Rig) -> None:
    spot = Vector(0, -34 + 10 * rig.wave(2.2) - 90 * rig.joy)
    for _, fallen in rig.cycles(3, 0.6) if rig.act else ():
        rig.piece("sparkle", spot.lerp((0, 0), fallen), 56, alpha=rig.joy)
    rig.part("alien", spot, rig.wave(1.6) * (6 + 9 * rig.joy))


def _dinosaur(rig: Rig) -> None:
    body = _walk(rig, theme.TEAL, (-30, 10), 5, 36, 1.3)
    rig.part("dinosaur", body, -9 * rig.joy)
    for side in (-1, 1) if rig.act else ():
        rig.piece("puff", (side * (60 + 40 * (rig.act * 3 % 1)), -14), 60, alpha=1 - rig.act * 3 % 1)


VISITORS: dict[str, Motion] = {
    "duckling": _duckling,
    "butterfly": _butterfly,
    "puppy": _puppy,
    "turtle": _turtle,
    "crab": _crab,
    "ghost": _ghost,
    "robot": _robot,
    "elephant": _elephant,
    "alien": _alien,
    "dinosaur": _dinosaur,
}
