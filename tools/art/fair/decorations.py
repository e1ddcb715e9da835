"""The decorations."""

from game.ui.theme import BLUE, CREAM, GOLD, GREEN, LEAF, ORANGE, PINK, SKY, TEAL, WHITE

from ..motifs import DARK_WOOD, GOLDEN, RED, WOOD, flower, glint, gold_star
from ..svg import (
    PAINT,
    Pictures,
    at,
    both,
    disc,
    dots,
    edged_in,
    line,
    numbers,
    oval,
    plate,
    polar,
    scallops,
    shape,
    tube,
)
from .parts import (
    BLUES,
    EDGE,
    GREENS,
    ORANGES,
    PINKS,
    PURPLE,
    PURPLES,
    REDS,
    STEEL,
    TEALS,
    WATER,
    WHITES,
    WOODS,
    Parts,
    eye,
    face,
    shine,
    trimmed,
)


def _garden() -> Parts:
    sail = "M0 0V-44Q30-34 22-12Z"
    cloudlet = "M-30 0C-50 0-50-28-30-28C-26-50 4-52 12-34C40-42 50 0 26 0Z"
    bands = enumerate((RED, ORANGE, GOLD, GREEN, BLUE, PURPLE))
    return {
        "flower-box": (
            shape("M-84-38H84L76 0H-76Z", WOODS, EDGE),
            plate(-90, -46, 180, 14, 6, WOOD, EDGE),
            *(flower(x, -16, 11, WHITE) for x in (-44, 0, 44)),
        ),
        "stem": (
            tube("M0 0V-120", 5, GREEN, 3),
            shape("M0-34Q6-64 34-58Q28-32 0-34ZM0-52Q-6-82-34-76Q-28-50 0-52Z", GREENS, 3),
        ),
        "sunflower": (
            shape(scallops(31, 11, 0.5), GOLDEN, 3.5),
            disc(0, 0, 23, "#e0a05c", 3),
            face(0, -4, 0.55),
        ),
        "stick": (tube("M0 0V-130", 5, CREAM, 3), shape("M-20 2-14-14-6-6 0-20 6-6 14-14 20 2Z", GREENS, 3)),
        "pinwheel": (
            *(
                at(0, 0, shape(sail, WHITE if turn % 120 else PAINT, 3), turn=turn)
                for turn in range(0, 360, 60)
            ),
            disc(0, 0, 6, GOLD, 3),
        ),
        "trunk": (
            shape("M-30 0Q-12-20-14-100H14Q12-20 30 0Z", WOODS, EDGE),
            oval(0, -46, 6, 9, DARK_WOOD, 2.5),
        ),
        "treetop": (
            at(0, 0, shape(scallops(68, 9, 0.6), GREENS, 3.5), zoom=(1.2, 0.92)),
            line("M-50 6q10 12 22 2M14-34q10 10 22 0M10 34q10 10 22 0", 3.5, LEAF),
            shine("M-56-26Q-48-44-28-48"),
        ),
        "apple": (
            shape("M0-10C18-20 20 14 0 13C-20 14-18-20 0-10Z", REDS, 3),
            shape("M0-11Q2-24 13-20Q10-11 0-11Z", GREEN, 2),
            dots([(-6, -3)], 4, WHITE),
        ),
        "snowman": (
            both(tube("M34-92 76-118M62-110 64-128M62-110 82-104", 3.5, DARK_WOOD, 2)),
            oval(0, -4, 84, 12, WHITE, 3),
            oval(0, -42, 56, 42, WHITES, EDGE),
            oval(0, -90, 41, 34, WHITES, EDGE),
            dots([(0, -86), (0, -66), (0, -40)], 9),
            plate(14, -116, 16, 48, 5, REDS, 3),
            plate(-34, -124, 68, 17, 8, REDS, 3.5),
        ),
        "snow-head": (
            disc(0, 0, 34, WHITES, EDGE),
            face(0, -4, 0.75),
            shape("M-2-2 28 4-2 8Z", ORANGE, 2.5),
        ),
        "bucket": (shape("M-26 0-19-34H19L26 0Z", BLUES, 3.5), plate(-31, -5, 62, 10, 5, SKY, 3.5)),
        "snowflake": (tube("M0-7V7M-6-3.5 6 3.5M6-3.5-6 3.5", 2.5, WHITE, 1),),
        "rainbow": (
            line("M-76-24V-70a76 76 0 0 1 152 0V-24", 62),
            *(
                line(
                    f"M-{99 - 9 * i}-24V-70a{99 - 9 * i} {99 - 9 * i} 0 0 1 {198 - 18 * i} 0V-24", 9.5, colour
                )
                for i, colour in bands
            ),
        ),
        "cloudlet": (shape(cloudlet, WHITES, 3.5), face(-4, -22, 0.5)),
        "sun": (shape(scallops(30, 12, 0.55), ORANGES, 3), disc(0, 0, 25, GOLDEN, 2.5), face(0, -4, 0.55)),
        "fountain": (
            shape("M-100-36V-16a100 20 0 0 0 200 0V-36Z", PURPLES, EDGE),
            oval(0, -38, 100, 22, STEEL, EDGE),
            oval(0, -38, 88, 15, WATER, 3),
            shape("M-20-36Q-6-60-10-92H10Q6-60 20-36Z", STEEL, 3.5),
            both(tube("M44-100Q66-94 68-42", 6, SKY, 2), tube("M0-104C0-176 34-166 34-106", 6, SKY, 2)),
            shape("M-50-104H50C44-72-44-72-50-104Z", PURPLES, EDGE),
            oval(0, -104, 50, 8, WATER, 3),
            tube("M0-104V-156", 8, SKY, 2),
        ),
        "drop": (shape("M0-9C10 4 6 8 0 8S-10 4 0-9Z", SKY, 2),),
        "fish": (shape("M-10 0-28-12V12Z", ORANGE, 3), oval(2, 0, 18, 12, ORANGES, 3), eye(10, -2, 3.5)),
        "logs": (
            *(oval(x, y, 17, 11, STEEL, 3) for x, y in ((-62, -16), (62, -16))),
            both(tube("M-42-16 40-40", 16, WOOD, 3.5), disc(-42, -16, 8, CREAM, 2.5)),
            *(oval(x, y, 17, 11, STEEL, 3) for x, y in ((-42, -3), (42, -3), (-14, 0), (14, 0))),
        ),
        "marshmallow": (
            tube("M0 0-62-44", 2.5, WOOD, 2),
            at(-62, -44, plate(-12, -9, 24, 18, 6, WHITE, 3), turn=35),
        ),
    }


