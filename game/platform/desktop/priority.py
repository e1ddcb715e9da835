"""Keeps threads that work ahead from taking a core away from the frame."""

import os
import sys
from contextlib import suppress

_NICENESS = 10


def step_back() -> None:
    """For the calling thread, and those that it starts. Elsewhere it would slow the whole process."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(_NICENESS)
