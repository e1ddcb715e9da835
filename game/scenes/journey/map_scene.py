"""The world map: choosing a stop, a region or an outfit."""

from collections.abc import Hashable
from functools import partial
from itertools import pairwise
from typing import Protocol

from ...input.intents import DIRECTIONS, Command, Intent, Press
from ...journey.logbook import Logbook
from ...journey.route import Route, Stop
from ...play.seats import Seat
from ...storage.settings import SPEEDS
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Box, around, centred_row
from .. import figures
from ..base import Screen
from ..services import Services
from .medals import draw_medal, medal_box
from .pictures import art_name, draw_goal, draw_star_count
from .traveller import Traveller
from .wardrobe import Wardrobe
from .world_view import WorldView

_REGIONS_ROW = Box(400, 12, 480, 78)
_WARDROBE = Box(1184, 14, 76, 76)
_STARS = Box(1030, 22, 142, 58)
_CARD = Box(290, 596, 590, 114)
_PLAY = Box(892, 602, 124, 104)
_STEPS = {Command.LEFT: -1, Command.RIGHT: 1}
_CAMERA_SPEED = 5.0


class Travels(Protocol):
    """The child's journey, as far as the map needs it."""

    route: Route
    seat: Seat

    @property
    def logbook(self) -> Logbook: ...
    def dress(self, seat: Seat) -> None: ...
    def fly_to(self, region: str) -> None: ...
    def visit(self, stop: Stop) -> None: ...


def stop_node_id(stop: Stop) -> str:
    return f"stop:{stop.id}"


