"""The stalls and shows, and the treats that they hand out."""

from game.ui.theme import BLUE, CREAM, GOLD, GREEN, INK, NIGHT, ORANGE, PINK, SKY, TEAL, VIOLET, WHITE
from game.ui.theme import PURPLE as DUSK

from ..motifs import DARK_WOOD, GOLDEN, HEART, RAINBOW, RED, WOOD, gold_star, sparkle
from ..svg import (
    PAINT,
    Pictures,
    at,
    both,
    dashes,
    disc,
    dots,
    fade,
    line,
    oval,
    plate,
    scallops,
    shape,
    tube,
)
from .parts import (
    BLUES,
    EDGE,
    GREENS,
    PINKS,
    PURPLE,
    PURPLES,
    REDS,
    STEEL,
    TEALS,
    WATER,
    WOODS,
    Parts,
    bulb_row,
    cartwheel,
    counter,
    eye,
    face,
    flag,
    roof,
    shine,
    trimmed,
    valance,
)

_LEMON, _FLOSS = fade("#fff98a", "#ffd92e"), fade("#ffd9ec", "#ff9cc8")


def _treats() -> Parts:
    """Each is held at (0, 0)."""
    return {
        "glass": (
            tube("M3-30 8-52 20-56", 3, RED, 2),
            shape("M-17-38H17L13 4H-13Z", _LEMON, 3.5),
            disc(-16, -38, 9, GOLD, 2.5),
            shine("M-7-26-6-6", 3),
        ),
        "popcorn-bag": (
            at(0, -40, shape(scallops(17, 7, 0.5), CREAM, 3)),
            shape("M-21-36H21L15 6H-15Z", WHITE, 3.5),
            line("M-12-32-9 2M0-32V2M12-32 9 2", 5, RED),
        ),
        "cone": (
            shape("M-15-24 0 12 15-24Z", WOODS, 3),
            line("M-8-20 4-2M8-20-4-2", 1.5, DARK_WOOD),
            disc(0, -32, 16, TEALS, 3),
            disc(0, -52, 14, PINKS, 3),
            disc(2, -68, 5, RED, 2.5),
            shine("M-7-54Q-6-59-2-60", 3),
        ),
        "floss": (
            tube("M0 8V-24", 3, CREAM, 2),
            at(
                0,
                -42,
                shape(scallops(22, 8, 0.6), _FLOSS, 3),
                line("M-12-2Q-4-14 8-8M-6 10Q6 12 12 2", 2.5, PINK),
            ),
        ),
        "duck": (
            shape("M-20-20Q-10-12 4-16Q22-16 18-4Q14 6-4 4Q-22 2-20-20Z", GOLDEN, 3),
            shape("M18-30 30-25 18-20Z", ORANGE, 2.5),
            disc(9, -26, 11, "#ffe066", 3),
            eye(12, -28, 3),
        ),
    }


