"""Prizes, trophies and tickets, wherever they are shown."""

from ...fairground.prizes import Prize, PrizeKind
from ...i18n import Translator
from ...rules.party_games import DRAGON, RACE, RUSH
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.geometry import Box, around
from . import figures
from .fair.decorations import DECORATIONS
from .fair.rides import RIDES
from .fair.rig import PRIZE_SIZE, Rig
from .fair.stalls import STALLS
from .fair.visitors import VISITORS

MOTIONS = RIDES | STALLS | DECORATIONS | VISITORS
_BADGES = {"cup": "pieces/crown", "blitz": "fair/badge-blitz", "tasks": "fair/badge-tasks"}
_STANDS = {"arena": "cup", "world": "shield"}


def prize_name(say: Translator, prize: Prize) -> str:
    group = {PrizeKind.HAT: "journey.hat", PrizeKind.ANIMAL: "character"}.get(prize.kind, "prize")
    return say(f"{group}.{prize.id}")


def draw_prize(
    canvas: Canvas, prize: Prize, box: Box, clock: float = 0, act: float = 0, guest: str = ""
) -> None:
    """In the largest square that the box holds. `Rig` explains the rest."""
    square = around(box.center, min(box.size))
    if prize.kind is PrizeKind.ANIMAL:
        canvas.sprite(f"cast/{prize.id}", square, "idle")
    elif prize.kind is PrizeKind.HAT:
        canvas.sprite(f"hats/{prize.id}", around(square.center, square.width * 1.15))
    else:
        unit = square.width / PRIZE_SIZE
        MOTIONS[prize.id](Rig(canvas, (square.centerx, square.bottom - 8 * unit), unit, clock, act, guest))


def trophy_name(say: Translator, trophy: str) -> str:
    family, _, game = trophy.partition("-")
    if family == "world":
        return say("trophy.world", region=say(f"journey.region.{game}"))
    if trophy in _BADGES:
        return say(f"trophy.{trophy}")
    return say("trophy.game", game=say(f"game.{game or trophy}"))


def draw_trophy(canvas: Canvas, trophy: str, box: Box, won: bool = True) -> None:
    """One that is not `won` is a shadow, whose emblem hints at where to win it."""
    side = min(box.size)
    family, _, game = trophy.partition("-")
    stand, square = f"fair/trophy-{_STANDS.get(family, 'star')}", around(box.center, side)
    canvas.sprite(stand, square, tint=None if won else theme.PURPLE, alpha=1 if won else 0.6)
    badge = around((square.centerx, square.y + side * 0.38), side * 0.46)
    with canvas.moved(alpha=1 if won else 0.6):
        if trophy in _BADGES:
            canvas.sprite(_BADGES[trophy], badge)
        elif game or trophy in (DRAGON, RACE, RUSH, "einstein"):
            figures.emblem(canvas, game or trophy, badge)


def draw_ticket_count(canvas: Canvas, box: Box, count: int, colour: str = theme.PURPLE) -> None:
    side = box.height
    canvas.slab(box, colour, side / 2, edge=theme.blend(colour, theme.WHITE, 0.3), edge_width=3)
    canvas.sprite("pieces/ticket", around((box.x + side * 0.6, box.centery), side))
    room = Box(box.x + side * 1.1, box.y, box.width - side * 1.3, side)
    canvas.text(str(count), room, side * 0.64, theme.text_on(colour))
