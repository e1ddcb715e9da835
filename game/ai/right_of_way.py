"""Lets the drawing thread have the interpreter to itself for the few milliseconds of a frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, current_thread, main_thread

_clear = Event()
_clear.set()


@contextmanager
def right_of_way() -> Iterator[None]:
    _clear.clear()
    try:
        yield
    finally:
        _clear.set()


def give_way() -> None:
    """A search calls this about every millisecond."""
    if not _clear.is_set() and current_thread() is not main_thread():
        _clear.wait()
