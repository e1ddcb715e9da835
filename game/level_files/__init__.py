"""Reads boards and their scenery from Tiled maps."""

from .errors import LevelError
from .level import EINSTEIN, Level, builtin_level, read_level
from .scenery import Layer, Picture, Scenery

__all__ = ["EINSTEIN", "Layer", "Level", "LevelError", "Picture", "Scenery", "builtin_level", "read_level"]
