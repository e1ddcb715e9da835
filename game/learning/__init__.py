"""What a child knows and what helps next. Nothing here draws or stores. docs/learning.md has the methods."""

from .attempts import Attempt, Help, Mode
from .choices import RANGES, TABLES, Choices
from .facts import Fact
from .mastery import Mastery
from .progress import Progress
from .slips import Slip, slip_of

__all__ = [
    "RANGES",
    "TABLES",
    "Attempt",
    "Choices",
    "Fact",
    "Help",
    "Mastery",
    "Mode",
    "Progress",
    "Slip",
    "slip_of",
]