def _food() -> Parts:
    return {
        "lemonade": (
            both(tube("M68-60V-166", 7, WOOD, 3.5)),
            counter(78, 60, WOODS),
            line("M-76-38H76M-76-19H76", 2, DARK_WOOD),
            at(
                0,
                -28,
                disc(0, 0, 20, GOLD, 3),
                disc(0, 0, 15, "#fff98a"),
                line("M0-14V14M-12-7 12 7M12-7-12 7", 2, GOLD),
            ),
            valance(84, -166, 7, GREEN),
            shape("M8-206Q20-230 44-220Q34-200 8-206Z", GREENS, 3),
            shape(
                "M-58-186Q-50-190-46-194C-26-220 26-220 46-194Q50-190 58-186"
                "Q50-180 46-176C26-152-26-152-46-176Q-50-180-58-186Z",
                _LEMON,
                EDGE,
            ),
            face(0, -192, 0.75),
        ),
        "popcorn-case": (plate(-56, -164, 112, 92, 6, fade("#fff6c8", "#ffc96b"), EDGE),),
        "popcorn": (
            *(
                at(x, y, shape(scallops(12, 6, 0.5), CREAM, 2.5))
                for x, y in ((-20, -92), (14, -94), (-38, -84), (-2, -84), (36, -85))
            ),
            tube("M62-62H92L100-76", 4, STEEL, 3),
            plate(-64, -78, 128, 58, 8, WHITE, EDGE),
            dashes("M-56-49H60", 53, RED, "16 16"),
            disc(0, -52, 17, GOLDEN, 3),
            at(0, -52, shape(scallops(8, 5, 0.5), WHITE, 2)),
            cartwheel(-42, -18, 19),
            cartwheel(42, -18, 19),
            shine("M-44-124-30-146M-44-108-20-146", 3),
            roof(72, -168, 38, RED, count=5),
            disc(0, -208, 8, GOLD, 3),
        ),
        "kernel": (shape(scallops(7, 5, 0.5), WHITE, 2.5), disc(0, 0, 2.5, GOLD)),
        "ice-cream": (
            tube("M-62-80V-170", 5, CREAM, 3),
            at(-36, 0, roof(76, -164, 44, TEAL, count=5)),
            *(disc(x, -84, 13, fill, 3) for x, fill in ((8, PINK), (30, "#fff3a8"))),
            shape("M-84-78H84V-44Q84-18 58-18H-58Q-84-18-84-44Z", BLUES, EDGE),
            valance(84, -78, 8, PINK, WHITE),
            plate(-90, -86, 180, 12, 6, CREAM, EDGE),
            at(0, -38, shape(HEART, WHITE), zoom=0.3),
            cartwheel(-50, -17, 18),
            cartwheel(50, -17, 18),
        ),
        "candyfloss": (
            both(tube("M72-60V-160", 8, WHITE, 3.5), dashes("M72-70V-160", 8, PINK, "10 10")),
            counter(80, 56, PURPLES),
            *(at(x, -26, shape(HEART, "#ffd9ec"), zoom=0.28) for x in (-48, 0, 48)),
            shape(
                "M-78-146C-116-146-112-192-78-190C-74-218-40-222-28-208"
                "C-12-232 26-230 34-208C56-222 82-210 80-190C114-190 114-146 78-146"
                "Q58-134 38-146Q18-134 0-146Q-20-134-40-146Q-58-134-78-146Z",
                _FLOSS,
                EDGE,
            ),
            face(0, -186, 0.85),
            shape("M12-88H66L58-64H20Z", STEEL, 3.5),
        ),
    }


def _games() -> Parts:
    return {
        "cans": (
            plate(-84, -170, 168, 120, 4, fade(DUSK, VIOLET), EDGE),
            counter(88, 46, GREENS),
            at(0, -22, disc(0, 0, 15, WHITE, 3), disc(0, 0, 9, RED), disc(0, 0, 4, WHITE)),
            both(gold_star(52, -22, 11, 2.5)),
            roof(102, -176, 34, ORANGE, ridge=76),
        ),
        "can": (
            plate(-12, -15, 24, 30, 4, STEEL, 3),
            plate(-10.5, -7, 21, 14, 0, PAINT),
            shine("M-6-10V10", 2.5),
        ),
        "ball": (disc(0, 0, 11, PAINT, 3), shine("M-6-1Q-5-6 0-6", 3)),
        "duck-pond": (
            tube("M88-50 70-196Q40-196 10-176", 4, WOOD, 3),
            shape("M-106-56V-24a106 28 0 0 0 212 0V-56Z", BLUES, EDGE),
            dots([(-84, -22), (-44, -14), (0, -11), (44, -14), (84, -22)], 11, WHITE),
            oval(0, -58, 106, 32, GOLD, EDGE),
            oval(0, -58, 94, 24, WATER, 3),
            shine("M-30-60q8-5 16 0t16 0M14-52q8-5 16 0", 2.5),
        ),
        "hook": (line("M0 0V40", 2), disc(0, 24, 6, RED, 2.5), line("M0 40c12 4 6 18-4 12", 3)),
        "striker": (
            plate(-20, -184, 40, 172, 8, CREAM, EDGE),
            *(
                plate(-16, -50 - 26 * index, 32, 24, 4, colour)
                for index, colour in enumerate((BLUE, TEAL, GREEN, GOLD, RED))
            ),
            line("M0-20V-180", 3),
            plate(-48, -18, 116, 20, 7, PURPLES, EDGE),
            plate(26, -30, 34, 13, 6, REDS, 3.5),
        ),
        "bell": (
            disc(0, 38, 6, RED, 3),
            shape("M-28 36Q-20 28-20 16C-20-8 20-8 20 16Q20 28 28 36Z", GOLDEN, EDGE),
            shine("M-11 20Q-12 8-4 5"),
        ),
        "hammer": (
            tube("M0 0V-56", 6, WOOD, 3),
            plate(-24, -80, 48, 28, 8, REDS, EDGE),
            both(line("M14-77V-55", 4, GOLD)),
        ),
    }


