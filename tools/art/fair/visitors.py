"""The visitors, who face right. Their feet, tails and wings are parts of their own."""

from game.ui.theme import BLUE, CREAM, GOLD, INK, LEAF, ORANGE, PINK, SKY, TEAL, VIOLET, WHITE

from ..motifs import DARK_WOOD, GOLDEN, HEART, RED, gold_star
from ..svg import PAINT, Pictures, at, both, disc, dots, fade, line, oval, plate, shape, tube
from .parts import (
    GREENS,
    LIME,
    ORANGES,
    PINKS,
    PURPLES,
    REDS,
    STEEL,
    TEALS,
    WHITES,
    WOODS,
    Parts,
    bulbs,
    eye,
    face,
    shine,
    trimmed,
)

_EDGE = 5
_GREY, _METAL = fade("#c9c6f7", "#9a94dd"), fade("#eef2fb", "#a9b5d6")


def _animals() -> Parts:
    return {
        "foot": (shape("M-12-34H12V-16Q24-14 22 0H-12Z", PAINT, _EDGE),),
        "duckling": (
            shape("M-72-92Q-44-70-10-80Q56-80 52-46Q46-14-8-16Q-74-18-72-92Z", GOLDEN, _EDGE),
            shape("M-40-58Q-26-24 8-50", GOLD, 4),
            tube("M14-150Q8-168 0-168M20-150Q22-168 30-170", 4, GOLD, 3),
            disc(20, -112, 43, fade("#fff3a0", "#ffd23c"), _EDGE),
            eye(6, -118),
            eye(40, -120),
            disc(-6, -98, 7, PINK, alpha=0.7),
            shape("M14-100Q30-112 58-102Q58-84 32-86Q18-88 14-100Z", ORANGES, 4),
        ),
        "wings": (
            both(
                shape("M4 0C60-6 84 46 46 56Q14 58 4 0Z", TEALS, _EDGE),
                shape("M4 0C10-84 100-84 88-30Q78 6 4 0Z", PINKS, _EDGE),
                disc(56, -34, 14, GOLD, 3),
                disc(42, 30, 9, WHITE),
            ),
        ),
        "butterfly": (
            both(line("M8-50Q12-74 26-78", 4), disc(27, -78, 6, GOLD, 3)),
            oval(0, 14, 13, 38, PURPLES, _EDGE),
            disc(0, -30, 27, CREAM, _EDGE),
            face(0, -34, 0.62),
        ),
        "tail": (tube("M0 0Q-26-6-26-40", 11, PAINT, 4.5),),
        "puppy": (
            oval(-10, -52, 54, 32, WOODS, _EDGE),
            oval(-26, -62, 17, 13, DARK_WOOD),
            plate(4, -82, 56, 15, 7, RED, 4),
            oval(32, -116, 46, 41, WOODS, _EDGE),
            at(32, 0, both(shape("M26-152C64-156 70-96 50-96Q34-104 26-152Z", DARK_WOOD, _EDGE))),
            oval(34, -98, 23, 18, CREAM),
            face(33, -120, 0.95),
            oval(34, -108, 8, 6, INK),
            disc(34, -64, 7, GOLD, 3),
        ),
        "turtle": (
            tube("M40-40Q62-44 64-70", 22, LIME, _EDGE),
            shape("M-78-30C-82-136 52-136 48-30Z", GREENS, _EDGE),
            line("M-36-84H4L16-58 2-36H-34L-46-58ZM-36-84-46-98M4-84 14-98M16-58H42M-46-58H-72", 4, LEAF),
            plate(-86, -38, 140, 17, 8, GOLDEN, _EDGE),
            disc(66, -92, 34, LIME, _EDGE),
            face(68, -96, 0.78),
        ),
        "crab": (
            both(tube("M40-36 70-24 76-4M30-28 50-16 52-2", 7, RED, 4), tube("M20-80V-106", 7, RED, 4)),
            oval(0, -54, 60, 38, REDS, _EDGE),
            both(disc(21, -114, 17, WHITE, 4)),
            eye(-19, -113),
            eye(23, -113),
            shape("M-18-58Q0-52 18-58Q14-36 0-36T-18-58Z", CREAM, 4),
            dots([(-36, -56), (36, -56)], 13, "#ffb3c8"),
        ),
        "claw": (
            tube("M0 0 22-26", 8, RED, 4),
            shape("M22-22C-6-30 2-68 18-72L26-48 42-68C58-52 50-22 22-22Z", REDS, _EDGE),
        ),
        "elephant": (
            tube("M-82-84Q-98-76-96-54", 4, "#9a94dd", 3),
            oval(-22, -72, 66, 50, _GREY, _EDGE),
            shape("M-58-114Q-28-128 0-118V-76Q-28-60-58-76Z", REDS, 4),
            gold_star(-34, -94, 14, 3),
            disc(40, -122, 48, _GREY, _EDGE),
            shape("M14-150C-40-190-50-84 2-88Q20-104 14-150Z", _GREY, _EDGE),
            oval(-8, -124, 12, 20, "#ffb3d4"),
            eye(48, -132),
            disc(38, -108, 8, PINK, alpha=0.7),
            shape("M22-166 40-204 58-166Z", TEALS, 4),
            disc(40, -204, 7, GOLD, 3),
        ),
        "elephant-trunk": (line("M4 0Q34 10 34-30", 29), line("M-6-3Q34 12 34-30", 19, "#b1adea")),
        "dinosaur": (
            shape(
                "M-84-62-80-92-58-78-48-112-26-98-18-132 2-124-4-160 14-164 14-198 38-188 20-60Z", ORANGES, 4
            ),
            shape(
                "M-116-76Q-70-56-44-84Q-10-104 6-110V-150C6-204 104-200 104-150"
                "Q104-122 56-122C70-60 50-20 0-20Q-96-18-116-76Z",
                TEALS,
                _EDGE,
            ),
            shape("M52-112C62-62 46-26 10-24Q22-70 52-112Z", "#fff3a8"),
            tube("M26-88 48-78", 9, TEAL, 4),
            eye(48, -164, 11),
            dots([(88, -164)], 5),
            line("M54-142Q74-130 96-142", 4),
            disc(34, -142, 8, PINK, alpha=0.8),
            dots([(-40, -58), (-18, -74), (-16, -48)], 11, BLUE, 0.5),
        ),
    }


