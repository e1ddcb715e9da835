"""The rules of both games: pure functions over frozen states, free of pygame and of randomness."""

from .grid import Cell
from .protocol import Chance, Decision, Finished, IllegalAction, NotationError, Rules

__all__ = ["Cell", "Chance", "Decision", "Finished", "IllegalAction", "NotationError", "Rules"]
