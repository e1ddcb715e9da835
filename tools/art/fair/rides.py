"""The rides, each in the parts that move against each other."""

from game.scenes.kit.fair.rides import coaster_point
from game.ui.theme import BLUE, CREAM, GOLD, GREEN, INK, ORANGE, PINK, SKY, TEAL, VIOLET, WHITE

from ..motifs import DARK_WOOD, GOLDEN, HEART, RED, WOOD, flame, flower, gold_star
from ..svg import (
    PAINT,
    Pictures,
    at,
    both,
    dashes,
    disc,
    dots,
    line,
    numbers,
    oval,
    plate,
    polar,
    shape,
    star,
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
    WHITES,
    WOODS,
    Parts,
    bulb_row,
    bulbs,
    eye,
    flag,
    platform,
    roof,
    shine,
    trimmed,
)


def _playground() -> Parts:
    horse = "M-46 0C-46-26-20-26 12-24L24-58Q40-74 56-60L74-38Q78-22 64-20L48-28"
    horse += "C50 0 46 26 20 26H-22Q-46 26-46 0Z"
    chute = "M-44-128C10-128 10-22 104-20"
    return {
        "torso": (
            both(
                tube("M10 26 14 40", 10, VIOLET, 3),
                tube("M12 6 28-6", 8, PAINT, 3),
                disc(30, -8, 6, CREAM, 3),
            ),
            plate(-17, -4, 34, 36, 13, PAINT, 3.5),
            at(0, 18, shape(star(8), WHITE)),
        ),
        "horse": (
            shape("M-42-12Q-78-26-72 18Q-62 32-54 22Q-58 2-42 4Z", PINKS, EDGE),
            both(tube("M26 12 40 50", 13, WHITE, EDGE), line("M39 47 40 50", 13, PURPLE)),
            shape("M42-68Q18-80 12-60Q-2-54 4-42Q-6-30 6-22L22-26 34-54Z", PINKS, EDGE),
            shape("M34-62 38-84 52-64Z", WHITE, EDGE),
            shape(horse, WHITES, EDGE),
            shape("M-26-25H10V-4Q-8 14-26-4Z", PAINT, 3.5),
            line("M63-50 53-26 12-18", 3.5, RED),
            eye(46, -49, 6),
            dots([(68, -31)], 4),
            dots([(-34, 6), (24, 10), (34, -4)], 7, GOLD),
        ),
        "rocker": (
            tube("M-88-36Q0 18 88-36", 11, RED, EDGE),
            dots([(-60, -21), (0, -9), (60, -21)], 6, GOLD),
        ),
        "seesaw-foot": (shape("M-32 0-12-56Q0-72 12-56L32 0Z", BLUES, EDGE), gold_star(0, -22, 13, 3)),
        "seesaw": (
            both(tube("M54 0V-26H62", 5, RED, 3)),
            plate(-110, -8, 220, 16, 8, GOLDEN, EDGE),
            dashes("M-100 0H100", 11, ORANGE, "18 18"),
            disc(0, 0, 9, RED, 3.5),
        ),
        "swing-frame": (
            both(tube("M80-190 104-4", 11, TEAL, EDGE), tube("M80-190 72-14", 9, "#25aeb0", EDGE)),
            plate(-100, -204, 200, 20, 10, REDS, EDGE),
            *(flower(x, -194, 14, colour) for x, colour in ((-78, WHITE), (0, SKY), (78, WHITE))),
        ),
        "swing": (both(tube("M26 0V134", 2.5, CREAM, 2)), plate(-36, 130, 72, 13, 6, GOLDEN, EDGE)),
        "trampoline": (
            both(tube("M82-34 88-6M34-24 36 2", 7, STEEL, 3)),
            oval(0, -40, 100, 27, BLUES, EDGE),
            dashes("M-89-40a89 20 0 0 0 178 0a89 20 0 0 0-178 0", 9, GOLD, "22 24"),
            oval(0, -41, 77, 15, VIOLET, 3),
        ),
        "slide": (
            tube("M-98-4V-166M-52-4V-166M30-66V-6", 7, WOOD, 3.5),
            tube("M-96-30H-54M-96-60H-54M-96-90H-54", 5, GOLD, 3),
            shape("M-112-166-75-214-38-166Z", REDS, EDGE),
            gold_star(-75, -183, 10, 2.5),
            plate(-106, -130, 70, 14, 5, WOODS, EDGE),
        ),
        "chute": (tube(chute, 20, GOLD, EDGE), at(0, 6, line(chute, 7, ORANGE)), at(0, -4, shine(chute, 3))),
        "bouncy-castle": (
            shape("M-80-20V-140h22v14h20v-14h26v14h24v-14h26v14h20v-14h22V-20Z", PURPLES, EDGE),
            shape("M-34-30V-80a34 34 0 0 1 68 0V-30Z", VIOLET, 3),
            both(
                *(
                    plate(66, y, 42, 34, 16, fill, EDGE)
                    for y, fill in ((-62, REDS), (-92, GOLDEN), (-122, REDS), (-152, GOLDEN))
                ),
                shape("M62-150Q76-166 87-198Q98-166 112-150Q87-140 62-150Z", BLUES, EDGE),
            ),
            flag(-87, -198, PINK),
            flag(87, -198, PINK),
        ),
        "cushion": (
            plate(-112, -38, 224, 40, 20, TEALS, EDGE),
            line("".join(f"M{x}-36q7 18 0 36" for x in range(-75, 76, 30)), 2.5, INK, 0.4),
            shine("M-98-26H-84"),
        ),
    }


