"""The rides. A press speeds up their clock, and their swing grows with the rig's `joy`."""

from math import atan2, cos, degrees, sin, tau

from ....ui import theme
from ....ui.easing import arc, phase, smooth
from ....ui.geometry import Vector
from .rig import PAINTS, Motion, Rig, turned


def _rocking_horse(rig: Rig) -> None:
    turn = rig.wave(2.6) * (6 + 9 * rig.joy)
    foot = (turn * 1.6, 0)
    rig.part("horse", turned(foot, (0, -80), turn), turn, 1.15, theme.TEAL)
    rig.part("rocker", foot, turn, 1.1)
    rig.rider(0, turned(foot, (-16, -160), turn), 66, whole=True)


def _seesaw(rig: Rig) -> None:
    pivot, turn = (0, -56), 18 * rig.wave(2, 0.7)
    rig.part("seesaw-foot")
    for seat, side in enumerate((-1, 1)):
        flight = 44 * rig.joy * max(0, -side * turn / 18) ** 2
        rig.rider(seat, turned(pivot, (82 * side, 0), turn) + Vector(0, -66 - flight), 60, 1, whole=True)
    rig.part("seesaw", pivot, turn)


def _swing(rig: Rig) -> None:
    pivot, turn = (0, -190), rig.wave(2.4, 0.4) * (12 + 20 * rig.joy)
    rig.part("swing", pivot, turn)
    rig.part("swing-frame")
    rig.rider(0, turned(pivot, (0, 130), turn) + Vector(0, -54), 60, 3, whole=True)


def _trampoline(rig: Rig) -> None:
    height = abs(rig.wave(2.8, 1))
    rig.part("trampoline", (0, 4 * max(0, 1 - 4 * height)))
    rig.rider(0, (0, -112 - height * (52 + 60 * rig.joy)), 66, 1, whole=True)


def _slide(rig: Rig) -> None:
    lap = (rig.clock * 0.26 + 0.56) % 1
    climbed, slid, home = phase(lap, 0, 0.36), phase(lap, 0.42, 0.72) ** 1.5, phase(lap, 0.76, 1)
    if home:
        spot = Vector(96 - 171 * home, -62 - 14 * abs(sin(home * 2 * tau)))
    elif slid:
        spot = Vector(-75 + 171 * slid, -172 + 110 * smooth(phase(slid, 0.2, 0.95)))
    else:
        spot = Vector(-75, -62 - 110 * climbed)
    rig.part("slide")
    rig.part("chute")
    rig.rider(0, spot, 52, 4, whole=True)


def _teacups(rig: Rig) -> None:
    def cups(in_front: bool) -> None:
        for seat, right, front in rig.circling(3, 1.1):
            if (front > 0) == in_front:
                x, y = 74 * right, -32 + 17 * front
                rig.rider(seat, (x, y - 54), 48, 2)
                rig.part("teacup", (x, y), paint=PAINTS[seat * 2], mirrored=rig.wave(3, seat) < 0)

    rig.part("teacups")
    cups(False)
    rig.part("teapot", (0, -40), 9 * rig.joy * rig.wave(3))
    rig.piece("puff", (84, -176 - 8 * rig.wave(2)), 44, zoom=0.6 + 0.4 * rig.joy)
    cups(True)


def _bouncy_castle(rig: Rig) -> None:
    rig.part("bouncy-castle", (0, 2 * rig.wave(6)))
    for seat, x in enumerate((-32, 32)):
        rig.rider(
            seat, (x, -84 - abs(rig.wave(3, seat * 1.4 + 0.3)) * (40 + 60 * rig.joy)), 54, 5, whole=True
        )
    rig.part("cushion")


def _carousel(rig: Rig) -> None:
    def horses(in_front: bool) -> None:
        for seat, right, front in rig.circling(3, 0.9):
            if (front > 0) == in_front:
                x, y = 70 * right, -28 + 12 * front
                back, heading = y - 36 + 7 * rig.wave(3.5, seat * 2), 1 if in_front else -1
                rig.part("carousel-pole", (x, y), size=1.15)
                rig.part("horse", (x, back), size=0.5, paint=PAINTS[seat * 2], mirrored=not in_front)
                rig.rider(seat, (x - 9 * heading, back - 30), 40)

    rig.part("carousel-floor")
    horses(False)
    rig.part("carousel-pillar")
    horses(True)
    rig.part("carousel-roof")


