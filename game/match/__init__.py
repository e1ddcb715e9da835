"""A game in progress, whichever game it is."""

from .luck import Luck, ScriptedLuck, SeededLuck, derive_seed
from .match import Match, Step

__all__ = ["Luck", "Match", "ScriptedLuck", "SeededLuck", "Step", "derive_seed"]
