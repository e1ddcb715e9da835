"""The board games by id, each with its descriptor."""

from typing import Any

from ..ai.protocol import Bot, Judge
from ..rules import Rules
from ..rules.arena import VARIANTS, Board
from .arena import ARENA_KINDS
from .einstein import EINSTEIN, EINSTEIN_KIND
from .kind import GameKind, TableOptions

__all__ = [
    "ARENAS",
    "EINSTEIN",
    "GAMES",
    "PUBLISHED_ARENAS",
    "GameKind",
    "TableOptions",
    "bot_for",
    "builtin_board",
    "judge_for",
    "kind_of",
    "seat_counts",
]

_KINDS = {kind.id: kind for kind in (EINSTEIN_KIND, *ARENA_KINDS)}

GAMES = tuple(_KINDS)
ARENAS = tuple(kind.id for kind in ARENA_KINDS)
PUBLISHED_ARENAS = tuple(arena for arena in ARENAS if not VARIANTS[arena].house)
"""Blitz and the board maker keep to these: both are built around four in a row and the tiles 1 to 9."""


def kind_of(game: str) -> GameKind:
    if game not in _KINDS:
        raise ValueError(f"unknown game {game!r}")
    return _KINDS[game]


def seat_counts(game: str) -> range:
    return kind_of(game).seat_counts


def builtin_board(arena: str) -> Board:
    board = kind_of(arena).builtin_board()
    if board is None:
        raise ValueError(f"{arena} is not an arena")
    return board


def bot_for(rules: Rules[Any, Any], level: int) -> Bot[Any, Any]:
    return _kind_behind(rules).bot(rules, level)


def judge_for(rules: Rules[Any, Any]) -> Judge[Any, Any]:
    return _kind_behind(rules).judge(rules)


def _kind_behind(rules: Rules[Any, Any]) -> GameKind:
    for kind in _KINDS.values():
        if kind.has_rules(rules):
            return kind
    raise ValueError(f"no game has the rules {type(rules).__name__}")