def _roundabouts() -> Parts:
    rails = "M-90-34a90 28 0 0 0 180 0a90 28 0 0 0-180 0"
    return {
        "teacups": (platform(112, PINKS, 26), bulbs((-90, -11), (-48, -3), (0, -1), (48, -3), (90, -11))),
        "teapot": (
            tube("M-40-104C-84-116-80-50-40-56", 8, GOLD, 3.5),
            shape("M38-52Q72-56 80-112L62-114Q58-88 38-90Z", TEALS, EDGE),
            plate(-20, -34, 40, 34, 6, GOLDEN, EDGE),
            oval(0, -76, 52, 48, TEALS, EDGE),
            shape("M-28-118Q0-150 28-118Z", GOLDEN, EDGE),
            disc(0, -140, 8, PINK, 3.5),
            flower(0, -82, 22, WHITE),
            shine("M-38-84Q-36-102-22-110"),
        ),
        "teacup": (
            tube("M26-30C48-34 46-10 22-12", 4, WHITE, 3),
            oval(0, 0, 30, 7, WHITE, 3.5),
            shape("M-31-38H31C31 10-31 10-31-38Z", PAINT, EDGE),
            dots([(-16, -24), (0, -14), (16, -24)], 8, WHITE),
        ),
        "carousel-floor": (platform(106, REDS),),
        "carousel-pillar": (plate(-15, -150, 30, 122, 5, BLUES, EDGE), gold_star(0, -104, 10, 2.5)),
        "carousel-pole": (tube("M0 0V-116", 3, GOLD, 2),),
        "carousel-roof": (roof(112, -156, 50, RED), bulb_row(-96, 96, -156, 7), flag(0, -206)),
        "rails": (
            dashes(rails, 20, DARK_WOOD, "6 9"),
            line(rails, 12),
            line(rails, 8, STEEL),
            line(rails, 3),
        ),
        "station": (
            shape("M-58-34C-50-150 50-150 58-34Q0-18-58-34Z", GREENS, EDGE),
            plate(-17, -168, 34, 54, 4, CREAM, EDGE),
            shape("M-27-166 0-200 27-166Z", REDS, EDGE),
            disc(0, -146, 11, WHITE, 3),
            line("M0-153V-146H6", 2.5),
            *(flower(x, y, 9, WHITE) for x, y in ((-28, -84), (24, -94), (34, -58), (-8, -60))),
        ),
        "engine": (
            shape("M12-38 8-62H30L26-38Z", GOLDEN, 3.5),
            plate(-10, -42, 46, 30, 13, REDS, 3.5),
            plate(-34, -40, 28, 30, 4, BLUES, 3.5),
            shape("M30-16 44-2H26Z", GOLD, 3),
            *(
                disc(x, -radius, radius, GOLD, 3.5) + disc(x, -radius, 3, INK)
                for x, radius in ((-18, 12), (14, 9))
            ),
            shine("M4-34H22", 3),
        ),
        "wagon": (
            plate(-24, -32, 48, 25, 6, PAINT, 3.5),
            both(disc(13, -7, 7, GOLD, 3)),
            line("M-15-23H15", 3.5, WHITE),
        ),
        "wheel-stand": (
            both(tube("M0-124 50-6", 10, VIOLET, EDGE)),
            plate(-68, -12, 136, 14, 7, REDS, EDGE),
            at(0, -128, tube("M-86 0a86 86 0 0 0 172 0a86 86 0 0 0-172 0", 6, PINK, 3)),
        ),
        "spokes": (
            tube("".join(f"M0 0 {numbers(*polar(80, turn))}" for turn in range(0, 360, 30)), 2, WHITE, 1.5),
            disc(0, 0, 48, "none", 3),
            bulbs(*(polar(48, turn) for turn in range(0, 360, 30))),
            disc(0, 0, 18, GOLDEN, EDGE),
            disc(0, 0, 7, RED),
        ),
        "gondola": (
            line("M-19 14V-6M19 14V-6", 3),
            shape("M-23-6Q0-28 23-6Z", PAINT, 3.5),
            shape("M-23 14H23C23 38-23 38-23 14Z", PAINT, 3.5),
            shine("M-13 21H0", 3),
        ),
    }


