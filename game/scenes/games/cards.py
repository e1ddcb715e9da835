"""The games as cards to pick from."""

from collections.abc import Callable
from functools import partial

from ...catalog import GAMES
from ...i18n import Translator
from ...rules.arena import VARIANTS
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Box, around, columns
from ..kit import figures
from . import screens_of


def draw_game_cards(
    canvas: Canvas, say: Translator, box: Box, chosen: str | None, choose: Callable[[str], object]
) -> None:
    for game, card in zip(GAMES, columns(box, len(GAMES), 14), strict=True):
        lit = chosen in (game, None)
        node = Node(
            f"game:{game}", card, say(f"game.{game}"), partial(choose, game), group="games", radius=26
        )
        with canvas.pressable(node):
            canvas.slab(
                card,
                theme.CREAM if lit else theme.VIOLET,
                26,
                widgets.LIP,
                edge=theme.GOLD if game == chosen else None,
            )
            bob = 3 * canvas.wave(3) if game == chosen else 0
            figures.emblem(canvas, game, around((card.centerx, card.y + 66 + bob), 112))
            canvas.text(
                node.label,
                Box(card.x + 10, card.y + 122, card.width - 20, 38),
                32,
                theme.INK if lit else theme.CREAM,
            )
            screens_of(game).draw_contents(
                canvas, say, game, Box(card.x + 12, card.y + 162, card.width - 24, 34)
            )
            if game in VARIANTS and VARIANTS[game].house:
                _draw_house_mark(canvas, say, card)
            if game == chosen:
                widgets.tick(canvas, (card.right - 14, card.top + 14), 42)


def _draw_house_mark(canvas: Canvas, say: Translator, card: Box) -> None:
    """It is none of the published games."""
    tag = Box(card.x - 8, card.y - 16, card.width - 16, 26)
    canvas.slab(tag, theme.SKY, 13, edge=theme.INK, edge_width=2)
    canvas.icon("home", around((tag.x + 15, tag.centery), 18), theme.INK)
    canvas.text(say("pips.house"), Box(tag.x + 26, tag.y + 1, tag.width - 32, 24), 15, face="body")
