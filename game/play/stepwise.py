"""Long work as a generator, so that a window can draw between its steps and a terminal can show a bar."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import TypeAlias, TypeVar

Made = TypeVar("Made")

Steps: TypeAlias = Generator[float, None, Made]
"""Yields the share that is done, from 0 to 1, and returns what it has made. Closing it stops the work."""


def finish(steps: Steps[Made], watch: Callable[[float], object] = lambda share: None) -> Made:
    with closing(steps):
        while True:
            try:
                watch(next(steps))
            except StopIteration as end:
                made: Made = end.value
                return made


def stretch(steps: Steps[Made], start: float, length: float) -> Steps[Made]:
    """The steps as one stretch of a longer piece of work."""
    with closing(steps):
        while True:
            try:
                share = next(steps)
            except StopIteration as end:
                made: Made = end.value
                return made
            yield start + length * share