def _thrills() -> Parts:
    track = f"M{numbers(*(round(value) for step in range(72) for value in coaster_point(step / 72)))}Z"
    return {
        "boat-frame": (
            both(tube("M0-196 84-6", 10, BLUE, EDGE), bulbs((20, -150), (42, -101), (64, -52))),
            plate(-104, -12, 208, 14, 7, PURPLES, EDGE),
            flag(0, -204, RED),
        ),
        "boat": (
            both(tube("M0 0 46 124", 4, GOLD, 2.5)),
            shape("M-74 98Q-56 126 0 126T74 98C72 178-72 178-74 98Z", WOODS, EDGE),
            tube("M-74 98Q-56 126 0 126T74 98", 5, RED, 3),
            bulbs((-34, 139), (0, 143), (34, 139), size=9),
            both(disc(75, 94, 8, GOLD, 3)),
            disc(0, 0, 10, GOLDEN, 3.5),
        ),
        "bumper-hall": (
            shape("M-98-52H98L114-8H-114Z", STEEL, EDGE),
            both(tube("M100-44V-160", 7, GOLD, 3.5)),
            plate(-116, -12, 232, 14, 6, PURPLES, EDGE),
            plate(-114, -186, 228, 36, 12, PURPLES, EDGE),
            bulb_row(-96, 96, -168, 9),
            disc(0, -188, 28, PINKS, EDGE),
            shape("M6-210-13-184H-2L-6-166 13-192H2Z", GOLD, 3),
        ),
        "bumper-car": (
            line("M-30-24V-122", 3),
            shape("M-30-110-50-103-30-96Z", PAINT, 2.5),
            shape("M-36-10V-40Q-22-46-18-28H8Q38-40 38-10Z", PAINT, EDGE),
            plate(-42, -14, 84, 14, 7, VIOLET, 3.5),
            disc(27, -22, 4.5, "#fff3a8", 2),
        ),
        "launch-tower": (
            tube("M-78-10V-190H-50V-10M-78-20-50-54-78-88-50-122-78-156-50-188", 4, ORANGE, 2.5),
            disc(-64, -200, 8, RED, 3),
            plate(-98, -16, 196, 18, 8, PURPLES, EDGE),
            dashes("M-84-7H88", 7, GOLD, "12 12"),
            at(84, -178, disc(0, 0, 16, ORANGES, 3), tube("M-24 8Q4 8 24-9", 2.5, CREAM, 2)),
            gold_star(92, -112, 10, 2.5),
        ),
        "jet": (at(0, 0, flame(), turn=180),),
        "rocket": (
            both(shape("M26-58Q56-40 52 0L22-18Z", REDS, EDGE)),
            plate(-17, -18, 34, 14, 4, VIOLET, 3.5),
            shape("M0-156C46-116 42-52 26-16H-26C-42-52-46-116 0-156Z", WHITES, EDGE),
            shape("M0-156Q20-138 28-118Q0-110-28-118Q-20-138 0-156Z", REDS, EDGE),
            disc(0, -78, 26, GOLD, 3.5),
            disc(0, -78, 20, SKY, 2.5),
            at(0, -34, shape(HEART, RED), zoom=0.2),
        ),
        "coaster": (
            both(tube("M96-100V-4M58-30V-4M20-32V-4M96-8 58-30 20-6", 4, CREAM, 2.5)),
            plate(-112, -8, 224, 11, 5, TEALS, 3.5),
            tube(track, 9, RED, 3.5),
            dashes(track, 4, GOLD, "4 9"),
            flag(0, -203, GREEN),
        ),
        "coaster-car": (
            both(disc(10, -4, 5, CREAM, 2.5)),
            shape("M-18-24H10Q24-22 20-7H-18Z", PAINT, 3.5),
        ),
    }


def pictures() -> Pictures:
    return trimmed(_playground() | _roundabouts() | _thrills())
