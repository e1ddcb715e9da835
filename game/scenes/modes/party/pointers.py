"""The mouse and fingers in a party game."""

from collections.abc import Callable, Sequence
from functools import partial
from math import copysign
from typing import NamedTuple

from ....input.intents import Point
from ....play.party import RACE
from ....rules import Cell
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import phase, smooth
from ....ui.focus import Node
from ....ui.geometry import Spot, Vector
from ....ui.press_guard import DOUBLE_CLICK_SECONDS
from .views import PartyView

_HINT_SECONDS = 1.6
_FINGER_REACH, _HINT_LENGTH = 24, 110


class _Drag(NamedTuple):
    seat: int
    start: Spot
    spot: Spot
    since: float

    @property
    def is_click(self) -> bool:
        return Vector(*self.start).distance_to(self.spot) < _FINGER_REACH


def must_drag(game: str, pointer_seats: int) -> bool:
    """In Race, each has a lane of their own."""
    return pointer_seats > 1 and game != RACE


def draw_drag(canvas: Canvas, start: Spot, goal: Spot, colour: str, progress: float) -> None:
    """A hand shows how an animal is dragged."""
    share = 1 if canvas.look.calm else smooth(phase(progress, 0.1, 0.7))
    tip = Vector(*start).lerp(goal, share)
    if tip.distance_to(start) > _FINGER_REACH:
        effects.arrow(canvas, start, tip, colour, 14)
    widgets.pointing_hand(canvas, tip, 64)


class PartyPointers:
    """A place is simply pressed, unless several pointer `seats` share one board.

    Then a finger belongs to the card or the animal where it came down, and is let go over a field.
    A press on a field alone is nobody's answer, and shows the animals being dragged there.
    """

    def __init__(self, view: PartyView, go_to: Callable[[int, Cell], None]) -> None:
        self.seats: Sequence[int] = ()
        self._view, self._go_to = view, go_to
        self._drags: dict[int | None, _Drag] = {}
        self._hint_since = -_HINT_SECONDS
        self._hint_goal: Spot | None = None

    @property
    def must_drag(self) -> bool:
        return must_drag(self._view.played.plan.game, len(self.seats))

    def add_nodes(self, canvas: Canvas) -> None:
        for seat in () if self.must_drag else self.seats:
            for index, (cell, number) in enumerate(self._view.played.options(seat).items()):
                box, press = self._view.place_box(seat, cell), partial(self._go_to, seat, cell)
                canvas.add_node(
                    Node(f"place:{seat}:{index}", box, str(number), press, sound=None, owner=seat)
                )

    def point(self, point: Point, spot: Spot) -> None:
        held = self._drags.pop(point.finger, None)
        drag = held._replace(spot=spot) if held else None
        if point.phase == "down":
            self._come_down(point.finger, spot, drag)
        elif drag and (point.phase == "move" or (point.finger is None and drag.is_click)):
            # Small hands find it hard to hold a mouse button, so after a click the next one puts it down.
            self._drags[point.finger] = drag
        elif drag:
            self._put_down(drag.seat, spot)

    def _come_down(self, finger: int | None, spot: Spot, held: _Drag | None) -> None:
        seat, now = self._seat_at(spot), self._view.age
        is_double_click = held and held.is_click and now - held.since < DOUBLE_CLICK_SECONDS
        if held and finger is None and not is_double_click and self._cell_at(held.seat, spot):
            self._put_down(held.seat, spot)
        elif seat is not None:
            self._drags[finger] = _Drag(seat, spot, spot, now)
        else:
            self._hint_since, self._hint_goal = now, spot if self._is_on_board(spot) else None

    def _put_down(self, seat: int, spot: Spot) -> None:
        if cell := self._cell_at(seat, spot):
            self._go_to(seat, cell)
        else:
            self.show_hint()

    def _cell_at(self, seat: int, spot: Spot) -> Cell | None:
        view = self._view
        return next((one for one in view.played.options(seat) if view.place_box(seat, one).holds(spot)), None)

    def _is_on_board(self, spot: Spot) -> bool:
        return any(self._cell_at(seat, spot) for seat in self.seats)

    def let_go(self) -> None:
        self._drags.clear()

    def show_hint(self) -> None:
        if self._view.age > self._hint_since + _HINT_SECONDS:
            self._hint_since, self._hint_goal = self._view.age, None

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        for drag in self._drags.values():
            colour, animal = view.contestants[drag.seat].colour, view.animal_box(drag.seat)
            canvas.ring(animal.inflate(14, 14), colour, 26, 7, halo=theme.WHITE)
            if not drag.is_click:
                effects.arrow(canvas, animal.center, drag.spot, colour, 14)
        progress = (view.age - self._hint_since) / _HINT_SECONDS
        for seat in self.seats if self.must_drag and progress < 1 and not self._drags else ():
            start = Vector(*view.animal_box(seat).center)
            # Up or down, as the countdown covers the middle.
            goal = self._hint_goal or (
                start.x,
                start.y + copysign(_HINT_LENGTH, theme.STAGE.centery - start.y),
            )
            draw_drag(canvas, start, goal, view.contestants[seat].colour, progress)

    def _seat_at(self, spot: Spot) -> int | None:
        reach = _FINGER_REACH
        boxes = [(seat, self._view.question_box(seat)) for seat in self.seats]
        boxes += [(seat, self._view.animal_box(seat).inflate(reach, reach)) for seat in self.seats]
        touched = [(Vector(*box.center).distance_to(spot), seat) for seat, box in boxes if box.holds(spot)]
        return min(touched)[1] if touched else None
