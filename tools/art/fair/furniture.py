"""What stands on every meadow: the plots' signs, the trophies' podium and the shop's awning."""

from game.ui.theme import CREAM, GOLD, WHITE

from ..motifs import GOLDEN, RED, gold_star
from ..svg import Pictures, document, line, oval, plate, shape
from .parts import BLUES, PINKS, TEALS, WOODS, bulb_row, roof


def pictures() -> Pictures:
    steps = ((4, 22, BLUES), (128, 32, TEALS), (66, 4, PINKS))
    return {
        "fair/plot": document(200, 44, oval(100, 22, 99, 21, WHITE)),
        "fair/signpost": document(
            68,
            68,
            plate(30, 30, 8, 36, 3, WOODS, 2.5),
            plate(12, 6, 44, 34, 8, WOODS, 2.5),
            line("M25 23H43M34 14V32", 5.5, CREAM),
        ),
        "fair/here": document(68, 68, shape("M23 5H45V32H60L34 63 8 32H23Z", GOLDEN, 4)),
        "fair/podium": document(
            196,
            60,
            *(plate(x, y, 64, 57 - y, 5, fill, 3.5) for x, y, fill in steps),
            gold_star(98, 31, 16, 3),
        ),
        "fair/awning": document(
            296,
            74,
            roof(144, 48, 38, RED, 112, 9),
            plate(-118, 3, 236, 13, 6, GOLD, 3.5),
            bulb_row(-104, 104, 9.5, 9),
            origin=(148, 0),
        ),
    }
