"""House options that even out a game between people of different ages. All are off by default."""

from enum import StrEnum

HINTS_PER_GAME = 3
CLOCKS = (0, 60, 30, 15)
"""The seconds that a seat may be given for a turn; 0 is no clock."""


class Challenge(StrEnum):
    HELPER = "helper"
    NORMAL = "normal"
    PRO = "pro"

    @property
    def fills_in_results(self) -> bool:
        return self is Challenge.HELPER

    def hint_allowance(self, people: int) -> int | None:
        """Hints are counted only where they would be unfair to another person."""
        return None if self is Challenge.HELPER or people == 1 else HINTS_PER_GAME