def _shows() -> Parts:
    return {
        "magic-stage": (
            plate(-96, -186, 192, 166, 6, fade(NIGHT, VIOLET), EDGE),
            sparkle(-34, -146, 9, GOLD),
            sparkle(38, -128, 7),
            both(
                shape("M100-186H40Q50-120 84-92Q68-60 72-22H100Z", REDS, EDGE),
                tube("M82-92H100", 4, GOLD, 2.5),
            ),
            plate(-110, -24, 220, 26, 7, WOODS, EDGE),
            bulb_row(-90, 90, -11, 7),
            valance(106, -194, 7, PURPLE, PURPLE),
            plate(-110, -204, 220, 14, 7, GOLDEN, EDGE),
            gold_star(0, -204, 22, 3.5),
        ),
        "magic-hat": (
            shape("M-32-58H32L36-4Q0 6-36-4Z", fade("#8778cf", "#4d4288"), EDGE),
            plate(-31, -52, 62, 13, 0, PINK),
            plate(-48, -64, 96, 13, 6, "#8778cf", EDGE),
            gold_star(0, -20, 11, 2),
        ),
        "wand": (tube("M0 0V-44", 5, VIOLET, 2.5), gold_star(0, -48, 11, 2.5)),
        "bandstand": (
            shape("M-108-24C-124-250 124-250 108-24Z", TEALS, EDGE),
            shape("M-88-24C-100-220 100-220 88-24Z", fade("#fff6c8", "#ffb05c"), 3),
            line("M0-24V-168M0-24-52-148M0-24 52-148M0-24-82-96M0-24 82-96", 3, WHITE, 0.6),
            plate(-114, -26, 228, 28, 8, REDS, EDGE),
            bulb_row(-94, 94, -12, 7),
            gold_star(0, -192, 18, 3.5),
        ),
        "instruments": (
            plate(-24, -54, 48, 30, 5, BLUES, 3.5),
            line("M-22-50-11-28 0-50 11-28 22-50", 2.5, WHITE),
            oval(0, -55, 24, 7, CREAM, 3),
            at(
                -58,
                -46,
                tube("M0 0 30-18", 4, DARK_WOOD, 2),
                oval(-4, 2, 17, 13, ORANGE, 3),
                disc(0, 0, 4.5, INK),
            ),
            at(62, -70, shape("M0-3Q22-2 36-15V15Q22 2 0 3Z", GOLDEN, 3), turn=-12),
        ),
        "note": (tube("M6 0V-24Q16-22 17-12", 3, PAINT, 2), oval(0, 0, 8, 6.5, PAINT, 2.5)),
        "ghost-house": (
            shape("M36-120 42-186H86L84-120Z", PURPLES, EDGE),
            shape("M30-184Q56-196 70-228Q76-200 98-182Z", TEALS, EDGE),
            shape("M-80 0-90-122H90L80 0Z", PURPLES, EDGE),
            shape("M-108-114Q-56-140-26-204Q4-140 106-114Z", TEALS, EDGE),
            disc(-24, -146, 14, GOLD, 3.5),
            line("M-38-146h28M-24-160v28", 2.5),
            both(shape("M42-66V-88a14 14 0 0 1 28 0V-66Z", GOLD, 3.5), oval(54, -80, 5, 8, INK)),
            shape("M-28 0V-40a28 28 0 0 1 56 0V0Z", NIGHT, EDGE),
            shape("M-20-58-12-44-6-66M20-58 12-44 6-66", WHITE),
            at(
                80,
                -16,
                line("M0-16 4-26", 5, GREEN),
                oval(0, 0, 24, 18, ORANGE, 3.5),
                dots([(-8, -4), (8, -4)], 7),
                line("M-11 6Q0 14 11 6", 3),
            ),
        ),
        "circus": (
            shape("M-98-110H98L108 0H-108Z", CREAM, EDGE),
            both(shape("M70-110H98L108 0H78ZM14-110H42L46 0H16Z", BLUE), line("M98-110 108 0H0", EDGE)),
            shape("M-48 0Q-16-40 0-100Q16-40 48 0Z", fade(NIGHT, VIOLET), EDGE),
            both(shape("M0-100Q16-40 48 0L60-36Q24-56 0-100Z", GOLDEN, 3)),
            roof(114, -116, 88, BLUE),
            bulb_row(-98, 98, -116, 7),
            flag(0, -204, RAINBOW[0]),
        ),
        "drum": (plate(-24, -22, 48, 22, 4, REDS, 3.5), line("M-22-19-11-3 0-19 11-3 22-19", 2.5, SKY)),
    }


def pictures() -> Pictures:
    return trimmed(_treats() | _food() | _games() | _shows())