def _train(rig: Rig) -> None:
    def cars(in_front: bool) -> None:
        for car, right, front in rig.circling(3, 0.8, gap=0.72):
            if (front > 0) != in_front:
                continue
            x, y, heading = 84 * right, -30 + 28 * front, 1 if in_front else -1
            if car:
                rig.rider(car, (x, y - 46), 40, 1)
                rig.part("wagon", (x, y), paint=PAINTS[car + 1])
                continue
            rig.rider(0, (x - 19 * heading, y - 56), 42, 1)
            rig.part("engine", (x, y), mirrored=not in_front)
            for _, risen in rig.cycles(2, 0.9):
                spot = (x + heading * (19 - 16 * risen), y - 68 - 40 * risen)
                rig.piece("puff", spot, 30, alpha=min(1, 2 * (1 - risen)))

    rig.part("rails")
    cars(False)
    rig.part("station")
    cars(True)


def _swing_boat(rig: Rig) -> None:
    pivot, turn = (0, -192), rig.wave(1.9, 0.5) * (15 + 27 * rig.joy)
    rig.part("boat-frame")
    for seat, x in enumerate((-22, 22)):
        rig.rider(seat, turned(pivot, (x, 106), turn), 46, 3)
    rig.part("boat", pivot, turn)


def _bumper_cars(rig: Rig) -> None:
    apart = abs(rig.wave(1.5, 0.5))
    rig.part("bumper-hall")
    for seat, side in enumerate((-1, 1)):
        x, y = side * (41 + 30 * apart), -22 - 12 * rig.joy * arc(min(1, apart * 2))
        rig.rider(seat, (x + 6 * side, y - 50), 50, 4)
        rig.part("bumper-car", (x, y), paint=PAINTS[seat * 2], mirrored=side > 0)
    if apart < 0.3:
        rig.piece("impact", (0, -46), 46)


def _rocket(rig: Rig) -> None:
    flight = arc(smooth(phase(rig.act, 0.15, 0.95)))
    x, y = 14 + 2 * rig.joy * rig.wave(20), -32 - 8 * rig.wave(2) - 90 * flight
    rig.part("launch-tower")
    rig.part("jet", (x, y - 8), zoom=0.45 + 0.05 * rig.wave(14) + 0.5 * flight)
    rig.part("rocket", (x, y))
    rig.rider(0, (x, y - 78), 38, 2)
    for side in (-1, 1):
        rig.piece("puff", (14 + side * (34 + 40 * rig.act), -24), 64, alpha=rig.joy)


def _big_wheel(rig: Rig) -> None:
    hub, turn = (0, -128), rig.clock * 28
    rig.part("wheel-stand")
    # With twelve spokes, a twelfth of a turn is all there is to see.
    rig.part("spokes", hub, turn % 30)
    for seat in range(6):
        spot = turned(hub, (0, 86), turn + seat * 60)
        if seat % 2 == 0:
            rig.rider(seat, spot + Vector(0, 4), 32)
        rig.part("gondola", spot, paint=PAINTS[seat])


def coaster_point(lap: float) -> Vector:
    """A big loop with a small one inside."""
    angle = lap * tau
    return Vector(-44 * sin(angle) - 68 * sin(2 * angle), -94 - 42 * cos(angle) - 62 * cos(2 * angle))


def _coaster(rig: Rig) -> None:
    rig.part("coaster")
    for seat in (2, 1, 0):
        lap = rig.clock * 0.16 + 0.31 - seat * 0.045
        spot = coaster_point(lap)
        ahead = coaster_point(lap + 0.002) - spot
        turn = degrees(atan2(ahead.y, ahead.x))
        rig.rider(seat, turned(spot, (-2, -35), turn), 34, 5)
        rig.part("coaster-car", spot, round(turn / 9) * 9, paint=PAINTS[seat + 1])


RIDES: dict[str, Motion] = {
    "spring-horse": _rocking_horse,
    "seesaw": _seesaw,
    "swing": _swing,
    "trampoline": _trampoline,
    "slide": _slide,
    "teacups": _teacups,
    "bouncy-castle": _bouncy_castle,
    "carousel": _carousel,
    "train": _train,
    "swing-boat": _swing_boat,
    "bumper-cars": _bumper_cars,
    "rocket": _rocket,
    "big-wheel": _big_wheel,
    "coaster": _coaster,
}
