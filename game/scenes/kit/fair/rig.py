"""Carries a prize's parts onto the stage. Lengths are the art's: a prize stands on (0, 0), about 230 high."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from math import cos, sin, tau
from pathlib import Path

from msgspec import Struct

from ....resources import art
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.easing import phase, smooth
from ....ui.geometry import Box, Spot, Vector, around
from .. import figures

PRIZE_SIZE = 240
PAINTS = ("#f2505d", theme.GOLD, theme.TEAL, theme.PINK, theme.BLUE, "#a07af0")
_REGULARS = ("cat", "frog", "panda", "pig", "penguin", "lion", "bunny")


@cache
def _frame_of(part: str) -> Box:
    """Where the picture lies around the point that it is held and turned by."""
    found = re.search(r'viewBox="([^"]+)"', Path(art(f"fair/{part}")).read_text("utf-8"))
    assert found is not None
    return Box(*map(float, found[1].split()))


def excitement(act: float) -> float:
    """Rises to 1 as a reaction starts, and falls as it ends."""
    return smooth(phase(act, 0, 0.15)) * smooth(phase(1 - act, 0, 0.25))


class Rig(Struct):
    """`clock` drives what goes round and round. `act` runs from 0 to 1 after a press, and is 0 otherwise.

    `guest` is the figure that takes the first seat.
    """

    canvas: Canvas
    foot: Spot
    unit: float
    clock: float = 0
    act: float = 0
    guest: str = ""
    facing: int = 1

    @property
    def joy(self) -> float:
        return excitement(self.act)

    def wave(self, speed: float, offset: float = 0) -> float:
        return sin(self.clock * speed + offset)

    def cycles(self, count: int, speed: float) -> Iterator[tuple[int, float]]:
        """For things that follow each other without end: how far each has come, from 0 to 1."""
        return ((index, (self.clock * speed + (index + 0.5) / count) % 1) for index in range(count))

    def circling(self, count: int, speed: float, gap: float = 0) -> list[tuple[int, float, float]]:
        """Each one's index, and how far right and in front it is on a circle. The rearmost is first."""
        angles = ((index, self.clock * speed + 0.5 - index * (gap or tau / count)) for index in range(count))
        return sorted(((index, sin(angle), cos(angle)) for index, angle in angles), key=lambda one: one[2])

    def part(
        self,
        name: str,
        spot: Spot = (0, 0),
        turn: float = 0,
        size: float = 1,
        paint: str | None = None,
        mirrored: bool = False,
        zoom: float = 1,
        alpha: float = 1,
    ) -> None:
        """`turn` is clockwise. Each `size` is rasterised anew, so what grows and shrinks uses `zoom`."""
        frame = _frame_of(name)
        offset = Vector(-frame.centerx if mirrored else frame.centerx, frame.centery) * size
        centre = self._on_stage(offset.rotate(turn) + spot)
        box = around(centre, frame.width * size * self.unit, frame.height * size * self.unit)
        angle, flipped = -turn * self.facing, mirrored != (self.facing < 0)
        if zoom == 1:
            self.canvas.sprite(f"fair/{name}", box, None, None, angle, alpha, paint, flipped)
        else:
            with self.canvas.moved(self._on_stage(spot), zoom):
                self.canvas.sprite(f"fair/{name}", box, None, None, angle, alpha, paint, flipped)

    def piece(self, name: str, spot: Spot, size: float, zoom: float = 1, alpha: float = 1) -> None:
        centre = self._on_stage(spot)
        with self.canvas.moved(centre, zoom):
            self.canvas.sprite(f"pieces/{name}", around(centre, size * self.unit), alpha=alpha)

    def head(self, figure: str, spot: Spot, size: float) -> None:
        box = around(self._on_stage(spot), size * self.unit)
        figures.animal(self.canvas, figure, box, "cheer" if self.act else "idle")

    def rider(self, seat: int, spot: Spot, size: float, regular: int = 0, whole: bool = False) -> None:
        """`spot` is the middle of the head. `regular` varies who rides when no guest does."""
        if whole:
            neck = (spot[0], spot[1] + size * 0.42)
            self.part("torso", neck, size=size / 60, paint=PAINTS[(seat + regular) % len(PAINTS)])
        figure = _REGULARS[(seat + regular) % len(_REGULARS)]
        self.head(self.guest if self.guest and seat == 0 else figure, spot, size)

    def _on_stage(self, spot: Spot) -> Spot:
        return self.foot[0] + spot[0] * self.unit * self.facing, self.foot[1] + spot[1] * self.unit


Motion = Callable[[Rig], None]


def turned(pivot: Spot, offset: Spot, degrees: float) -> Vector:
    return Vector(*offset).rotate(degrees) + pivot
