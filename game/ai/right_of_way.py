"""Lets the drawing thread have the interpreter to itself for the few milliseconds of a frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, current_thread, main_thread
from time import monotonic

# A frame that takes longer may itself be waiting for the other thread, as for a module that it is loading.
_LONGEST_RIGHT = 0.025

_clear = Event()
_clear.set()
_until = 0.0


@contextmanager
def right_of_way() -> Iterator[None]:
    global _until
    _until = monotonic() + _LONGEST_RIGHT
    _clear.clear()
    try:
        yield
    finally:
        _clear.set()


def seconds_in_frame() -> float:
    """How long the frame under way has taken so far. 0 between frames."""
    return 0.0 if _clear.is_set() else monotonic() - (_until - _LONGEST_RIGHT)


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


def give_way() -> None:
    """Other threads call this about every millisecond."""
    if not _clear.is_set() and current_thread() is not main_thread():
        _clear.wait(max(0, _until - monotonic()))
