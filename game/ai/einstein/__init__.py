"""The computer player and the judge for EinStein."""

from .bot import EinsteinBot
from .judge import EinsteinJudge

__all__ = ["EinsteinBot", "EinsteinJudge"]
