"""Gifts, awards, fire and the other things that lie on a board or fly over it."""

from game.ui.theme import BLUE, CREAM, GOLD, INK, PINK, TEAL, VIOLET, WHITE

from .motifs import GOLDEN, HEART, RED, SHADOW, flame, glint, gold_star, sparkle
from .svg import (
    PAINT,
    Pictures,
    at,
    both,
    dashes,
    disc,
    document,
    dots,
    fade,
    line,
    oval,
    plate,
    scallops,
    shape,
    star,
    tube,
)

_EDGE = 3.5


def _piece(*parts: str) -> str:
    return document(100, 100, *parts, origin=(50, 50))


def _gift() -> str:
    return _piece(
        both(
            shape("M0-22C6-50 36-48 30-30Q24-20 0-22Z", GOLDEN, _EDGE),
            line("M8-26Q16-34 21-33", 3, "#d9720f"),
        ),
        plate(-33, -6, 66, 50, 8, fade("#ff7fb5", "#e8457f"), _EDGE),
        plate(-31, 0, 62, 7, 0, INK, alpha=0.2),
        dots([(-22, 17), (-17, 33), (21, 15), (19, 33)], 7, WHITE, 0.8),
        plate(-8, -4, 16, 48, 0, GOLDEN, _EDGE),
        plate(-40, -21, 80, 21, 7, "#ff9cc8", _EDGE),
        plate(-10, -21, 20, 21, 0, GOLDEN, _EDGE),
        oval(0, -25, 8, 7, GOLD, _EDGE),
        line("M-32-14H-20", 3.5, WHITE, 0.8),
    )


def _token(colour: str, *parts: str) -> str:
    return _piece(disc(0, 0, 46, colour, _EDGE), disc(0, 0, 38, CREAM), *parts)


def _chip(x: float, y: float, turn: float, colour: str) -> str:
    return at(x, y, plate(-17, -17, 34, 34, 9, colour, _EDGE), shape(star(11), WHITE), turn=turn)


def _gift_chip() -> str:
    plus = tube("M-22 18H-6M-14 10V26", 5.5, WHITE, 3)
    return _token(GOLD, _chip(-11, -11, -14, TEAL), _chip(12, 9, 10, TEAL), at(-5, 3, plus))


def _gift_boots() -> str:
    boot = "M-12-26H10V-2Q30 0 30 16V20H-12Z"
    wing = "M-6-8Q-30-6-36-28Q-26-22-20-24Q-12-22-6-18Z"
    return _token(
        "#a07af0",
        shape(boot, RED, _EDGE),
        plate(-15, 17, 48, 9, 4, WHITE, 3),
        plate(-15, -30, 28, 9, 4, GOLD, 3),
        shape(wing, WHITE, 3),
        line("M-32 4H-21M-29 13H-21", 3),
    )


def _gift_shield() -> str:
    shield = "M0-32Q12-23 26-23C28 4 20 22 0 33C-20 22-28 4-26-23Q-12-23 0-32Z"
    half = "M0-32Q12-23 26-23C28 4 20 22 0 33Z"
    return _token(
        TEAL, shape(shield, "#7fc0ff"), shape(half, BLUE), line(shield, _EDGE), gold_star(0, -1, 15, 2.5)
    )


def _dizzy() -> str:
    return document(
        100,
        50,
        line("M-36 2A37 12 0 1 1 8 12", 3, "#ffe985"),
        gold_star(6, -12, 9, 2.5, 20),
        gold_star(-34, 4, 13, 2.8, -15),
        gold_star(31, 8, 14, 2.8, 12),
        origin=(50, 25),
    )


def _ghost() -> str:
    sheet = (
        "M-24 0C-24-38 24-38 24 0Q32-4 33 2Q32 9 25 12L26 28Q18 20 13 28Q6 35 0 27Q-6 20-12 28Q-20 34-26 26"
    )
    return _piece(
        disc(0, 0, 46, fade("#8f7ae8", "#5a45b8"), _EDGE),
        shape(sheet + "L-25 12Q-32 9-33 2Q-32-4-24 0Z", WHITE, 3),
        both(oval(9, -8, 3.6, 5, INK), oval(15, 1, 4, 2.6, PINK)),
        shape("M-6 1H6C6 11-6 11-6 1Z", "#7a2350"),
    )


def _rosette(colour: str, middle: str) -> str:
    """The icon goes on the plain middle, 44 wide around (50, 50)."""
    ribbon = "M4 20 16 84 27 70 44 76 28 14Z"
    return document(
        100,
        140,
        both(shape(ribbon, colour), line("M17 30 27 68", 5, WHITE, 0.7), line(ribbon, _EDGE)),
        shape(scallops(42, 14, 0.56), colour, _EDGE),
        shape(star(43, 0.7, 14), WHITE, alpha=0.3),
        disc(0, 0, 34, GOLDEN, 3),
        disc(0, 0, 28, middle, 2.5),
        sparkle(27, -26, 11),
        origin=(50, 50),
    )


