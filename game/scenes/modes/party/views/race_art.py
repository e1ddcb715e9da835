"""The track's small pictures, of which a frame has dozens."""

from functools import lru_cache

from .....platform.pictures import Sprite
from .....resources import art
from .....ui.canvas import Canvas
from .....ui.geometry import Spot


def draw_art(canvas: Canvas, name: str, centre: Spot, size: float, paint: str | None = None) -> None:
    """Quicker than `Canvas.sprite`, as it needs no box."""
    canvas.place(_sprite(name, round(size * canvas.scale), paint and canvas.colour(paint)), centre)


@lru_cache(maxsize=64)
def _sprite(name: str, side: int, paint: str | None) -> Sprite:
    return Sprite(art(f"scenery/track/{name}"), (side, side), paint=paint)
