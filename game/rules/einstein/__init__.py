"""EinStein würfelt nicht!, by Ingo Althöfer. Rule numbers refer to docs/rules.md."""

from .events import DieRolled, GameWon, StoneCaptured, StoneMoved, StonesArranged
from .notation import format_position, parse_position, parse_square, square_name
from .rules import EinsteinRules, movable_stones, targets
from .state import BOARD, DARK, GOALS, HOMES, LIGHT, NUMBERS, Action, Arrange, Move, Position, Roll, Stone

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
