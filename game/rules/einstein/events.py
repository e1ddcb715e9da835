"""What happened in an EinStein step, for animation and sound."""

from dataclasses import dataclass

from ..grid import Cell
from .state import Stone


@dataclass(frozen=True)
class StonesArranged:
    side: int


@dataclass(frozen=True)
class DieRolled:
    side: int
    face: int


@dataclass(frozen=True)
class StoneMoved:
    stone: Stone
    origin: Cell
    target: Cell


@dataclass(frozen=True)
class StoneCaptured:
    stone: Stone
    cell: Cell


@dataclass(frozen=True)
class GameWon:
    side: int


Event = StonesArranged | DieRolled | StoneMoved | StoneCaptured | GameWon
