"""Rounds of tasks chosen for one child."""

from .chooser import open_topics
from .round import Round
from .tasks import Task, Tile, TileKind

__all__ = ["Round", "Task", "Tile", "TileKind", "open_topics"]
