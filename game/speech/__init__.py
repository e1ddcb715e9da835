"""Speaks with the computer's own voice, in a child process."""

from .speaker import Speaker, Status
from .wording import in_words, spoken_step, spoken_sum

__all__ = ["Speaker", "Status", "in_words", "spoken_step", "spoken_sum"]
