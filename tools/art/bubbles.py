"""What the rivals say: a bubble of each one's own, a sign for each feeling, and their belongings."""

from game.ui.theme import BLUE, CREAM, GOLD, GREEN, INK, LEAF, LILAC, PINK, TEAL, VIOLET, WHITE

from .motifs import DARK_WOOD, GOLDEN, HEART, RED, WOOD, flame, glint, gold_star, sparkle
from .svg import (
    Pictures,
    at,
    both,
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
_SMOKE = "#b9b4cf"
_APPLE = "M0-22C20-38 42-20 36 8C32 30 16 40 0 33C-16 40-32 30-36 8C-42-20-20-38 0-22Z"


def _bubble(outline: str, fill: str) -> str:
    """The tail is on the left. The outline is drawn first, so that none parts the tail from the rest."""
    tail, body = "M-40-10L-75 20L-34 22Z", (1.2, 1)
    edges = line(tail, 8) + at(7, 0, line(outline, 7), zoom=body)
    return document(
        160, 120, edges, shape(tail, fill), at(7, 0, shape(outline, fill), zoom=body), origin=(80, 60)
    )


_ROUNDED = "M-32-52H32Q56-52 56-28V28Q56 52 32 52H-32Q-56 52-56 28V-28Q-56-52-32-52Z"
_BUBBLES = {
    "snail": (scallops(48, 9, 0.7), "#f3fbd0"),
    "hedgehog": (star(56, 0.87, 18), "#ffeccf"),
    "raccoon": (
        "M-44-46L48-54Q57-54 57-44L52 44Q52 51 44 51L-46 54Q-54 54-54 46L-52-38Q-52-45-44-46Z",
        "#e2f1ff",
    ),
    "owl": (_ROUNDED, "#efe8ff"),
    "dragon": (star(56, 0.8, 10), "#fff3b8"),
    "anybody": (_ROUNDED, CREAM),
}


def _wave() -> str:
    fingers = "M-15 4L-24-26M-5 0L-8-34M6 0L9-33M14 6L23-22M-16 20L-34 6"
    return (
        line(fingers, 19)
        + disc(0, 15, 26, INK)
        + line(fingers, 11, GOLD)
        + disc(0, 15, 22, GOLD)
        + line("M34-34Q45-24 42-10", 4, VIOLET)
    )


def _notes() -> str:
    return (
        line("M-14 24V-26L30-36V14", 7)
        + shape("M-14-26L30-36V-20L-14-10Z", PINK, 6)
        + oval(-26, 26, 14, 11, PINK, 6)
        + oval(18, 16, 14, 11, PINK, 6)
    )


def _drop(x: float, y: float, zoom: float) -> str:
    return at(x, y, shape("M0-20C22 8 12 20 0 20S-22 8 0-20Z", BLUE, _EDGE / zoom), zoom=zoom)


def _rain() -> str:
    cloud = "M-28 6A15 15 0 0 1-27-24A21 21 0 0 1 12-30A18 18 0 1 1 26 6Z"
    return shape(cloud, _SMOKE, 5) + _drop(-22, 28, 0.6) + _drop(2, 34, 0.6) + _drop(25, 26, 0.6)


def _heart(x: float, y: float, zoom: float, fill: str = PINK) -> str:
    return at(x, y, shape(HEART, fill, _EDGE / zoom), zoom=zoom)


def _shell(x: float, y: float, turn: float = 0) -> str:
    spiral = "M3 2C-5 4-6-8 3-9C14-10 17 8 5 14C-12 20-22-4-10-16C2-26 22-18 25 4"
    return at(
        x, y, disc(0, 0, 27, fade("#ffab6b", "#f7508f"), _EDGE), line(spiral, 3.5, "#a3285f"), turn=turn
    )


def _daisy() -> str:
    return (
        tube("M0 0Q8 24-2 44", 5, GREEN, 3)
        + shape("M4 34Q10 14 32 18Q28 38 4 34Z", GREEN, _EDGE)
        + at(0, -15, shape(scallops(23, 8, 0.5), WHITE, _EDGE), disc(0, 0, 12, GOLD, _EDGE))
    )


def _racing_shell() -> str:
    wheels = "".join(disc(x, 27, 11, INK) + disc(x, 27, 5, GOLD) for x in (0, 34))
    return (
        at(-2, 0, flame(7), turn=-90, zoom=0.48) + _shell(17, -4) + wheels + line("M-38-28H-14M-40 28H-20", 4)
    )


def _hiding() -> str:
    """Only the eyes still look out of the shell."""
    stalks = tube("M-12 30Q-30 28-33 2M-10 26Q-18 16-17-12", 5, "#c0dc55", 3)
    eyes = "".join(
        disc(x, y, 10, WHITE, _EDGE) + disc(x + 1, y - 2, 4, INK) for x, y in ((-34, -4), (-16, -20))
    )
    return stalks + eyes + _shell(15, 14, 20)


def _apple(x: float, y: float, zoom: float, fill: str = RED) -> str:
    edge = _EDGE / zoom
    leaf = line("M0-22Q0-34-6-40", edge * 1.4) + shape("M2-28Q8-46 28-42Q22-26 2-28Z", GREEN, edge)
    return at(x, y, shape(_APPLE, fill, edge), leaf, glint(-18, -8, 9, -55), zoom=zoom)


def _apple_core() -> str:
    return (
        shape("M-22-18Q-2 2-22 24H22Q2 2 22-18Z", CREAM, _EDGE)
        + shape("M-28-16Q-22-38 0-29Q22-38 28-16Z", RED, _EDGE)
        + shape("M-28 22Q-20 46 0 39Q20 46 28 22Z", RED, _EDGE)
        + line("M0-29Q0-40 7-45", 5)
        + dots([(-4, -2), (4, 8)], 6)
    )


def _top_hat() -> str:
    hat = plate(-23, -34, 46, 54, 7, VIOLET, _EDGE) + plate(-23, 2, 46, 13, 0, RED, _EDGE)
    return at(0, 2, hat, plate(-38, 15, 76, 13, 6, VIOLET, _EDGE), line("M-13-25V-8", 4, WHITE, 0.6), turn=18)


def _biscuit(x: float, y: float) -> str:
    return at(x, y, disc(0, 0, 15, WOOD, _EDGE), dots([(-6, -4), (5, -6), (2, 6)], 5.5, DARK_WOOD))


def _jar(*inside: str) -> str:
    glass = "M-22-22Q-34-16-34-2V30Q-34 44-20 44H20Q34 44 34 30V-2Q34-16 22-22Z"
    rim = plate(-27, -31, 54, 11, 5, TEAL, _EDGE)
    return shape(glass, "#c9eeff") + "".join(inside) + line(glass, _EDGE) + rim


def _teacup() -> str:
    return (
        line("M-14-18Q-22-28-14-34T-14-46M6-18Q-2-28 6-34T6-46", 4, VIOLET)
        + oval(-4, 34, 38, 8, LILAC, _EDGE)
        + tube("M24-2C46-6 42 22 18 20", 5, TEAL, 3)
        + shape("M-34-10H26Q28 32-4 32T-34-10Z", TEAL, _EDGE)
        + _heart(-4, 10, 0.24, WHITE)
    )


def _bulb(glass: str, wire: str) -> str:
    outline = "M-11 24C-11 10-26 6-26-11A26 26 0 0 1 26-11C26 6 11 10 11 24Z"
    return shape(outline, glass, _EDGE) + line(wire, 3.5) + plate(-12, 24, 24, 17, 6, LILAC, _EDGE)


def _bright_idea() -> str:
    rays = both(line("M34-14H45M28-34L37-42M30 8L39 15", 5, "#ff9a3c"))
    return rays + _bulb(GOLDEN, "M-4 22L-9-4L0 2L9-4L4 22") + glint(-11, -22, 8)


def _knot() -> str:
    """A thread of thought, in a tangle."""
    thread = (
        "M-42 30C-10 44 40 10 22-22C8-44-34-26-26 4C-18 34 34 34 34 2C34-26-12-16-10 8"
        "C-8 26 20 10 6-14C-8-34-44-6-20 16C0 30 20 30 42 36"
    )
    return tube(thread, 4, VIOLET, 2)


def _snuffed() -> str:
    smoke = at(10, -25, shape(scallops(15, 6, 0.55), _SMOKE, _EDGE)) + disc(-8, -4, 6, _SMOKE, 3)
    return smoke + tube("M34 42L-8 24Q-16 20-24 20", 7, WOOD, 3) + oval(-27, 19, 12, 9, INK)


def _belongings() -> dict[str, tuple[str, str, str]]:
    """For greeting, gloating and despair."""
    full_jar = _jar(*(_biscuit(x, y) for x, y in ((-14, 26), (15, 26), (-13, -1), (14, 0))))
    harvest = _apple(-23, 22, 0.58) + _apple(23, 22, 0.58, LEAF) + _apple(0, -14, 0.62, GOLD)
    smoke_rings = _heart(4, -8, 0.8, fade("#ff9a3c", RED)) + _heart(4, -6, 0.4, GOLD)
    return {
        "snail": (_daisy(), _racing_shell(), _hiding()),
        "hedgehog": (
            _apple(0, 6, 1) + _heart(6, 14, 0.3, WHITE),
            harvest + sparkle(35, -28, 12, GOLD, 2.5),
            _apple_core(),
        ),
        "raccoon": (
            _top_hat(),
            full_jar + _biscuit(8, -32) + sparkle(-37, -34, 11, GOLD, 2.5),
            at(0, 0, _jar(dots([(-12, 36), (2, 37), (13, 34)], 5, DARK_WOOD)), turn=150, zoom=0.88),
        ),
        "owl": (_teacup(), _bright_idea(), _knot()),
        "dragon": (
            smoke_rings + disc(-26, 30, 7, _SMOKE, 3) + disc(-39, 41, 4, _SMOKE, 3),
            at(0, 46, flame(), zoom=0.94) + gold_star(-35, -26, 11, 3, -15) + gold_star(38, -34, 8, 3, 15),
            _snuffed(),
        ),
    }


def pictures() -> Pictures:
    feelings = ("greet", "gloat", "despair")
    small = dict(zip(feelings, (_wave(), _notes(), _rain()), strict=True))
    for rival, things in _belongings().items():
        small |= {f"{rival}-{feeling}": thing for feeling, thing in zip(feelings, things, strict=True)}
    return {
        **{f"bubbles/{name}": document(100, 100, parts, origin=(50, 50)) for name, parts in small.items()},
        **{f"bubbles/{name}": _bubble(*look) for name, look in _BUBBLES.items()},
    }
