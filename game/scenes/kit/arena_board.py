"""Draws an arena's fields, chips and crowd."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import partial

from ...level_files import Scenery
from ...play.seats import Seat
from ...rules import Cell
from ...rules.arena import ArenaRules, Board
from ...rules.grid import Area
from ...ui import effects, theme
from ...ui.canvas import Canvas
from ...ui.easing import LANDING, arc, bounce, phase
from ...ui.focus import Node
from ...ui.geometry import Box, around
from ...ui.preloader import Drawing
from ...ui.scenery import SceneryView, draw_backdrop
from . import figures

BOARD_BOX = Box(6, 6, 708, 708)
_RIM = 72 / 128


def field_id(cell: Cell) -> str:
    return f"field:{cell.column},{cell.row}"


class ArenaBoardView:
    """`scenery` is already fitted to `area`."""

    def __init__(
        self,
        canvas: Canvas,
        scenery: Scenery,
        board: Board,
        area: Area,
        seats: Sequence[Seat],
        box: Box = BOARD_BOX,
        pips: bool = False,
    ) -> None:
        self._canvas, self._scenery, self._board, self._area, self._seats = (
            canvas,
            scenery,
            board,
            area,
            seats,
        )
        self._pips = pips
        self._view = SceneryView(canvas, scenery, box, _RIM)

    @classmethod
    def of(
        cls, canvas: Canvas, scenery: Scenery, rules: ArenaRules, seats: Sequence[Seat], box: Box = BOARD_BOX
    ) -> "ArenaBoardView":
        return cls(canvas, scenery, rules.board, rules.area, seats, box, rules.variant.pips)

    def box(self, cell: Cell) -> Box:
        centre = self._view.centre(Cell(cell.column - self._area.left, cell.row - self._area.top))
        return around(centre, self._view.cell_size * 0.91)

    def field_nodes(self, press: Callable[[Cell], object]) -> list[Node]:
        return [
            Node(
                field_id(cell),
                self.box(cell),
                str(self._board.number_at(cell)),
                partial(press, cell),
                group="board",
                sound=None,
            )
            for cell in self._board.fields(self._area)
        ]

    def draw_floor(self, crowd_mood: str = "idle") -> None:
        draw_backdrop(self._canvas, self._scenery.backdrop)
        self._view.draw(crowd_mood)

    def draw_inset(self) -> None:
        """The floor without the backdrop, for a board within a dialog."""
        self._view.draw()

    def crowd_moods(self) -> Iterator[Drawing]:
        return self._view.crowd_moods()

    def draw_fields(self, owners: Mapping[Cell, int], hidden: Container[Cell] = ()) -> None:
        """Chips on `hidden` cells are left to an animation."""
        chips = {cell: seat for cell, seat in owners.items() if cell not in hidden}

        def draw() -> None:
            for cell in self._board.fields(self._area):
                if cell in chips:
                    self.draw_chip(cell, chips[cell])
                else:
                    self.draw_number(cell)

        place = self._view.fields
        self._canvas.still(
            (self._board, self._area, place, tuple(self._seats), frozenset(chips.items())), draw
        )

    def draw_number(self, cell: Cell) -> None:
        if self._canvas.look.high_contrast:
            box = self.box(cell)
            self._canvas.slab(box, theme.WHITE, box.width * 0.2, edge=theme.INK, edge_width=3)
        self._draw_label(cell)

    def _draw_label(self, cell: Cell) -> None:
        box, label = self.box(cell), str(self._board.number_at(cell))
        if self._pips:
            figures.pips(self._canvas, box, self._board.number_at(cell))
        else:
            size = box.height * min(0.58, 1.36 / len(label))
            self._canvas.text(label, box.move(0, -box.height * 0.035), size)

    def draw_chip(self, cell: Cell, seat: int, mood: str = "idle") -> None:
        figures.chip(self._canvas, self._seats[seat].figure, theme.SEAT_COLOURS[seat], self.box(cell), mood)

    def draw_waving_chip(self, cell: Cell, seat: int, seconds: float) -> None:
        """It shows that the field is taken."""
        swell = 0 if self._canvas.look.calm else arc(phase(seconds, 0, 0.5))
        with self._canvas.moved(self.box(cell).center, 1 + 0.2 * swell):
            self.draw_chip(cell, seat, "cheer")

    def draw_landing(self, cell: Cell, seat: int, progress: float) -> None:
        box, height = self.box(cell), bounce(progress)
        with self._canvas.moved(box.center, 1 + 0.5 * height, (0, -90 * height), phase(progress, 0, 0.15)):
            self.draw_chip(cell, seat, "cheer")
        effects.burst(self._canvas, box.center, phase(progress, LANDING, 1), box.width, "star")

    def dim_fields(self) -> None:
        """Lets what is drawn next stand in the spotlight."""
        self._canvas.slab(self._view.fields.inflate(8, 8), theme.NIGHT, 22, alpha=0.55)

    def draw_row(self, cells: Sequence[Cell], seat: int, progress: float) -> None:
        """The chips light up and hop, one after another."""
        for cell in cells:
            self._canvas.sprite(
                "pieces/rays", around(self.box(cell).center, self.box(cell).width * 2.1), tint=theme.GOLD
            )
        for index, cell in enumerate(cells):
            box, start = self.box(cell), index * 0.06
            hop = arc(phase(progress, start, start + 0.2)) + arc(phase(progress, start + 0.4, start + 0.6))
            with self._canvas.moved(by=(0, -26 * hop)):
                self._canvas.slab(
                    box.inflate(14, 14), theme.GOLD, box.width * 0.26, edge=theme.WHITE, edge_width=3
                )
                self.draw_chip(cell, seat, "cheer")

    def mark(self, cell: Cell, colour: str) -> None:
        self._canvas.ring(self.box(cell).inflate(8, 8), colour, 22, 7, dashed=True, halo=theme.WHITE)

    def recommend(self, cell: Cell) -> None:
        """Lights up a free field, as a hint or a review does."""
        box = self.box(cell)
        self._canvas.cover(box)
        self._canvas.slab(box.inflate(8, 8), theme.GOLD, box.width * 0.22, 6, gloss=True, edge=theme.WHITE)
        self._draw_label(cell)
        with self._canvas.moved(by=(0, 3 * self._canvas.wave(5))):
            self._canvas.sprite("pieces/star", around(box.move(6, 6).topleft, box.width * 0.42))
