"""Lets the drawing thread have the interpreter to itself for the few milliseconds of a frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, current_thread, main_thread
from time import monotonic

# A frame that takes longer may itself be waiting for the other thread.
_LONGEST_RIGHT = 0.025

_clear = Event()
_clear.set()
_began = 0.0


@contextmanager
def right_of_way() -> Iterator[None]:
    global _began
    _began = monotonic()
    _clear.clear()
    try:
        yield
    finally:
        _clear.set()


def seconds_in_frame() -> float:
    """How long the frame under way has taken so far. 0 between frames."""
    return 0.0 if _clear.is_set() else monotonic() - _began


@contextmanager
def waiting_for_others() -> Iterator[None]:
    """Within a frame that cannot go on without another thread's work."""
    had_right = not _clear.is_set() and current_thread() is main_thread()
    if had_right:
        _clear.set()
    try:
        yield
    finally:
        if had_right:
            _clear.clear()


def give_way(longest: float = _LONGEST_RIGHT) -> None:
    """Other threads call this about every millisecond. They wait until the frame is `longest` seconds old."""
    if not _clear.is_set() and current_thread() is not main_thread():
        _clear.wait(max(0, _began + longest - monotonic()))
