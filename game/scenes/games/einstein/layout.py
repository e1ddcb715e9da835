"""Where the parts of an EinStein table lie: on the whole screen, or on one half of it."""

from dataclasses import dataclass

from ....ui.geometry import Box, Spot, around, columns


@dataclass(frozen=True)
class CardLayout:
    """`goal` shows whose stones and flag these are, and `shelf` holds the stones that were lost."""

    plate: Box
    animal: Box
    name: Box
    stars: Box
    challenge: Spot
    clock: Spot
    goal: Box
    shelf: Box
    bubble: Box


@dataclass(frozen=True)
class DieLayout:
    """The die rolls in from `throw` to the right. Before the game, `shuffle` and `ready` take its place."""

    die: Box
    throw: float
    stones: Box
    shuffle: Box
    ready: Box


@dataclass(frozen=True)
class TableLayout:
    """`cards` and `dice` go by side. Without a `tray`, each die lies on its player's card."""

    board: Box
    cards: tuple[CardLayout, ...]
    dice: tuple[DieLayout, ...]
    message: Box
    chance: Box
    keys: Box
    controls: Box
    tray: Box | None = None


def _large_card(x: float, y: float, shelf_top: float) -> CardLayout:
    return CardLayout(
        plate=Box(x, y, 264, 268),
        animal=Box(x + 10, y + 12, 112, 112),
        name=Box(x + 124, y + 26, 130, 44),
        stars=Box(x + 126, y + 76, 126, 26),
        challenge=(x + 160, y + 92),
        clock=(x + 214, y + 96),
        goal=around((x + 132, y + 191), 222, 68),
        shelf=Box(x, shelf_top, 264, 42),
        bubble=Box(x + 112, y + 8, 152, 114),
    )


def _die_on(card: CardLayout) -> DieLayout:
    x, y = card.plate.x + 16, card.plate.y + 130
    buttons = Box(x, y + 20, 76, 80), Box(x + 86, y + 20, 146, 80)
    return DieLayout(Box(x, y + 5, 112, 112), 110, Box(x + 118, y, 114, 122), *buttons)


def _small_card(plate: Box) -> CardLayout:
    x, y = plate.topleft
    return CardLayout(
        plate=plate,
        animal=Box(x + 8, y + 5, 84, 84),
        name=Box(x + 94, y + 5, 126, 40),
        stars=Box(x + 112, y + 41, 90, 18),
        challenge=(x + 16, y + 78),
        clock=(x + 279, y + 71),
        goal=Box(x + 220, y + 10, 76, 30),
        shelf=Box(x + 90, y + 60, 172, 28),
        bubble=Box(x + 88, y - 2, 134, 100),
    )


def _half(left: float, column: float, board: float, message: float) -> TableLayout:
    """Each argument is a left edge. The column lies at the outside, and the boards meet in the middle."""
    tray = Box(column, 114, 108, 216)
    die = DieLayout(
        around((tray.centerx, tray.y + 56), 92),
        60 if column < board else -60,
        Box(tray.x + 3, tray.y + 94, tray.width - 6, 116),
        Box(tray.x + 8, tray.y + 14, 92, 86),
        Box(tray.x + 8, tray.y + 114, 92, 86),
    )
    return TableLayout(
        board=Box(board, 112, 512, 512),
        cards=tuple(map(_small_card, columns(Box(left, 8, 622, 96), 2, 10))),
        dice=(die, die),
        message=Box(message, 632, 592, 82),
        chance=Box(column, 412, 108, 60),
        keys=Box(column, 336, 108, 70),
        controls=Box(column + 8, 480, 92, 138),
        tray=tray,
    )


_CARDS = (_large_card(14, 436, 382), _large_card(1002, 16, 296))
WHOLE_SCREEN = TableLayout(
    board=Box(288, 8, 704, 704),
    cards=_CARDS,
    dice=tuple(map(_die_on, _CARDS)),
    message=Box(14, 14, 264, 190),
    chance=Box(1002, 530, 264, 84),
    keys=Box(1054, 420, 160, 96),
    controls=Box(1022, 634, 224, 68),
)
HALVES = (_half(6, 6, 118, 6), _half(652, 1166, 650, 682))
