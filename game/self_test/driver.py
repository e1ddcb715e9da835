"""Runs the app with time sped up, and presses what is on screen."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil, dist, isqrt
from pathlib import Path
from typing import Protocol

import pygame

from ..desktop_app import DesktopApp
from ..input.intents import DIRECTIONS, KEYBOARD, LEFT_KEYS, MOUSE, NUMBER_KEYS, Command, Device
from ..input.parts import PARTS
from ..platform.keys import character_of
from ..play.thinker import InlineThinker
from ..scenes.table.side_by_side import CROSSING_SECONDS, SideBySide
from ..ui.focus import Node, neighbour
from ..ui.press_guard import DOUBLE_CLICK_SECONDS
from ..ui.scene import Scene

_STEP_SECONDS = 0.2
_PATIENCE_SECONDS = 60
_NEARBY_PIXELS = 50


class Stuck(Exception):
    """The game did not do what a player would expect."""


class PlayerHand(Protocol):
    def press(self, node_id: str) -> None: ...


class Driver:
    def __init__(
        self, app: DesktopApp, screenshots: Path | None = None, ignore_real_input: bool = False
    ) -> None:
        self.app = app
        self.seconds = 0.0
        self.mouse, self.keyboard = MouseHand(self), KeyboardHand(self)
        self.left_keys, self.number_keys = KeyboardHand(self, LEFT_KEYS), KeyboardHand(self, NUMBER_KEYS)
        self.on_frame: Callable[[], None] = lambda: None
        self._screenshots = screenshots
        self._side: int | None = None
        self._ignore_real_input = ignore_real_input
        self._prepared = app.manager.last_frame
        if ignore_real_input:
            app.system.devices.accepts = lambda event: hasattr(event, "scripted") or event.type == pygame.QUIT
        # Every sound is still loaded and played, but a whole game in a second would be a din.
        app.system.audio.set_volumes(0, 0.01)
        app.shell.speak.hushed = True

    @property
    def scene(self) -> Scene:
        top = self.app.manager.top
        return (
            top.tables[self._side].in_front if isinstance(top, SideBySide) and self._side is not None else top
        )

    @property
    def nodes(self) -> Sequence[Node]:
        nodes = self.app.manager.canvas.nodes
        return nodes if self.scene is self.app.manager.top else self.scene.nodes

    @contextmanager
    def at_board(self, side: int) -> Iterator[None]:
        """Of two boards side by side, this one counts as the scene."""
        self._side = side
        try:
            yield
        finally:
            self._side = None

    @property
    def texts(self) -> list[str]:
        return [placed.text for placed in self.app.manager.canvas.texts]

    def node(self, node_id: str) -> Node:
        for node in self.nodes:
            if node.id == node_id:
                return node
        raise Stuck(f"{type(self.scene).__name__} has no {node_id!r}")

    def post(self, kind: int, **attributes: object) -> None:
        pygame.event.post(pygame.Event(kind, {"scripted": True, **attributes}))

    def step(self, seconds: float = 1 / 60) -> None:
        self.app.frame(self.app.system.devices.poll(), seconds)
        if self.app.manager.last_frame is not self._prepared:
            # Few frames are painted, but every picture that was asked for must load.
            self._prepared = self.app.manager.last_frame
            self.app.system.painter.prepare(self._prepared)
        self.seconds += seconds
        if not self.app.running and self._ignore_real_input:
            raise KeyboardInterrupt
        self.on_frame()

    def wait(self, seconds: float) -> None:
        steps = ceil(seconds / _STEP_SECONDS)
        for _ in range(steps):
            self.step(seconds / steps)

    def wait_until(self, condition: Callable[[], object], step: float = _STEP_SECONDS) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise Stuck(f"{type(self.scene).__name__} does not move on")
            self.step(step)
            if not isinstance(self.app.services.thinker, InlineThinker):
                # Lets the thinking thread run.
                time.sleep(0.0005)

    def settle(self) -> None:
        """Waits as long as anyone would before pressing on a new screen."""

        def has_settled() -> bool:
            top = self.app.manager.top
            pause = CROSSING_SECONDS if isinstance(top, SideBySide) else top.breather.seconds
            return top.age > max(0.7, top.fresh_since + pause)

        self.wait_until(has_settled)

    def expect(self, scene: type[Scene]) -> None:
        if not isinstance(self.scene, scene):
            raise Stuck(f"expected {scene.__name__}, but {type(self.scene).__name__} is showing")

    def pass_gate(self, hand: PlayerHand | None = None) -> None:
        """Answers the gate's roots, if it asks any. Without a hand they are typed, which is quickest."""
        roots = [str(isqrt(int(text[1:]))) for text in self.texts if text.startswith("√")]
        if roots and hand:
            for node_id in (*(f"digit:{root}" for root in roots), "submit"):
                hand.press(node_id)
        elif roots:
            self.keyboard.type("".join(roots))
            self.keyboard.give(Command.CONFIRM)

    def photograph(self, name: str) -> None:
        manager = self.app.manager
        # Drawing comes first, as a new backdrop starts a transition.
        self.wait_until(lambda: manager.canvas and not manager.in_transition and not self.scene.presses, 0.05)
        self.app.paint()
        if self._screenshots:
            pygame.image.save(self.app.system.window.surface, self._screenshots / f"{name}.png")