class MapScene(Screen):
    """The view and the card follow the `chosen` stop. The animal does too, unless that stop is locked."""

    def __init__(self, services: Services, journey: Travels, coming_from: Stop | None = None) -> None:
        super().__init__(services)
        self.journey = journey
        self._route = route = journey.route
        self._spots = [route.world.spots[stop.id] for stop in route.stops]
        self.chosen = journey.logbook.place(route)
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

    def first_focus(self, owner: Hashable) -> str:
        return stop_node_id(self.chosen)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        settings = self.services.settings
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
        """Left and right follow the path, however it winds."""
        command = intent.command if isinstance(intent, Press) else None
        if command in _STEPS and (stop := self._stop_under_cursor()):
            self.device = intent.device
            self.audio.play("focus")
            self._choose(self._route.beside(stop, _STEPS[command]) or stop)
            return
        before = self._stop_under_cursor()
        super().receive(intent, node)
        if command and node is None and (stop := self._stop_under_cursor()) and stop is not before:
            # A cursor that comes from the buttons returns to the animal, and does not drag it away.
            self._choose(stop if before and command in DIRECTIONS else self.chosen)

    @property
    def _camera_target(self) -> float:
        return self._route.world.spots[self.chosen.id][0]

    def _stop_under_cursor(self) -> Stop | None:
        return self._route.find((self.cursors[None].node_id or "").removeprefix("stop:"))

    def _is_open(self, stop: Stop) -> bool:
        return self.journey.logbook.is_open(self._route, stop)

    def _choose(self, stop: Stop) -> None:
        self.chosen = stop
        self.focus(stop_node_id(stop))
        self.stale = True
        self.services.speak(stop.line[self.say.language])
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
        self.services.manager.push(Wardrobe(self.services, self.journey.seat, set(), self.journey.dress))

    def draw(self, canvas: Canvas) -> None:
        view = WorldView(canvas, self._route.world, self._camera)
        view.draw_scenery()
        with view.scrolled():
            for (start, end), stop in zip(pairwise(self._spots), self._route.stops[1:], strict=True):
                before = self._route.beside(stop, -1)
                view.draw_path(start, end, before is not None and self.journey.logbook.may_pass(before))
        for stop, spot in zip(self._route.stops, self._spots, strict=True):
            self._draw_stop(canvas, view, stop, medal_box(stop, spot))
        with view.scrolled():
            self.traveller.draw(canvas, self.journey.seat.figure)
        self._draw_card(canvas)
        self._draw_top_row(canvas)
        self.draw_prompts(canvas)

    def draw_above_cursor(self, canvas: Canvas) -> None:
        if not self.journey.logbook.stars and self._is_open(self.chosen):
            widgets.pointing_hand(canvas, (_PLAY.right - 30, _PLAY.top + 26), from_above=True)

    def _draw_stop(self, canvas: Canvas, view: WorldView, stop: Stop, place: Box) -> None:
        if stop is not self.chosen and not view.sees(place.inflate(120, 0)):
            return
        box, is_open = view.on_stage(place), self._is_open(stop)
        draw = partial(draw_medal, canvas, self.say, stop, box, self.journey.logbook.stars_at(stop), is_open)
        if stop is self.chosen:
            canvas.sprite(
                "pieces/rays",
                around(box.center, box.width * 2.1),
                tint=theme.GOLD if is_open else theme.LILAC,
            )
        if stop is self.chosen or canvas.window.contains(box):
            label, press = stop.line[self.say.language], partial(self._press_stop, stop)
            with canvas.pressable(
                Node(stop_node_id(stop), box, label, press, group="stops", radius=box.width)
            ):
                draw()
        else:
            # Half in view, it cannot be pressed, and its badge's lettering is not there to be read.
            texts = list(canvas.texts)
            draw()
            canvas.texts = texts

    def _draw_card(self, canvas: Canvas) -> None:
        stop, is_open = self.chosen, self._is_open(self.chosen)
        widgets.panel(canvas, _CARD, edge=theme.GOLD if is_open else theme.MUTED)
        draw_goal(
            canvas, self.say, stop, self.journey.seat, Box(_CARD.x + 16, _CARD.y + 11, _CARD.width - 32, 54)
        )
        line = Box(_CARD.x + 16, _CARD.y + 66, _CARD.width - 32, 32)
        canvas.text(stop.line[self.say.language], line, 25, face="body")
        play = Node(
            "play",
            _PLAY,
            self.say("journey.play"),
            partial(self.journey.visit, stop),
            is_open,
            "play",
            radius=28,
        )
        if is_open:
            widgets.button(canvas, play, "play", theme.GREEN)
            return
        with canvas.pressable(play):
            canvas.slab(_PLAY, theme.VIOLET, play.radius, widgets.LIP)
        canvas.sprite(art_name("lock"), around(widgets.face_of(_PLAY).center, 68))

    def _draw_top_row(self, canvas: Canvas) -> None:
        self.draw_back_button(canvas, Box(20, 14, 76, 70), "home")
        region, regions = self.chosen.region, self._route.regions
        name = Box(110, 12, 280, 46)
        canvas.text(
            self.say(f"journey.region.{region}"), name, 36, theme.CREAM, align="left", outline=theme.INK
        )
        range_box = Box(name.x, name.bottom, name.width, 28)
        canvas.text(self.say(f"game.{region}"), range_box, 23, theme.GOLD, align="left", outline=theme.INK)
        for arena, box in zip(regions, centred_row(_REGIONS_ROW, len(regions), 84, 12), strict=True):
            label, fly = self.say(f"journey.region.{arena}"), partial(self.journey.fly_to, arena)
            with canvas.pressable(Node(f"region:{arena}", box, label, fly, group="top")):
                here = arena == region
                canvas.slab(
                    box,
                    theme.CREAM if here else theme.PURPLE,
                    20,
                    6,
                    edge=theme.GOLD if here else theme.VIOLET,
                    edge_width=4,
                )
                figures.emblem(canvas, arena, around(widgets.face_of(box).center, 62))
                if all(map(self.journey.logbook.stars_at, self._route.stops_in(arena))):
                    widgets.tick(canvas, (box.right - 6, box.top + 8), 26)
        draw_star_count(canvas, _STARS, self.journey.logbook.total)
        node = Node("wardrobe", _WARDROBE, self.say("journey.wardrobe"), self._open_wardrobe, group="top")
        with canvas.pressable(node):
            canvas.slab(node.box, theme.PINK, node.radius, widgets.LIP, gloss=True)
            canvas.sprite("hats/wizard", around(widgets.face_of(node.box).center, 80).move(0, -2))
