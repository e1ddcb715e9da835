"""The hats that only tickets buy. Each sits on a head whose top is at about (0, 0)."""

from game.ui.theme import CREAM, GOLD, PINK, TEAL, VIOLET, WHITE

from ..motifs import DARK_WOOD, GOLDEN, RED, flower, gold_star
from ..svg import Pictures, at, both, disc, document, dots, fade, line, oval, plate, shape, tube
from .parts import BLUES, GREENS, LIME, PINKS, REDS, WHITES, WOODS, shine

_EDGE = 5


def _hat(*parts: str) -> str:
    return document(200, 200, *parts, origin=(100, 140))


def pictures() -> Pictures:
    felt = fade("#8778cf", "#4d4288")
    hats = {
        "ribbon": _hat(
            both(
                shape("M0-12C30-56 66-52 62-12C66 22 30 22 0-12Z", PINKS, _EDGE),
                dots([(44, -26), (46, -2), (28, -14)], 8, WHITE),
            ),
            plate(-13, -27, 26, 30, 10, PINK, _EDGE),
        ),
        "chef": _hat(
            shape(
                "M-38-14V-38C-76-44-62-92-28-80C-18-108 18-108 28-80C62-92 76-44 38-38V-14Z", WHITES, _EDGE
            ),
            line("M-16-24V-48M16-24V-48", 3.5, "#b9b5e6"),
            shape("M-42-20Q0-28 42-20V8Q0 0-42 8Z", WHITE, _EDGE),
        ),
        "toadstool": _hat(
            shape("M-72 0C-70-84 70-84 72 0Q0 18-72 0Z", REDS, _EDGE),
            dots([(-40, -16), (8, -42)], 22, CREAM),
            dots([(44, -14), (2, -8), (-24, -44)], 13, CREAM),
        ),
        "cowboy": _hat(
            shape("M-42-6-34-60Q-20-72 0-60Q20-72 34-60L42-6Z", WOODS, _EDGE),
            line("M-36-20Q0-12 36-20", 10, DARK_WOOD),
            shape("M-84-28Q-56-4 0-8T84-28C84 26-84 26-84-28Z", WOODS, _EDGE),
            gold_star(0, -34, 14, 3),
        ),
        "feelers": _hat(
            both(tube("M22-4Q24-40 44-58", 5, LIME, 4), gold_star(46, -64, 21, 4, 15)),
            tube("M-48 10Q0-22 48 10", 9, TEAL, 4),
        ),
        "firefighter": _hat(
            plate(-10, -72, 20, 24, 8, GOLDEN, 4),
            shape("M-54 0C-56-82 56-82 54 0Z", REDS, _EDGE),
            shape("M-72 6Q0-20 72 6Q74 18 60 16Q0 2-60 16Q-74 18-72 6Z", RED, _EDGE),
            shape("M0-50 17-44V-28Q17-16 0-12Q-17-16-17-28V-44Z", GOLDEN, 3.5),
            shine("M-40-22Q-38-38-28-46"),
        ),
        "top-hat": _hat(
            at(
                0,
                0,
                oval(0, 0, 64, 14, felt, _EDGE),
                shape("M-36-4-42-80Q0-92 42-80L36-4Q0 6-36-4Z", felt, _EDGE),
                shape("M-37-28Q0-20 37-28L36-8Q0 2-36-8Z", RED, 3),
                flower(24, -22, 15, WHITE),
                shine("M-28-70-26-42"),
                turn=-6,
            )
        ),
        "royal": _hat(
            shape("M-44-14C-52-74 52-74 44-14Z", fade(RED, VIOLET), _EDGE),
            shape("M-48 0-60-56-26-30 0-72 26-30 60-56 48 0Z", GOLDEN, _EDGE),
            both(disc(60, -58, 8, BLUES, 3.5)),
            disc(0, -76, 9, GREENS, 3.5),
            shape("M0-42 10-28 0-14-10-28Z", RED, 3),
            plate(-56, -8, 112, 20, 10, WHITE, _EDGE),
            dots([(-36, 2), (-12, 2), (12, 2), (36, 2)], 6, GOLD),
        ),
    }
    return {f"hats/{name}": picture for name, picture in hats.items()}