def _toys() -> Parts:
    envelope = "M0-160C84-160 84-72 20-34H-20C-84-72-84-160 0-160Z"
    rays = "".join(f"M{numbers(*polar(20, turn))} {numbers(*polar(40, turn))}" for turn in range(0, 360, 30))
    return {
        "balloon": (
            line("M0 0Q6-40 0-84", 2),
            shape("M0-92-6-82H6Z", PAINT, 2.5),
            oval(0, -118, 25, 30, PAINT, 3.5),
            glint(-10, -130, 8),
        ),
        "balloon-weight": (
            shape("M-28 0-22-36H22L28 0Z", TEALS, EDGE),
            gold_star(0, -17, 11, 2.5),
            both(shape("M0-38 20-50V-30Z", RED, 3)),
        ),
        "kite-reel": (
            tube("M0 0V-30", 8, WOOD, 3),
            plate(-16, -38, 32, 16, 6, REDS, 3),
            oval(0, 0, 26, 7, GREEN, 3),
        ),
        "kite-line": (line("M0 0Q16-60 0-130", 2.5, CREAM),),
        "kite": (
            shape("M0-50 42-8 0 58-42-8Z", GOLD),
            shape("M0-50 42-8H0Z", RED),
            shape("M0 58-42-8H0Z", TEAL),
            shape("M0 58 42-8H0Z", PINK),
            line("M0-50 42-8 0 58-42-8Z", EDGE),
            face(0, -10, 0.65),
        ),
        "bow": (both(shape("M0 0 11-7V7Z", PAINT, 2.5)),),
        "jack-box": (
            at(-46, -80, plate(-56, -10, 58, 12, 4, PINKS, 3.5), turn=50),
            tube("M46-40H64V-62H78", 4, STEEL, 3),
            plate(-48, -82, 96, 82, 8, BLUES, EDGE),
            plate(-35, -69, 70, 56, 6, CREAM, 3),
            gold_star(0, -40, 23, 3),
        ),
        "coil": (tube("M-15 0a15 6 0 0 0 30 0a15 6 0 0 0-30 0", 3, STEEL, 2),),
        "jack": (
            at(0, 26, shape(scallops(24, 9, 0.5), GOLD, 3.5), zoom=(1.3, 0.5)),
            shape("M0-14Q-10-66-52-34Q-32-36-28-10Z", PURPLES, 3.5),
            shape("M0-14Q10-66 52-34Q32-36 28-10Z", GREENS, 3.5),
            both(disc(52, -32, 7, GOLD, 3)),
            oval(0, 0, 31, 27, CREAM, EDGE),
            face(0, -4, 0.72),
            disc(0, 3, 6, RED, 2),
        ),
        "bubble-whale": (
            shape(
                "M-52-30Q-84-34-84-66Q-104-70-104-94Q-84-94-78-80Q-68-94-50-90Q-54-72-68-66Q-64-56-46-60Z",
                BLUES,
                EDGE,
            ),
            shape("M-62-30C-62-110 76-116 76-34Q76 0 40 0H-30Q-62 0-62-30Z", BLUES, EDGE),
            shape("M-10-2Q10-30 73-26Q68-2 40-2Z", WHITE),
            line("M30-30Q52-20 74-30", 3),
            shape("M-24-30Q-22-6 0-22", BLUE, 3),
            eye(34, -52, 8),
            disc(20, -36, 6, PINK, alpha=0.8),
            tube("M8-92V-102a13 13 0 1 1 .1 0", 4, PINK, 2.5),
            shine("M-42-52Q-32-74-12-78"),
        ),
        "bubble": (
            disc(0, 0, 18, SKY, alpha=0.55),
            edged_in(WHITE, disc(0, 0, 18, "none", 2.5)),
            glint(-7, -8, 6),
            line("M12 4Q10 11 3 13", 2.5, PINK),
        ),
        "mooring": (oval(0, -6, 62, 13, CREAM, 3.5), oval(0, -6, 38, 7, RED), oval(0, -6, 16, 3, CREAM)),
        "hot-air-balloon": (
            at(
                0,
                -24,
                shape(envelope, REDS),
                shape("M0-160C52-156 48-76 12-34H-12C-48-76-52-156 0-160Z", GOLDEN),
                shape("M0-160C20-150 18-76 4-34H-4C-18-76-20-150 0-160Z", TEALS),
                line(envelope, EDGE),
                shine("M-48-110Q-48-134-30-144"),
            ),
            both(line("M20-58 22-22", 2.5)),
            plate(-23, -63, 46, 9, 4, PURPLE, 3),
            shape("M-25-22H25L21 2H-21Z", WOODS, 3.5),
            line("M-21-10H21M-8-20V0M8-20V0", 1.5, DARK_WOOD),
        ),
        "firework-crate": (
            plate(-62, -48, 124, 48, 6, PURPLES, EDGE),
            *(gold_star(x, -23, size, 2.5) for x, size in ((-38, 10), (0, 16), (38, 10))),
        ),
        "firework": (
            line("M0 0V-30", 3),
            plate(-11, -68, 22, 42, 3, WHITE, 3),
            line("M-7-36 7-42M-7-52 7-58", 5, PAINT),
            shape("M-17-66 0-92 17-66Z", PAINT, 3),
        ),
        "starburst": (
            tube(rays, 4, PAINT, 1.2),
            dots([polar(50, turn + 15) for turn in range(0, 360, 30)], 6, "#fff3a8"),
            gold_star(0, 0, 11, 2),
        ),
    }


def pictures() -> Pictures:
    return trimmed(_garden() | _toys())
