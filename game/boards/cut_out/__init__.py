"""The board games on paper: a board with short rules, and a sheet of pieces to cut out."""

from html import escape

from ...catalog import kind_of
from ...i18n import Translator
from ...learning.report.document import document, heading
from ...level_files import Level
from ...rules.arena import VARIANTS
from .arena import arena_parts
from .einstein import einstein_parts
from .pieces import STYLE

__all__ = ["game_to_cut_out"]


def game_to_cut_out(level: Level, name: str, t: Translator) -> str:
    """`name` is that of somebody's own board, and empty for the game's."""
    game = t(f"game.{level.game}")
    if level.board:
        game, parts = t("paper.arena.title", arena=game), arena_parts(VARIANTS[level.game], level.board, t)
    else:
        parts = einstein_parts(t)
    title, emblem = name or game, f"scenery/{kind_of(level.game).setting}/emblem"
    head = heading(title, ("Zahlenstein", game if name else "", parts.players), emblem)
    rules = "".join(f"<li>{escape(rule)}</li>" for rule in parts.rules)
    pages = (
        f'<section class="page">{head}<div class="board">{parts.board}</div><ol>{rules}</ol></section>',
        f'<section class="page">{heading(t("paper.cut_out"), (title,), emblem)}{parts.pieces}</section>',
    )
    return document(title, STYLE, pages, t)
