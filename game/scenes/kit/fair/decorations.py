"""The decorations."""

from ....ui.easing import arc, bounce, ease_out, phase
from ....ui.geometry import Vector
from .rig import PAINTS, Motion, Rig, turned

_APPLES = ((-52, -142), (-14, -176), (44, -160), (-8, -122), (56, -118))


def _balloons(rig: Rig) -> None:
    for index, (lean, size) in enumerate(((-12, 1.2), (14, 1.22), (-33, 1), (33, 1), (0, 0.9))):
        turn = lean * (1 + 0.5 * rig.joy) + 4 * rig.wave(1.6, index * 2)
        rig.part("balloon", (0, -38 - 10 * rig.joy), turn, size, PAINTS[index])
    rig.part("balloon-weight", (0, -10 * rig.joy))


def _sunflowers(rig: Rig) -> None:
    for index, (x, size) in enumerate(((0, 1.2), (-54, 0.8), (54, 0.9))):
        foot, turn = (x, -30 - 12 * rig.joy), x / 8 + rig.wave(1.8, index) * (4 + 10 * rig.joy)
        rig.part("stem", foot, turn, size)
        rig.part("sunflower", turned(foot, (0, -124 * size), turn), zoom=1 + 0.2 * rig.joy)
    rig.part("flower-box")


def _pinwheel(rig: Rig) -> None:
    for index, (x, size) in enumerate(((0, 1.25), (-62, 0.8), (64, 0.9))):
        rig.part("stick", (x, 0), size=size)
        turn = (rig.clock * 130 + index * 40) % 120 // 12 * 12
        rig.part("pinwheel", (x, -130 * size), turn, size, PAINTS[index * 2])


def _apple_tree(rig: Rig) -> None:
    sway = 2 * rig.wave(1.4) + 6 * rig.joy * rig.wave(8)
    rig.part("trunk")
    rig.part("treetop", (sway, -148))
    for index, (x, y) in enumerate(_APPLES):
        fallen, regrown = phase(rig.act, 0.1 + index * 0.06, 0.4 + index * 0.06), phase(rig.act, 0.85, 1)
        if fallen:
            rig.part("apple", (x * 1.3, -10 + (y + 10) * bounce(fallen)), alpha=1 - regrown)
        rig.part("apple", (x + sway, y), zoom=regrown if fallen else 1)


def _snowman(rig: Rig) -> None:
    lift = rig.joy * abs(rig.wave(2))
    rig.part("snowman")
    rig.part("snow-head", (2 * rig.wave(1.5), -150 - 14 * lift))
    rig.part("bucket", (4 + 2 * rig.wave(1.5), -180 - 44 * lift), 9 + 21 * lift)
    for index, fallen in rig.cycles(6, 0.2):
        spot = (index * 5 % 6 * 40 - 100 + 8 * rig.wave(2, index), -220 + 210 * fallen)
        rig.part("snowflake", spot, alpha=min(1, 4 * arc(fallen)))


def _kite(rig: Rig) -> None:
    reel, lean = (-30, -32), 18 + rig.wave(1.3) * (8 + 22 * rig.joy)
    spot, turn = turned(reel, (0, -142), lean), 15 + 9 * rig.wave(1.7)
    turn += round(phase(rig.act, 0.3, 0.6) * 12) * 30
    rig.part("kite-line", reel, lean)
    rig.part("kite-reel", (reel[0], 0))
    for index in range(4):
        bow = turned(spot, (6 * rig.wave(4, -index) - 4 * index, 66 + 16 * index), turn)
        rig.part("bow", bow, paint=PAINTS[index])
    rig.part("kite", spot, turn)


def _jack_in_the_box(rig: Rig) -> None:
    """He ducks into the box, and shoots out."""
    ducked = phase(rig.act, 0, 0.1) - phase(rig.act, 0.3, 0.34)
    sprung = phase(rig.act, 0.3, 0.34) * (1 - rig.act) * (70 + 30 * rig.wave(6))
    head = Vector(rig.wave(2.4) * (8 + sprung / 3) * (1 - ducked), -158 + 110 * ducked - sprung)
    for share in (0, 0.2, 0.4, 0.6):
        rig.part("coil", Vector(0, -80).lerp(head, share))
    rig.part("jack", head, head.x * 0.6, zoom=1 - 0.3 * ducked)
    rig.part("jack-box")


