"""EinStein würfelt nicht!, by Ingo Althöfer. Rule numbers refer to docs/rules.md."""

from typing import TYPE_CHECKING

from ..on_demand import names_on_demand

if TYPE_CHECKING:
    from .events import DieRolled, GameWon, StoneCaptured, StoneMoved, StonesArranged
    from .notation import format_position, parse_position, parse_square, square_name
    from .rules import EinsteinRules, movable_stones, targets
    from .state import BOARD, DARK, GOALS, HOMES, LIGHT, NUMBERS, Action, Arrange, Move, Position, Roll, Stone
else:
    __getattr__ = names_on_demand(__name__, ("state", "events", "notation", "rules"))

__all__ = [
    "BOARD",
    "DARK",
    "GOALS",
    "HOMES",
    "LIGHT",
    "NUMBERS",
    "Action",
    "Arrange",
    "DieRolled",
    "EinsteinRules",
    "GameWon",
    "Move",
    "Position",
    "Roll",
    "Stone",
    "StoneCaptured",
    "StoneMoved",
    "StonesArranged",
    "format_position",
    "movable_stones",
    "parse_position",
    "parse_square",
    "square_name",
    "targets",
]
