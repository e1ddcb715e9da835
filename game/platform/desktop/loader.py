"""Loads code and maps on a thread of its own, in the pauses between frames."""

import gc
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from threading import Thread, current_thread

from ...ai.right_of_way import give_way
from .priority import step_back

# The frame may need the very module that this thread is in the middle of.
_SECONDS_WITHIN_AN_IMPORT = 0.006


class BackgroundLoader(Thread):
    def __init__(self, steps: Iterable[Callable[[], object]]) -> None:
        super().__init__(name="loader")
        self._steps = steps
        self._is_wanted = True

    def run(self) -> None:
        step_back()
        # A step that fails will fail again in the scene that needs it, where the error is reported.
        with suppress(Exception):
            for step in self._steps:
                if not self._is_wanted:
                    return
                give_way()
                step()
        # All this lives as long as the game, so no collection need look at it again.
        gc.freeze()

    def close(self) -> None:
        self._is_wanted = False
        self.join()


class _BetweenModules:
    """Finds nothing, but is asked before every module. One import can load a hundred of them."""

    @staticmethod
    def find_spec(*_: object) -> None:
        if isinstance(current_thread(), BackgroundLoader):
            give_way(_SECONDS_WITHIN_AN_IMPORT)


def load_in_background(steps: Iterable[Callable[[], object]]) -> BackgroundLoader:
    if _BetweenModules not in sys.meta_path:
        sys.meta_path.insert(0, _BetweenModules)
    loader = BackgroundLoader(steps)
    loader.start()
    return loader
