"""Does long work between frames, with a bar. The work stays on this thread, where the store lives."""

import time
from collections.abc import Callable
from functools import partial
from typing import Generic

from ...play.stepwise import Made, Steps
from ...storage.profiles import ProfileError
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Box, around
from ...ui.press_guard import Breather
from .screen import Dialog
from .shell import Shell

_SECONDS_A_FRAME = 0.03
_BOX = around(theme.STAGE.center, 760, 300)


class Working(Dialog, Generic[Made]):
    """It closes itself before it calls `on_done`. A `ProfileError` ends the work and is told.

    Without `on_stopped` the work cannot be stopped. What is put into `afterwards` waits for its end.
    """

    breather = Breather(0.5)

    def __init__(
        self,
        shell: Shell,
        title: str,
        steps: Steps[Made],
        on_done: Callable[[Made], object],
        on_stopped: Callable[[], object] | None = None,
        on_refused: Callable[[ProfileError], object] | None = None,
    ) -> None:
        super().__init__(shell)
        self.share = 0.0
        self.afterwards: list[Callable[[], object]] = []
        self._title, self._steps = title, steps
        self._on_done, self._on_stopped, self._on_refused = on_done, on_stopped, on_refused or self._tell

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        until = time.perf_counter() + _SECONDS_A_FRAME
        try:
            while time.perf_counter() < until:
                self.share = max(self.share, next(self._steps))
        except StopIteration as end:
            self._end(partial(self._on_done, end.value))
        except ProfileError as refusal:
            self._end(partial(self._on_refused, refusal))

    def back(self) -> None:
        if self._on_stopped:
            self.shell.manager.pop()
            self._on_stopped()

    def leave(self) -> None:
        self._steps.close()

    def draw(self, canvas: Canvas) -> None:
        with self.plate(canvas, _BOX, self._title):
            track = Box(_BOX.x + 50, _BOX.y + (100 if self._on_stopped else 140), _BOX.width - 100, 52)
            canvas.slab(track, theme.SAND, 26)
            # In whole percent, as each width is a picture of its own.
            filled = track.height + (track.width - track.height) * round(self.share, 2)
            canvas.slab(Box(track.x, track.y, filled, track.height), theme.GREEN, 26, gloss=True)
            canvas.text(self.say("working.share", percent=int(self.share * 100)), track, 30)
            if self._on_stopped:
                box = around((_BOX.centerx, _BOX.bottom - 72), 300, 76)
                widgets.button(canvas, Node("stop", box, self.say("working.stop"), self.back), "close")

    def _end(self, conclude: Callable[[], object]) -> None:
        self.shell.manager.pop()
        for action in (conclude, *self.afterwards):
            action()

    def _tell(self, refusal: ProfileError) -> None:
        self.shell.manager.notify(refusal.text(self.say))


def after_work(shell: Shell, action: Callable[[], object]) -> None:
    """At once, unless work is under way. So files that are dropped together take turns."""
    if isinstance(top := shell.manager.top, Working):
        top.afterwards.append(partial(after_work, shell, action))
    else:
        action()
