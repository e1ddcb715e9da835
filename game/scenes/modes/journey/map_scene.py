"""The world map: choosing a stop, a region or an outfit."""

from functools import partial
from itertools import pairwise
from typing import Protocol

from ....catalog import kind_of
from ....input.intents import DIRECTIONS, MOUSE, Intent, Owner, Press
from ....journey.progress import JourneyProgress
from ....journey.route import Route, Stop
from ....play.seats import Seat
from ....storage.settings import SPEEDS
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around
from ...kit.screen import Screen
from ...kit.shell import Shell
from ...kit.wardrobe import Wardrobe
from . import map_controls
from .dragons import dragon_box, draw_dragon, draw_trail
from .medals import draw_medal, medal_box
from .traveller import Traveller
from .world_view import WorldView

_CAMERA_SPEED = 5.0
_STOP_REACH, _DRAGON_REACH = 90, 330


class Travels(Protocol):
    """The child's journey, as far as the map needs it."""

    route: Route
    seat: Seat
    year: int | None

    @property
    def progress(self) -> JourneyProgress: ...
    @property
    def courses_met(self) -> tuple[str, ...]: ...

    def dress(self, seat: Seat) -> None: ...
    def fly_to(self, region: str) -> None: ...
    def learn(self, stop: Stop) -> None: ...
    def visit(self, stop: Stop) -> None: ...


def stop_node_id(stop: Stop) -> str:
    return f"stop:{stop.id}"


