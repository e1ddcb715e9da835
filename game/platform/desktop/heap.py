"""Makes glibc give back the memory of old pictures. Other systems do so by themselves."""

import ctypes
import sys
from contextlib import suppress

_MMAP_THRESHOLD, _MOST_HEAPS = -3, -8


def keep_heap_small() -> None:
    """Left to itself, glibc keeps freed backdrops in its heap, where they add up from scene to scene."""
    _call("mallopt", _MMAP_THRESHOLD, 256 * 1024)
    # With a heap for each thread, what one has freed would be of no use to the others.
    _call("mallopt", _MOST_HEAPS, 1)


def return_free_memory() -> None:
    _call("malloc_trim", 0)


def _call(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)