class MouseHand:
    device = MOUSE

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._pressed: dict[str, float] = {}
        self._last_position = (0, 0)

    def position(self, node_id: str) -> tuple[int, int]:
        return self.position_of(self._driver.node(node_id))

    def position_of(self, node: Node) -> tuple[int, int]:
        stage, (width, height) = self._driver.app.manager.canvas.window, self._driver.app.system.window.size
        x, y = node.box.center
        return round((x - stage.x) / stage.width * width), round((y - stage.y) / stage.height * height)

    def press(self, node_id: str) -> None:
        self._driver.settle()
        # Two presses on one spot are meant as two, not as a double click.
        self._driver.wait_until(lambda: self._driver.seconds - self._pressed.get(node_id, -1) > 0.7)
        position = self.position(node_id)
        if dist(position, self._last_position) < _NEARBY_PIXELS:
            self._driver.wait(DOUBLE_CLICK_SECONDS + 0.01)
        self._pressed[node_id], self._last_position = self._driver.seconds, position
        self.click(position)

    def hover(self, node_id: str) -> None:
        self._driver.post(pygame.MOUSEMOTION, pos=self.position(node_id), rel=(1, 1), buttons=(0, 0, 0))
        self._driver.step()

    def click(self, position: tuple[int, int]) -> None:
        self._driver.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))
        self._driver.post(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT)
        self._driver.post(pygame.MOUSEBUTTONUP, pos=position, button=pygame.BUTTON_LEFT)
        self._driver.step()


class SteeringHand:
    """Reaches a node with the four directions alone."""

    def __init__(self, driver: Driver, device: Device) -> None:
        self._driver = driver
        self.device = device

    def give(self, command: Command) -> None:
        raise NotImplementedError

    def press(self, node_id: str) -> None:
        self.steer_to(node_id)
        self.give(Command.CONFIRM)

    def steer_to(self, node_id: str) -> None:
        self._driver.settle()
        target, scene = self._driver.node(node_id), self._driver.scene
        owner = scene.owner_of(self.device)
        cursor, nodes = scene.cursors[owner], scene.nodes_of(owner)
        start = cursor.node(nodes)
        for command in route(start, target, nodes) if start else ():
            self.give(command)
        if cursor.node_id != node_id:
            raise Stuck(f"the cursor cannot reach {node_id!r} in {type(scene).__name__}")


class KeyboardHand(SteeringHand):
    """`device` is the whole keyboard, or one of its parts."""

    def __init__(self, driver: Driver, device: Device = KEYBOARD) -> None:
        super().__init__(driver, device)

    def give(self, command: Command) -> None:
        key = self._driver.app.services.input.controls_of(self.device)[command]
        if self.device in PARTS:
            place = PARTS[self.device].controls.get(command)
            self.strike(key, character_of(key), place=place if isinstance(place, str) else "")
        else:
            self.strike(key)

    def strike(self, key: int, text: str = "", modifiers: int = 0, place: str = "") -> None:
        """`place` is the character that the key has on a US keyboard."""
        scancode = getattr(pygame, f"KSCAN_{place.upper()}") if place else 0
        self._driver.post(pygame.KEYDOWN, key=key, mod=modifiers, unicode=text, scancode=scancode)
        if text:
            self._driver.post(pygame.TEXTINPUT, text=text)
        self._driver.post(pygame.KEYUP, key=key, mod=modifiers, unicode=text, scancode=scancode)
        self._driver.step()

    def type(self, text: str) -> None:
        for character in text:
            self.strike(ord(character.lower()), character)


def route(start: Node, target: Node, nodes: Sequence[Node]) -> list[Command]:
    """A way by the four directions, trying what lies nearest the target first. Empty if there is none."""
    routes: dict[str, list[Command]] = {start.id: []}
    frontier = [start]
    while frontier and target.id not in routes:
        node = min(frontier, key=lambda node: dist(node.box.center, target.box.center))
        frontier.remove(node)
        for command, direction in DIRECTIONS.items():
            reached = neighbour(nodes, node, direction)
            if reached and reached.id not in routes:
                routes[reached.id] = [*routes[node.id], command]
                frontier.append(reached)
    return routes.get(target.id, [])
