"""The ticket, the trophies and the fairground's icons."""

from game.ui.theme import BLUE, CREAM, GOLD, PINK, TEAL, VIOLET, WHITE

from ..motifs import GOLDEN, RED, sparkle
from ..svg import (
    Pictures,
    at,
    both,
    dashes,
    disc,
    document,
    dots,
    edged_in,
    fade,
    line,
    plate,
    polar,
    shape,
    star,
    tube,
)

_EDGE = 3.2


def _square(*parts: str) -> str:
    return document(100, 100, *parts, origin=(50, 50))


def _icon(*parts: str) -> str:
    return _square(edged_in(WHITE, *parts))


def _ticket() -> str:
    outline = "M-40-25H40V-9A9 9 0 0 0 40 9V25H-40V9A9 9 0 0 0-40-9Z"
    parts = (
        shape(outline, fade("#ff8a8f", RED), 4),
        both(dashes("M24-20V21", 2.5, CREAM, "4 3.4")),
        shape(star(18, 0.52), GOLD, 2.5),
    )
    return _square(at(0, 0, *parts, turn=-14))


def _trophy(colour: str, *parts: str) -> str:
    """The game lays an emblem on the pale disc."""
    return _square(
        plate(-7, 14, 14, 22, 3, GOLDEN, _EDGE),
        plate(-25, 33, 50, 14, 4, colour, _EDGE),
        plate(-11, 38, 22, 4, 2, GOLD),
        *parts,
        disc(0, -12, 24, CREAM),
        sparkle(27, -38, 8),
    )


def pictures() -> Pictures:
    gondolas = [(x, y - 7) for x, y in (polar(33, turn) for turn in range(0, 360, 60))]
    cup = "M-31-44H31V-12C31 32-31 32-31-12Z"
    shield = "M0-47Q16-39 35-41V-10Q35 14 0 27Q-35 14-35-10V-41Q-16-39 0-47Z"
    return {
        "pieces/ticket": _ticket(),
        "icons/fairground": _icon(
            at(0, -7, disc(0, 0, 33, "none", 5), line("M0-33V33M-29-16 29 16M29-16-29 16", 4)),
            dots(gondolas, 19),
            line("M-20 44 0-7 20 44M-30 44H30", 7),
            dots([(0, -7)], 17),
        ),
        "icons/move": _icon(
            line("M-30 0H30M0-30V30", 10),
            *(at(0, 0, shape("M0-44 15-27H-15Z", WHITE, 5), turn=turn) for turn in range(0, 360, 90)),
        ),
        "fair/trophy-cup": _trophy(
            VIOLET, both(tube("M30-33H43Q45-4 26 2", 4, GOLD, 3)), shape(cup, GOLDEN, _EDGE)
        ),
        "fair/trophy-shield": _trophy(
            TEAL, shape(shield, GOLDEN, _EDGE), at(0, -2, shape(shield, RED), zoom=0.84)
        ),
        "fair/trophy-star": _trophy(PINK, at(0, -12, shape(star(36, 0.8, 12), GOLDEN, _EDGE))),
        "fair/badge-blitz": _square(shape("M12-46-30 8H-4L-12 46 30-12H4Z", fade(PINK, RED), 6)),
        "fair/badge-tasks": _square(
            *(
                at(x, y, disc(0, 0, 21, colour, 5), line("M-9 0-2 8 10-7", 6, WHITE))
                for x, y, colour in ((0, -22, RED), (-24, 18, TEAL), (24, 18, BLUE))
            )
        ),
    }
