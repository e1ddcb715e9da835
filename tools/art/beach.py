"""Rush's setting: a sandbank in a lagoon, at noon."""

from game.ui.theme import BLUE, CREAM, GOLD, INK, PINK, TEAL, WHITE

from .motifs import DARK_WOOD, RED, WOOD, cloud, glint, pennants, sparkle, sun
from .settings import Spectator, backdrop, emblem, field, in_folder, surroundings, tile
from .svg import (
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
    oval,
    plate,
    shape,
    star,
    tube,
)

_SAND, _WET_SAND, _WATER, _DEEP = "#ffe3a0", "#eebf72", "#35c3e0", "#1689d0"

_SPECTATORS = (
    # A crab, a pineapple, a flamingo chick, a turtle, an ice cream and a starfish.
    Spectator(
        both(
            line("M10 18 16 26M16 12 23 20M14-10 18-18", 4, "#d63a48"),
            shape("M18-14C6-18 12-30 16-29L18-22 23-28C30-24 26-14 18-14Z", RED),
        )
        + oval(0, 4, 22, 19, "#ff6f61"),
        "#d63a48",
    ),
    Spectator(
        shape("M-8-12-17-26-7-22 0-32 7-22 17-26 8-12Z", "#2fae5c")
        + oval(0, 5, 19, 22, "#ffb82e")
        + line("M-12 15-3 24M0 14 9 22M12 15 3 24M0 14-9 22", 1.6, "#e0861e"),
        "#e0861e",
    ),
    Spectator(
        line("M0-16-5-25M1-16 3-27M2-16 10-23", 4, "#f2569c")
        + oval(0, 17, 15, 10, "#f76aa4")
        + oval(0, -2, 19, 17, "#ff9cc8")
        + shape("M-4-1H4L0 4Z", GOLD),
        "#e8458c",
    ),
    Spectator(
        oval(0, 13, 22, 14, "#23884a")
        + oval(0, 18, 12, 9, "#fff0b0")
        + oval(0, -2, 18, 16, "#86e56c")
        + shape("M-22-11Q0-17 22-11L13-17C12-30-12-30-13-17Z", WHITE)
        + line("M-12-17H12", 3, RED),
        "#5cd066",
    ),
    Spectator(
        shape("M-15 10H15L3 28H-3Z", WOOD)
        + shape("M-19 5C-26-28 26-28 19 5C26 16 12 17 9 13Q0 20-9 13C-12 17-26 16-19 5Z", "#c7a6ff")
        + disc(2, -23, 5.5, RED),
        DARK_WOOD,
    ),
    Spectator(
        at(0, 2, shape(star(24, 0.62), "#ff9a3c"), line(star(24, 0.62), 8, "#ff9a3c"))
        + dots([(0, -18), (-12, 19), (12, 19)], 3.5, CREAM),
        "#f07f28",
    ),
)


def _ball(edge: float) -> str:
    """100 wide."""
    return (
        disc(0, 0, 50, WHITE)
        + shape("M-12-22Q-40-22-50 0A50 50 0 0 1-24-44Q-12-36-12-22Z", GOLD)
        + shape("M-12-22Q-44 6-30 40A50 50 0 0 0 14 48Q-14 20-12-22Z", RED)
        + shape("M-12-22Q28-10 44 24A50 50 0 0 0 42-27Q16-36-12-22Z", BLUE)
        + disc(-12, -22, 8, WHITE)
        + disc(0, 0, 50, "none", edge)
    )


def _parasol(edge: float) -> str:
    """300 high, standing on (0, 0)."""
    roof = (
        "M-150-190C-130-310 130-310 150-190Q120-208 90-186Q60-206 30-184"
        "Q0-204-30-184Q-60-206-90-186Q-120-208-150-190Z"
    )
    return (
        tube("M0 0V-290", 9, CREAM, edge)
        + shape(roof, RED)
        + both(shape("M0-280Q72-268 90-186Q60-206 30-184Q26-250 0-280Z", WHITE))
        + (line(roof, edge) if edge else "")
    )


def _sandcastle() -> str:
    """200 wide, standing on (0, 0)."""
    turret = "M50 0 56-84H50V-108H64V-98H72V-108H84V-98H92V-108H104V-84H98L104 0Z"
    keep = "M-36-50-32-130H-40V-156H-22V-144H-9V-156H9V-144H22V-156H40V-130H32L36-50Z"
    return (
        line("M0-150V-204", 5, DARK_WOOD)
        + shape("M2-204 44-190 2-176Z", RED)
        + edged_in(
            "#c98240",
            shape(keep, "#f7bc5c", 5),
            plate(-60, -64, 120, 64, 0, "#e8a048", 5),
            both(shape(turret, "#f7bc5c", 5)),
        )
        + shape("M-20 0V-22C-20-50 20-50 20-22V0Z", "#a8683a")
        + line("M0-110V-96M-77-60V-48M77-60V-48", 13, "#a8683a")
    )