def _campfire(rig: Rig) -> None:
    rig.part("jet", (0, -22), 180 + 3 * rig.wave(7), 1.3, zoom=1 + 0.05 * rig.wave(9) + 0.4 * rig.joy)
    rig.part("logs")
    rig.part("marshmallow", (106, -46), 6 * rig.wave(1.5))
    for index, risen in rig.cycles(3, 0.45):
        spot = ((index - 1) * (24 + 40 * rig.joy) + 8 * rig.wave(3, index), -110 - 100 * risen)
        rig.piece("sparkle", spot, 22, alpha=arc(risen))


def _bubbles(rig: Rig) -> None:
    rig.part("bubble-whale", (8, -8 * rig.joy * abs(rig.wave(3))))
    for index, risen in rig.cycles(6, 0.22):
        drift = (index * 5 % 6 - 2.7) * (32 + 20 * rig.joy) * ease_out(risen)
        spot = (16 + drift + 5 * rig.wave(2, index), -118 - (96 + 50 * rig.joy) * risen)
        rig.part("bubble", spot, size=0.7 + index % 3 * 0.25, alpha=min(1, 6 * arc(risen)))


def _fountain(rig: Rig) -> None:
    rig.part("fountain")
    for index, flown in rig.cycles(6, 0.6):
        reach = (-1) ** index * (44 + index * 7)
        rig.part("drop", (reach * flown, -160 - (50 + 50 * rig.joy) * arc(flown) + 118 * flown**2))
    if 0 < (leap := rig.act * 2 % 1) < 1:
        rig.part("fish", (-72 + 144 * leap, -44 - 160 * arc(leap)), round(leap * 10) * 15 - 75, 1.3)


def _rainbow(rig: Rig) -> None:
    rig.part("sun", (0, -66 - 4 * rig.wave(1.5) - 124 * rig.joy))
    rig.part("rainbow")
    for side in (-1, 1):
        rig.part("cloudlet", (side * 74 + 3 * rig.wave(1.2, side), 2), mirrored=side > 0)
    for _, flown in rig.cycles(4, 0.2) if rig.act else ():
        rig.piece("star", turned((0, -70), (-78, 0), 180 * flown), 32, alpha=rig.joy * arc(flown) * 2)


def _hot_air_balloon(rig: Rig) -> None:
    x, y = rig.wave(0.9) * (5 + 20 * rig.joy), -26 + 8 * rig.wave(1.3) - 70 * arc(rig.act)
    rig.part("mooring")
    rig.rider(0, (x, y - 36), 38, 4)
    rig.part("hot-air-balloon", (x, y))


def _fireworks(rig: Rig) -> None:
    for index, lap in rig.cycles(3, 0.3):
        x, opened = (index - 1) * 38, phase(lap, 0.25, 1) if rig.act else 0.3 + 0.5 * lap
        sky, paint = Vector(x * 1.7, -176 if index == 1 else -150), PAINTS[(3, 1, 2)[index]]
        rig.part("firework", (x, -22), x / 3, paint=paint)
        if opened:
            zoom = round(ease_out(opened) * (1 + 0.5 * rig.joy) * 10) / 10
            rig.part(
                "starburst",
                sky + Vector(0, -30 * rig.joy),
                paint=paint,
                zoom=zoom,
                alpha=min(1, 4 * arc(lap)),
            )
        else:
            rig.piece("sparkle", Vector(x, -100).lerp(sky, lap * 4), 30)
    rig.part("firework-crate")


DECORATIONS: dict[str, Motion] = {
    "balloons": _balloons,
    "sunflowers": _sunflowers,
    "pinwheel": _pinwheel,
    "apple-tree": _apple_tree,
    "snowman": _snowman,
    "kite": _kite,
    "jack-in-the-box": _jack_in_the_box,
    "campfire": _campfire,
    "bubbles": _bubbles,
    "fountain": _fountain,
    "rainbow": _rainbow,
    "hot-air-balloon": _hot_air_balloon,
    "fireworks": _fireworks,
}
