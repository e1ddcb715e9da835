"""All that lies behind a board's fields, drawn cheaply enough for a round in which everything moves."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import floor, sin

from .....level_files import Scenery, TileImage
from .....platform.pictures import Collage, Picture, Shape, Sprite, Stamp
from .....rules import Cell
from .....ui import theme
from .....ui.canvas import Canvas
from .....ui.preloader import Drawing
from .....ui.scenery import SceneryView, draw_backdrop
from .field_board import RIM, FieldBoard

_JUMPS_A_SECOND = 12


class FieldScenery:
    """`furnish` draws plates that never change. They become one opaque picture with backdrop and floor.

    That leaves a patch one layer to repaint instead of four, and the painter's cache to the figures.
    """

    def __init__(self, scenery: Scenery, board: FieldBoard, furnish: Callable[[Canvas], None]) -> None:
        self._board, self._furnish = board, furnish
        self._floor = replace(scenery, layers=tuple(one for one in scenery.layers if one.name != "crowd"))
        self._crowd = [tile for one in scenery.layers if one.name == "crowd" for tile in one.tiles.items()]

    def draw(self, canvas: Canvas, crowd_mood: str) -> None:
        """It comes first, because it fits the board to the window's pixels."""
        canvas.still(self, lambda: canvas.place(self._ground(canvas), theme.STAGE.center))
        for index, (cell, picture) in enumerate(self._crowd):
            lift = 0.0
            if crowd_mood == "cheer" and not canvas.look.calm:
                # Each moves only in every fifth frame, and not in the same one as their neighbour.
                moment = floor(canvas.look.time * _JUMPS_A_SECOND + index / 5) / _JUMPS_A_SECOND
                lift = round(2 * abs(sin(moment * 7 + index * 2.3))) * 0.05
            draw = partial(self._draw_spectators, canvas, cell, picture, crowd_mood, lift)
            canvas.still((self, index, crowd_mood, lift), draw)

    def drawings(self, canvas: Canvas) -> Iterator[Drawing]:
        for picture in dict.fromkeys(picture for _, picture in self._crowd):
            for mood in ("gasp", "cheer"):
                yield partial(self._draw_spectators, canvas, Cell(0, 0), picture, mood, 0)

    def _ground(self, canvas: Canvas) -> Collage:
        sketch = Canvas(canvas.size, canvas.fonts, canvas.look)
        view = SceneryView(sketch, self._floor, self._board.room, RIM)
        self._board.cell_size, self._board.fields = view.cell_size, view.fields
        draw_backdrop(sketch, self._floor.backdrop)
        view.draw()
        self._furnish(sketch)
        backdrop, *rest = sketch.stamps
        return Collage(canvas.size, tuple(map(_part, rest)), backdrop.picture)

    def _draw_spectators(
        self, canvas: Canvas, cell: Cell, picture: TileImage, mood: str, lift: float
    ) -> None:
        size = canvas.pixels(self._board.tile(cell))
        sprite = partial(Sprite, str(picture.path), size, region=picture.region, flips=picture.flips)
        spot = self._board.spot((cell.column, cell.row - lift))
        canvas.place(sprite(mood), spot, stand_in=None if mood == "idle" else sprite("idle"))


def _part(stamp: Stamp) -> tuple[Picture, int, int]:
    picture = stamp.picture
    assert isinstance(picture, Shape | Collage)
    width, height = (picture.stretched_to if isinstance(picture, Shape) else None) or picture.size
    return picture, round(stamp.x - width / 2), round(stamp.y - height / 2)
