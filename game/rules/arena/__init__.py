"""The Arena in its variants. Rule numbers refer to docs/rules.md."""

from typing import TYPE_CHECKING

from ..on_demand import names_on_demand

if TYPE_CHECKING:
    from .board import Board
    from .events import (
        BonusEarned,
        ChipPlaced,
        Eliminated,
        Passed,
        RowCompleted,
        StarterChosen,
        TileDrawn,
        TilesReturned,
        TurnBegan,
    )
    from .notation import format_sum, parse_sum
    from .rules import ArenaRules
    from .solver import find_sum, reachable, shortest_sums, tile_sets
    from .state import Action, Claim, Draw, EndTurn, Exchange, Phase, Player, Table
    from .sums import JOKER, Laid, Step, Term, calculate, evaluate, laid_tiles, steps_of
    from .variants import CHIPS, HAND_LIMIT, ROW_LENGTH, VARIANTS, Operation, Variant
else:
    __getattr__ = names_on_demand(
        __name__,
        (
            "variants",
            "sums",
            "board",
            "state",
            "events",
            "notation",
            "rows",
            "endings",
            "turns",
            "solver",
            "rules",
        ),
    )

__all__ = [
    "CHIPS",
    "HAND_LIMIT",
    "JOKER",
    "ROW_LENGTH",
    "VARIANTS",
    "Action",
    "ArenaRules",
    "Board",
    "BonusEarned",
    "ChipPlaced",
    "Claim",
    "Draw",
    "Eliminated",
    "EndTurn",
    "Exchange",
    "Laid",
    "Operation",
    "Passed",
    "Phase",
    "Player",
    "RowCompleted",
    "StarterChosen",
    "Step",
    "Table",
    "Term",
    "TileDrawn",
    "TilesReturned",
    "TurnBegan",
    "Variant",
    "calculate",
    "evaluate",
    "find_sum",
    "format_sum",
    "laid_tiles",
    "parse_sum",
    "reachable",
    "shortest_sums",
    "steps_of",
    "tile_sets",
]