class MapScene(Screen):
    """The view and the card follow the `chosen` stop. The animal does too, unless that stop is locked."""

    def __init__(self, shell: Shell, journey: Travels, coming_from: Stop | None = None) -> None:
        super().__init__(shell, [journey.seat])
        self.journey = journey
        self._route = route = journey.route
        self._spots = [route.world.spots[stop.id] for stop in route.stops]
        self.chosen = journey.progress.place(route, journey.year)
        self.traveller = Traveller(
            self._spots, route.stops.index(coming_from or self.chosen), self.audio.play
        )
        self.traveller.target = route.stops.index(self.chosen)
        self._camera = self.traveller.spot.x
        # The animal waits for the curtain to open before it sets off.
        self._sets_off_at = 0.5 if coming_from else 0.0

    @property
    def busy(self) -> bool:
        return self.traveller.is_moving or self._camera != self._camera_target

    def first_focus(self, owner: Owner) -> str:
        return stop_node_id(self.chosen)

    def cursor_colour(self, owner: Owner) -> str | None:
        """On a stop, the map draws the ring itself, beneath the stop's stars."""
        return None if self._stop_under_cursor() else super().cursor_colour(owner)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        settings = self.shell.settings
        if settings.reduced_motion:
            self.traveller.place, self._camera = self.traveller.target, self._camera_target
        elif self.age > self._sets_off_at:
            self.traveller.update(seconds * SPEEDS[settings.speed])
            left = self._camera_target - self._camera
            self._camera = (
                self._camera + left * min(1, seconds * _CAMERA_SPEED)
                if abs(left) > 1
                else self._camera_target
            )

    def receive(self, intent: Intent, node: Node | None) -> None:
        """Left and right follow the path, however it winds. Up and down leave it for the buttons."""
        command, stop = intent.command if isinstance(intent, Press) else None, self._stop_under_cursor()
        if stop is None or command not in DIRECTIONS:
            super().receive(intent, node)
            if command and stop is None and self._stop_under_cursor():
                # A cursor that comes from the buttons returns to the stop it left.
                self._choose(self.chosen)
            return
        self.device = intent.device
        self.audio.play("focus")
        right, down = DIRECTIONS[command]
        if right:
            self._choose(self._route.beside(stop, right) or stop)
        else:
            self.focus("play" if down > 0 else f"region:{self.chosen.region}")

    @property
    def _camera_target(self) -> float:
        return self._route.world.spots[self.chosen.id][0]

    @property
    def _course(self) -> str:
        return kind_of(self.chosen.game).course

    def _stop_under_cursor(self) -> Stop | None:
        return self._route.find((self.cursors[None].node_id or "").removeprefix("stop:"))

    def _is_open(self, stop: Stop) -> bool:
        return self.journey.progress.is_open(self._route, stop, self.journey.year)

    def _choose(self, stop: Stop) -> None:
        self.chosen = stop
        self.cursors[None].node_id = stop_node_id(stop)
        self.stale = True
        self.shell.speak(stop.goal_in_words(self.say))
        if stop.dragon and not self.journey.progress.stars_at(stop):
            self.audio.play("dragon-laugh")
        if self._is_open(stop):
            self.traveller.target = self._route.stops.index(stop)

    def _press_stop(self, stop: Stop) -> None:
        if stop is not self.chosen:
            self._choose(stop)
        elif self._is_open(stop):
            self.journey.visit(stop)
        else:
            self.audio.play("refuse")
            self._choose(self._route.stops[self.traveller.target])

    def _open_wardrobe(self) -> None:
        self.shell.manager.push(Wardrobe(self.shell, self.journey.seat, set(), self.journey.dress))

    def draw(self, canvas: Canvas) -> None:
        view = WorldView(canvas, self._route.world, self._camera)
        view.draw_scenery()
        for stop, (start, end) in zip(self._route.stops, pairwise(self._spots), strict=False):
            if view.sees(min(start[0], end[0]), max(start[0], end[0])):
                view.draw_path(start, end, self.journey.progress.may_pass(stop))
        for stop, spot in zip(self._route.stops, self._spots, strict=True):
            reach = _DRAGON_REACH if stop.dragon else _STOP_REACH
            if stop is self.chosen or view.sees(spot[0] - _STOP_REACH, spot[0] + reach):
                self._draw_stop(canvas, stop, view.on_stage(medal_box(stop, spot)))
        with view.scrolled():
            self.traveller.draw(canvas, self.journey.seat.figure)
        self._draw_controls(canvas)
        self._draw_trail(canvas, view)

    def draw_above_cursor(self, canvas: Canvas) -> None:
        """A newcomer is shown the way: to the tutorial of a game not yet met, or else to the first stop."""
        progress, met = self.journey.progress, self.journey.courses_met
        if self.busy or not self._is_open(self.chosen):
            return
        played = any(
            progress.stars_at(stop) for stop in self._route.stops if kind_of(stop.game).course == self._course
        )
        if not played and not self.chosen.dragon:
            box = map_controls.PLAY_BOX if self._course in met else map_controls.TUTORIAL_BOX
            widgets.pointing_hand(canvas, (box.right - 28, box.top + 24), from_above=True)

    def _draw_controls(self, canvas: Canvas) -> None:
        journey, say, stop, is_open = self.journey, self.say, self.chosen, self._is_open(self.chosen)
        play, learn = partial(self._press_stop, stop), partial(journey.learn, stop)
        map_controls.draw_card(canvas, say, stop, journey.seat, is_open)
        map_controls.draw_start_buttons(canvas, say, is_open, play, None if stop.dragon else learn)
        self.draw_back_button(canvas, Box(20, 14, 76, 70), "home")
        map_controls.draw_regions(canvas, say, self._route, journey.progress, stop.region, journey.fly_to)
        map_controls.draw_treasures(canvas, say, journey.progress.total, self._open_wardrobe)
        self.draw_prompts(canvas)

    def _draw_trail(self, canvas: Canvas, view: WorldView) -> None:
        """While this world's dragon lies ahead and out of sight."""
        if way := self._route.way_to_dragon(self.chosen.region):
            dragon, place = way[-1], self._route.world.spots[way[-1].id][0]
            if self.chosen in way and not view.sees(place + _STOP_REACH, place + _DRAGON_REACH):
                line = dragon.goal_in_words(self.say)
                draw_trail(canvas, way, self.journey.progress, line, partial(self._choose, dragon))

    def _draw_stop(self, canvas: Canvas, stop: Stop, box: Box) -> None:
        is_open = self._is_open(stop)
        draw = partial(draw_medal, canvas, self.say, stop, box, self.journey.progress.stars_at(stop), is_open)
        if stop is self.chosen:
            canvas.sprite(
                "pieces/rays",
                around(box.center, box.width * 2.1),
                tint=theme.GOLD if is_open else theme.LILAC,
            )
        pressed = box
        if stop.dragon:
            draw_dragon(canvas, stop, box, self.journey.progress.stars_at(stop) > 0, stop is self.chosen)
            if canvas.window.contains(with_dragon := box.union(dragon_box(box))):
                pressed = with_dragon
        if stop is self._stop_under_cursor() and (self.hovering or self.device != MOUSE):
            canvas.ring(box.inflate(26, 26), theme.ORANGE, box.width, 9, halo=theme.INK)
        if stop is self.chosen or canvas.window.contains(box):
            label, press = stop.goal_in_words(self.say), partial(self._press_stop, stop)
            with canvas.pressable(
                Node(stop_node_id(stop), pressed, label, press, group="stops", radius=box.width)
            ):
                draw()
        else:
            # Half in view, it cannot be pressed, and its badge's lettering is not there to be read.
            texts = list(canvas.texts)
            draw()
            canvas.texts = texts
