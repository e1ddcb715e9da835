"""Runs an app frame by frame, and times each."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import pygame

from game.desktop_app import DesktopApp

FRAME = 1 / 60


@dataclass
class Timings:
    """In milliseconds. Each frame has its wall time, its thread's processor time and its scene.

    `waits` run from the frame that changes the scene, or first lacks a picture, to the first that has all.
    """

    frames: list[tuple[float, float, str]] = field(default_factory=list)
    waits: list[tuple[float, str]] = field(default_factory=list)
    presses: int = 0
    unanswered: list[str] = field(default_factory=list)


class Stopwatch:
    """It keeps to 60 frames a second while another thread works, and otherwise leaves out the pauses."""

    def __init__(self, app: DesktopApp) -> None:
        self.app = app
        self.timings = Timings()
        self._scene = app.manager.top
        self._scene_since: float | None = None
        self._work_of_others = 0

    def frame(self, action: Callable[[], object] = lambda: None) -> None:
        """The `action` is part of the frame."""
        manager, began = self.app.manager, time.perf_counter()
        is_press, was_pressed_on = pygame.event.peek((pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)), self._name
        with self.timed():
            action()
            painted = self.app.advance(FRAME)
        self.timings.presses += is_press
        if is_press and not painted:
            self.timings.unanswered.append(was_pressed_on)
        is_complete = self.app.system.painter.is_complete
        if manager.top is not self._scene or not is_complete:
            self._scene, self._scene_since = manager.top, self._scene_since or began
        if self._scene_since and is_complete:
            self.timings.waits.append((1000 * (time.perf_counter() - self._scene_since), self._name))
            self._scene_since = None
        if self._others_work() or self._scene_since:
            time.sleep(max(0, began + FRAME - time.perf_counter()))

    def run(self, seconds: float) -> None:
        for _ in range(max(1, round(seconds / FRAME))):
            self.frame()

    @contextmanager
    def timed(self) -> Iterator[None]:
        """Whatever happens inside counts as one frame."""
        wall, processor = time.perf_counter(), time.thread_time()
        yield
        wall, processor = time.perf_counter() - wall, time.thread_time() - processor
        self.timings.frames.append((1000 * wall, 1000 * processor, self._name))

    @property
    def _name(self) -> str:
        return type(self.app.manager.top).__name__

    def _others_work(self) -> bool:
        # Gives a thread that has waited for the frame's end the time to go on.
        time.sleep(0.0002)
        before, self._work_of_others = self._work_of_others, 0
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and thread.native_id:
                try:
                    with open(f"/proc/self/task/{thread.native_id}/schedstat") as times:  # noqa: PTH123
                        self._work_of_others += int(times.read().split()[0])
                except (FileNotFoundError, ProcessLookupError):
                    continue
        return self._work_of_others != before