def _fireball() -> str:
    """It flies to the right."""
    tail = "M22-30C0-32-20-22-50-26Q-38-16-30-13Q-48-6-70 0Q-48 8-32 11Q-40 20-52 24C-20 22 0 32 22 30"
    core = "M22-21C4-22-10-14-24-14L-14-6-40 0-14 7-24 14C-8 14 4 22 22 21A21 21 0 0 0 22-21Z"
    return document(
        150,
        100,
        shape(tail + "A30 30 0 0 0 22-30Z", fade("#ff9a3c", RED), _EDGE),
        shape(core, GOLD),
        disc(25, 0, 13, "#fff6c8"),
        dots([(-58, -14), (-62, 16), (-34, -34)], 6, "#ff9a3c"),
        origin=(85, 50),
    )


def _scorch_warning() -> str:
    """Leaves the middle clear, for the field's number."""
    frame = "M-24-44H24Q44-44 44-24V24Q44 44 24 44H-24Q-44 44-44 24V-24Q-44-44-24-44Z"
    return _piece(
        at(0, 0, line(frame, 9, "#ffa526", 0.55), zoom=0.88),
        tube(frame, 6, GOLD, 2.2),
        dashes(frame, 6, "#e8322e", "10 10"),
    )


def _scorched() -> str:
    return _piece(
        plate(-46, -46, 92, 92, 20, "#3a2b48", 2.5),
        plate(-44, -44, 88, 81, 18, "#5a4560"),
        at(0, -2, shape(star(40, 0.66, 9), "#3a2b48")),
        line("M-30 16-16 10-8 18 6 8 16 16 30 10M-16 10-19-2M6 8 10-4 20-10", 3, "#ff8a3c"),
        dots([(-26, -22), (30, 24), (28, -28), (-12, 28)], 4.5, GOLD),
        line("M-3-6C-14-16 6-22-4-34", 5.5, "#c9bdd8", 0.8),
    )


def _heart(fill: str, shine: str) -> str:
    return _piece(at(0, 2, shape(HEART, fill, 4.5), shine))


def _impact() -> str:
    return _piece(shape(star(46, 0.58, 8), GOLD, 3), shape(star(27, 0.58, 8), WHITE))


def _stand() -> str:
    """The disc on the ground that marks an animal's place."""
    rim = oval(0, 0, 58, 23, WHITE, 2.5)
    return document(120, 50, rim, oval(0, 0, 53.5, 19.5, PAINT), origin=(60, 25))


def _unrolled_die() -> str:
    return _piece(
        plate(-45, -46, 90, 92, 22, "#c3b2e2", _EDGE),
        plate(-43, -44, 86, 82, 20, fade(WHITE, "#fff0d6")),
        line("M-14-17C-14-35 15-35 15-17C15-6 0-7 0 5", 10, VIOLET),
        disc(0, 22, 6, VIOLET),
    )


def pictures() -> Pictures:
    rosettes = {
        "red": (RED, "#c42a4c"),
        "blue": (BLUE, "#2c5cc8"),
        "green": ("#3fbd62", "#1f8048"),
        "purple": ("#a07af0", "#6a45b8"),
        "gold": ("#ffb82e", "#d9600f"),
    }
    drawn = {
        "die-unrolled": _unrolled_die(),
        "gift": _gift(),
        "gift-chip": _gift_chip(),
        "gift-boots": _gift_boots(),
        "gift-shield": _gift_shield(),
        "dizzy": _dizzy(),
        "ghost": _ghost(),
        **{f"rosette-{name}": _rosette(*colours) for name, colours in rosettes.items()},
        "flame": _piece(at(0, 47, flame(), zoom=0.97)),
        "fireball": _fireball(),
        "scorch-warning": _scorch_warning(),
        "scorched": _scorched(),
        "heart": _heart(fade("#ff7f8f", "#e8325a"), glint(-24, -20, 10, -45)),
        "heart-empty": _heart("#65548f", at(0, 0, shape(HEART, "#3b2c7a"), zoom=0.72)),
        "impact": _impact(),
        "stand": _stand(),
        "shadow": document(150, 30, oval(75, 15, 74, 14, SHADOW, alpha=0.25)),
        "soapbox": _soapbox(),
        "wheel": _wheel(),
    }
    return {f"pieces/{name}": content for name, content in drawn.items()}


def _soapbox() -> str:
    """Without its wheels, in a body's units. It drives to the right on (0, 0)."""
    hull = "M-108-112Q-84-122-76-96Q-70-80-50-80H34Q52-80 60-98C110-96 146-78 146-54Q146-26 116-26H-92"
    hull += "Q-118-26-118-56Z"
    return document(
        320,
        160,
        shape("M-100-84-138-128Q-150-130-148-118L-134-56H-100Z", GOLDEN, 5.5),
        shape("M96-92 84-132Q116-128 128-82Z", "#d6f7ff", 5),
        shape(hull, PAINT),
        shape("M-116-46H145Q140-26 116-26H-92Q-112-26-116-46Z", INK, alpha=0.2),
        line("M-112-62H140", 11, WHITE),
        line("M70-87Q96-85 112-78", 5, WHITE, 0.6),
        line(hull, 5.5),
        oval(142, -58, 9, 13, GOLD, 5),
        gold_star(4, -54, 22, 4),
        origin=(160, 150),
    )


def _wheel() -> str:
    spokes = line("M-24 0H24M0-24V24", 7, "#e0862a")
    return _piece(disc(0, 0, 44, "#514a7c", 8), disc(0, 0, 27, CREAM), spokes, disc(0, 0, 10, GOLD, 5))
