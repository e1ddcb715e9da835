"""The dragon in his lair: what mood he is in, and how much fight he has left."""

from collections.abc import Iterator
from functools import partial
from math import ceil, floor
from typing import NamedTuple

from msgspec.structs import replace

from .....rules.dragon import DragonState
from .....rules.dragon.breath import PHASES
from .....rules.grid import Area
from .....rules.party import SECOND
from .....ui import theme
from .....ui.canvas import Canvas
from .....ui.geometry import Box, Vector, columns
from .....ui.preloader import Drawing
from ....kit import boss
from .field_board import FieldBoard
from .field_cues import Cues

INHALING = 2 * SECOND
_HEARTS = Box(312, 14, 204, 92)
_BAR_STEPS = 24
_DRAIN = 0.6
_MOVES_A_SECOND = 15


class _Fit(NamedTuple):
    start: float
    seconds: float
    mood: boss.BossMood


class DragonBoss:
    """At the board's top edge he sits in full size. Within the board, he looks out of his pit."""

    def __init__(self, board: FieldBoard, lair: Area, cues: Cues, state: DragonState, breed: str) -> None:
        self._board, self._lair, self._cues, self._breed = board, lair, cues, breed
        self._looming = lair.top > 0
        self._fits: list[_Fit] = []
        self._hearts = _hearts_left(state)
        self._hurt_at = 0.0

    @property
    def box(self) -> Box:
        lair, size = self._lair, self._board.cell_size
        foot = self._board.spot((lair.left + (lair.width - 1) / 2, lair.top + lair.height - 0.5))
        if self._looming:
            width = size * (lair.width + 0.5)
            return Box(foot.x - width / 2, foot.y - size * 0.22 - width * 0.55, width, width * 0.55)
        width = size * (lair.width + 0.4)
        return Box(foot.x - width / 2, foot.y - width * 15 / 14, width, width * 15 / 14)

    @property
    def mouth(self) -> Vector:
        return boss.mouth(self.box, self._looming)

    def feel(self, mood: boss.BossMood, seconds: float, delay: float = 0) -> None:
        """Of two moods at once, the one that began later shows."""
        self._fits = sorted([*self._fits, _Fit(self._cues.now + delay, seconds, mood)])

    def hurt(self, delay: float) -> None:
        """His hearts wait for the blow to arrive."""
        if self._hurt_at < self._cues.now:
            self._hurt_at = self._cues.now + delay

    def follow(self, state: DragonState, seconds: float) -> None:
        now = self._cues.now
        self._fits = [fit for fit in self._fits if now < fit.start + fit.seconds]
        if now >= self._hurt_at:
            left = _hearts_left(state)
            self._hearts = max(left, self._hearts - seconds * max(_DRAIN, 4 * (self._hearts - left)))

    def mood(self, state: DragonState, time: int, is_over: bool) -> tuple[boss.BossMood, float]:
        """With its progress. `time` is the round's."""
        now = self._cues.now
        if begun := [fit for fit in self._fits if fit.start <= now]:
            return begun[-1].mood, (now - begun[-1].start) / begun[-1].seconds
        if is_over:
            return "gloat" if state.health else "angry" if self._fits else "asleep", 0
        if not state.breathing_in:
            return "angry" if state.phase == PHASES - 1 else "idle", 0
        wait = state.acts_at - time
        return ("inhale", 1 - wait / INHALING) if wait <= INHALING else ("scheme", 0)

    def draw(self, canvas: Canvas, mood: boss.BossMood, progress: float) -> None:
        """He is large and has many layers, so he moves less often than the frames come."""
        look = replace(canvas.look, time=floor(canvas.look.time * _MOVES_A_SECOND) / _MOVES_A_SECOND)
        with canvas.looking(look):
            boss.dragon(canvas, self.box, mood, round(progress * 12) / 12, self._looming, self._breed)

    def draw_plates(self, canvas: Canvas) -> None:
        canvas.slab(_HEARTS, theme.PURPLE, 24, edge=theme.WHITE, edge_width=3)
        if self._looming:
            first, *_, last = self._lair.cells()
            pit = self._board.box(first).union(self._board.box(last)).inflate(0, -12).move(0, -6)
            canvas.slab(pit, theme.NIGHT, 26, edge=theme.GOLD, edge_width=6)

    def draw_hearts(self, canvas: Canvas) -> None:
        steps = ceil(self._hearts * _BAR_STEPS)
        canvas.still(("hearts", steps), partial(_draw_hearts, canvas, steps))

    def drawings(self, canvas: Canvas) -> Iterator[Drawing]:
        yield from boss.drawings(canvas, self.box, self._looming, self._breed)
        yield partial(_draw_hearts, canvas, 1)


def _hearts_left(state: DragonState) -> float:
    return PHASES - state.phase - 1 + state.health / state.full_health


def _draw_hearts(canvas: Canvas, steps: int) -> None:
    """Beneath each heart, a bar shows what is left of it."""
    inner = _HEARTS.inflate(-24, -16)
    boss.hearts(canvas, Box(inner.x, inner.y, inner.width, 57), ceil(steps / _BAR_STEPS), PHASES)
    for index, place in enumerate(columns(inner, PHASES, 5)):
        share = min(1, steps / _BAR_STEPS - index)
        bar = Box(place.x, place.bottom - 19, place.width, 16)
        canvas.slab(bar, theme.NIGHT, 6)
        if share > 0:
            canvas.slab(Box(bar.x, bar.y, max(4, bar.width * share), bar.height), theme.PINK, 6)