def _lifebuoy() -> str:
    ring = "M0-19A19 19 0 0 1 0 19A19 19 0 0 1 0-19"
    return tube(ring, 13, WHITE, 2) + dashes(ring, 13, RED, "15 15")


def _bucket() -> str:
    spade = tube("M8-10 18-26", 5, GOLD, 2)
    return (
        spade
        + shape("M-21-12H21L16 24H-16Z", TEAL, 2.5)
        + tube("M-21-12H21", 5, WHITE, 2)
        + at(0, 8, shape(star(10), GOLD))
    )


def _starfish(x: float, y: float, radius: float, colour: str) -> str:
    return at(x, y, shape(star(radius), colour), line(star(radius), radius * 0.4, colour), turn=x % 50)


def _shell(x: float, y: float, zoom: float, colour: str) -> str:
    fan = shape("M-4 8-12-1C-12-14 12-14 12-1L4 8Z", colour)
    return at(x, y, fan, line("M0 5V-7M-2 5-6-5M2 5 6-5", 1.2, WHITE), zoom=zoom)


def _palm() -> str:
    """560 high, leaning right from (0, 0)."""
    leaf = shape("M0 0C50-70 170-70 230 30L186 4 176 24 142-8 126 14 96-14 76 8Z", "#2fae5c")
    leaf += shape("M0 0C50-70 170-70 230 30C160-40 70-44 0 0Z", "#62d46e")
    fronds = [
        at(0, 0, leaf, turn=turn, zoom=(side * size, size))
        for side in (1, -1)
        for turn, size in ((-48 * side, 0.8), (34 * side, 0.85), (-6 * side, 1))
    ]
    return (
        oval(60, 4, 130, 22, _WET_SAND, alpha=0.7)
        + shape("M-34 0C-34-180 0-330 66-440L98-428C46-320 30-170 36 0Q0 14-34 0Z", WOOD)
        + line(
            "M-28-70Q0-54 28-70M-20-150Q4-134 32-146M-4-230Q18-212 44-222M18-308"
            "Q36-292 60-296M44-376Q60-362 78-364",
            7,
            "#b8783c",
        )
        + at(82, -440, *fronds, dots([(-22, 22), (22, 24), (0, 40)], 42, "#8a5236"))
    )


def _sailboat(x: float, y: float, zoom: float, sail: str) -> str:
    return at(
        x,
        y,
        shape("M4-130Q64-80 66-24H4Z", WHITE),
        shape("M-6-110Q-50-64-56-24H-6Z", sail),
        shape("M-68-16H76Q62 14 40 14H-40Q-60 10-68-16Z", RED),
        line("M-84 18H90", 7, WHITE, 0.7),
        zoom=zoom,
    )


def _whale(x: float, y: float) -> str:
    return at(
        x,
        y,
        line("M-24-76Q-26-112-52-104M-24-76Q-20-122 6-108", 9, WHITE),
        shape(
            "M-84 0C-84-86 36-84 50-18Q78-16 80-46Q58-54 62-74Q82-72 88-58"
            "Q100-70 118-66Q116-46 98-42Q100-8 76 0Z",
            "#4a6fe0",
        ),
        dots([(-44, -30)], 10, INK),
        line("M-74-16Q-60-6-46-14", 4),
        line("M-100 2H104", 8, WHITE, 0.8),
    )