def _strangers() -> Parts:
    sheet = "M-56 0V-84C-56-160 56-160 56-84V0Q42 14 28-4Q14 16 0-4Q-14 16-28-4Q-42 14-56 0Z"
    return {
        "ghost": (
            both(tube("M50-62 74-80", 17, WHITE, _EDGE)),
            shape(sheet, WHITES, _EDGE),
            face(4, -88, 1.15),
        ),
        "robot": (
            line("M0-170V-192", _EDGE),
            disc(0, -196, 9, RED, 4),
            plate(-40, -100, 80, 72, 14, _METAL, _EDGE),
            at(0, -70, shape(HEART, RED, 8), zoom=0.36),
            dots([(-18, -42), (0, -42), (18, -42)], 8, TEAL),
            both(plate(44, -150, 16, 28, 6, ORANGE, 4)),
            plate(-50, -174, 100, 74, 20, _METAL, _EDGE),
            plate(-38, -162, 76, 50, 13, VIOLET, 3),
            line("M-17-146v8M21-146v8", 11, "#7df5ee"),
            line("M-8-126Q2-118 12-126", 4, "#7df5ee"),
        ),
        "robot-arm": (tube("M0 0V34", 9, STEEL, 4), tube("M-10 52C-16 30 16 30 10 52", 6, ORANGE, 3.5)),
        "alien": (
            disc(0, -84, 62, SKY, alpha=0.55),
            both(line("M14-104 24-126", 4), disc(25, -127, 7, PINK, 3)),
            oval(0, -76, 42, 35, LIME, _EDGE),
            face(0, -82, 0.95),
            disc(0, -84, 62, "none", 4),
            shine("M-48-98Q-44-122-26-132", 5),
            plate(-30, -18, 60, 20, 9, GOLDEN, 4),
            shape("M-96-30Q-80-56-52-50Q0-36 52-50Q80-56 96-30C60 0-60 0-96-30Z", PURPLES, _EDGE),
            bulbs((-64, -32), (-24, -24), (24, -24), (64, -32), size=11),
        ),
    }


def pictures() -> Pictures:
    return trimmed(_animals() | _strangers())
