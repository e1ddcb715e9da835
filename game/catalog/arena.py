"""The arena in its variants."""

from __future__ import annotations

from typing import Any

from ..ai.protocol import Bot, Judge
from ..match import Match
from ..rules import arena
from .kind import GameKind, TableOptions

BASICS = "arena"
"""The tutorial that all variants with numerals share."""


class ArenaKind(GameKind, frozen=True):
    screens = "arena"
    seat_counts = range(2, 5)
    has_own_boards = True

    def has_rules(self, rules: object) -> bool:
        return isinstance(rules, arena.ArenaRules)

    def rules(self, options: TableOptions) -> arena.ArenaRules:
        board = options.board or self.builtin_board()
        return arena.ArenaRules(
            arena.VARIANTS[self.id], board, options.seats, options.starters, options.pro_seats
        )

    def bot(self, rules: arena.ArenaRules, level: int) -> Bot[Any, Any]:
        from ..ai.arena import ArenaBot

        return ArenaBot(rules, level)

    def judge(self, rules: arena.ArenaRules) -> Judge[Any, Any]:
        from ..ai.arena import ArenaJudge

        return ArenaJudge(rules)

    def builtin_board(self) -> arena.Board:
        from ..level_files import builtin_level

        board = builtin_level(self.id).board
        assert board is not None
        return board

    def turn_of(self, match: Match[arena.Table, arena.Action]) -> int:
        return match.state.turns_begun

    def is_move(self, action: object) -> bool:
        return isinstance(action, arena.Claim)


ARENA_KINDS = (
    ArenaKind("6", "pips", "arena-10", ("6",)),
    ArenaKind("10", "meadow", "arena-10", (BASICS,)),
    ArenaKind("20", "harbour", "arena-20", (BASICS,)),
    ArenaKind("100", "circus", "arena-100", (BASICS,)),
    ArenaKind("dezi", "ice", "arena-dezi", (BASICS, "dezi")),
    ArenaKind("profi", "moon", "arena-profi", (BASICS, "profi")),
)