def _backdrop() -> str:
    shore = "M0 640C200 700 380 610 620 650S1000 700 1240 650 1760 610 2048 670"
    ripples = (
        (90, 480),
        (420, 560),
        (700, 470),
        (900, 560),
        (1200, 500),
        (1420, 560),
        (1900, 590),
        (1650, 460),
    )
    return backdrop(
        plate(0, 0, 2048, 430, 0, fade("#3fb4f5", "#c8f2ff")),
        sun(1400, 150, 78),
        cloud(300, 290, 1.1),
        cloud(760, 150, 0.9),
        cloud(1100, 330, 1.1),
        cloud(1900, 330, 1),
        line(
            "M560 250q22-24 40 0q18-24 40 0M1660 250q16-18 30 0q14-18 30 0M960 130q16-18 30 0q14-18 30 0",
            6,
            WHITE,
        ),
        shape("M760 432Q850 340 940 400Q1000 370 1080 432Z", "#5cc9a0"),
        plate(0, 428, 2048, 290, 0, fade("#1fa5e0", "#6fe6dc")),
        line("".join(f"M{x} {y}q18 12 36 0q18 12 36 0" for x, y in ripples), 5, WHITE, 0.6),
        _sailboat(1690, 500, 0.9, GOLD),
        _sailboat(560, 460, 0.5, PINK),
        _whale(310, 560),
        at(0, -8, line(shore, 30, WHITE)),
        shape(shore + "V1152H0Z", _SAND),
        at(0, 14, line(shore, 26, "#f7d088")),
        shape("M0 1010C400 940 700 1060 1100 1020S1700 960 2048 1030V1152H0Z", "#fbd68a"),
        line("M0 30Q260 150 560 0M1500 0Q1800 130 2048 50", 4, WHITE),
        pennants(0, 560, 14, 66, 9, 46),
        pennants(1500, 2048, 26, 52, 9, 46),
        at(60, 790, _palm()),
        at(2030, 760, _palm(), zoom=(-0.85, 0.85)),
        oval(320, 812, 130, 18, _WET_SAND),
        at(320, 810, _sandcastle(), zoom=0.95),
        shape("M1660 770H1900L1950 850H1690Z", TEAL),
        line("M1716 776 1746 844M1786 776 1820 844M1852 776 1890 844", 16, WHITE),
        at(1690, 800, _parasol(0), turn=12, zoom=0.8),
        oval(1330, 950, 56, 12, _WET_SAND),
        at(1326, 900, _ball(0)),
        oval(700, 982, 50, 10, _WET_SAND),
        at(700, 930, edged_in("#1f9fae", _bucket()), zoom=2.2),
        *(
            _starfish(x, y, 24, colour)
            for x, y, colour in ((170, 1040, "#ff9a3c"), (1020, 800, PINK), (1820, 1050, RED))
        ),
        *(_shell(x, y, 2.4, "#ffa9a0") for x, y in ((500, 1060), (1180, 1070), (1560, 760), (860, 760))),
        dots([(index * 337 % 2048, 740 + index * 151 % 400) for index in range(40)], 7, _WET_SAND),
    )


def _emblem() -> str:
    return emblem(
        at(60, -60, shape(star(35, 0.74, 10), "#ffa526", 3), disc(0, 0, 20, "#ffe985")),
        shape("M-94 72Q-78 58-62 68H62Q78 58 94 72C90 100-90 100-94 72Z", _WATER, 3.5),
        shape("M-76 74C-56 36 56 36 76 74Q0 92-76 74Z", _SAND, 3.5),
        at(-2, 64, _parasol(7), turn=-12, zoom=0.46),
        at(40, 44, _ball(7), glint(24, -26, 9, 40), zoom=0.52),
        _starfish(-38, 64, 9, RED),
        sparkle(-80, 14, 12, WHITE, 2.5),
    )


def _tiles() -> Pictures:
    waves = "M0 66" + "q16-14 32 0" * 4
    surf = "M0 114" + "q16 5 32 0" * 4
    bay = "M128 66Q110 54 98 72Q76 72 74 96Q56 108 66 128"
    return {
        "floor": tile(
            plate(0, 0, 128, 128, 0, "#e8a850"), dots([(x, y) for x in (0, 128) for y in (0, 128)], 8, _SAND)
        ),
        "ring-edge": tile(
            shape(waves + "V128H0Z", _DEEP),
            line(waves, 6, WHITE),
            line(surf, 9, "#8ff0f0"),
            shape(surf + "V128H0Z", _SAND),
        ),
        "ring-corner": tile(
            shape(bay + "H128Z", _DEEP),
            line(bay, 6, WHITE),
            edged_in("#8ff0f0", disc(128, 128, 14, "none", 9)),
            disc(128, 128, 14, _SAND),
        ),
        "field-1": field("#fff8e6", "#e6cb94", line("M17 23q4-4 8 0q4-4 8 0", 2.2, "#f2e0c0")),
        "pool": tile(
            disc(64, 64, 56, _SAND),
            edged_in("#8ff0f0", disc(64, 64, 46, _WATER, 6)),
            line("M36 52q6 6 12 0q6 6 12 0M64 80q6 6 12 0q6 6 12 0", 3.5, WHITE),
            _starfish(96, 30, 17, PINK),
        ),
        "field-2": field("#e4f8fb", "#9ad2de", line("M17 23q4 4 8 0q4 4 8 0", 2.2, "#b4e4ee")),
    }


def pictures() -> Pictures:
    props = (at(0, 26, _parasol(9), zoom=0.19), at(0, 0, _ball(5), zoom=0.48), _bucket(), _lifebuoy())
    drawn = {"backdrop": _backdrop(), "emblem": _emblem(), **_tiles(), **surroundings(_SPECTATORS, props)}
    drawn["sandcastle"] = document(220, 220, _sandcastle(), origin=(110, 212))
    return in_folder("beach", drawn)
