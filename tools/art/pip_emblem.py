"""The emblem of the arena 6: its three tiles, stacked like toy blocks."""

from game.ui.theme import GOLD, PINK, SKY, WHITE

from .svg import Pictures, Point, at, document, dots, plate


def _block(colour: str, *pips: Point) -> str:
    return (
        plate(-42, -42, 84, 84, 18, colour, 4)
        + plate(-32, -35, 64, 9, 4.5, WHITE, alpha=0.45)
        + dots(pips, 19)
    )


def pictures() -> Pictures:
    blocks = (
        at(-46, 46, _block(SKY, (-17, 19), (17, -13)), turn=-4),
        at(46, 46, _block(PINK, (-21, 23), (0, 4), (21, -15)), turn=3),
        at(0, -42, _block(GOLD, (0, 3)), turn=7),
    )
    return {"scenery/pips/emblem": document(200, 200, *blocks, origin=(100, 100))}
