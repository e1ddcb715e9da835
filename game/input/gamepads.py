"""Gamepads, through SDL's controller mappings or, for pads it does not know, as plain joysticks."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from .bindings import Bindings
from .intents import DIRECTIONS, Command, Device, Intent, Press, Unplugged
from .repeat import Repeater

# A stick must come well back before it counts again, so that it does not flutter at the edge.
_PUSHED, _RELEASED = 0.55, 0.35
_DPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
}
# Most unmapped pads have four face buttons, then the shoulders, and Start as button 7 or 9.
_PLAIN_BUTTONS = {
    4: pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    5: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    6: pygame.CONTROLLER_BUTTON_BACK,
    7: pygame.CONTROLLER_BUTTON_START,
    8: pygame.CONTROLLER_BUTTON_BACK,
    9: pygame.CONTROLLER_BUTTON_START,
}
_MAPPED_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_PLAIN_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)


@dataclass
class _Pad:
    device: Device
    handle: "controller.Controller | pygame.joystick.JoystickType"
    mapped: bool
    stick: list[float] = field(default_factory=lambda: [0.0, 0.0])
    leaning: Command | None = None


class Gamepads:
    def __init__(self, repeater: Repeater) -> None:
        self._repeater = repeater
        self._pads: dict[int, _Pad] = {}
        pygame.joystick.init()
        controller.init()
        for index in range(pygame.joystick.get_count()):
            self._open(index)

    def rumble(self, device: Device) -> None:
        if device.kind == "gamepad" and device.id in self._pads:
            with suppress(pygame.error):
                self._pads[device.id].handle.rumble(0.3, 0.6, 180)

    def intents(self, event: pygame.Event, bindings: Bindings) -> Iterator[Intent]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        pad = self._pads.get(getattr(event, "instance_id", -1))
        if pad is None:
            return
        if event.type == pygame.JOYDEVICEREMOVED:
            del self._pads[pad.device.id]
            self._repeater.release_all(pad.device)
            yield Unplugged(pad.device)
        # A mapped pad reports everything twice, as a controller and as a joystick.
        elif event.type in (_MAPPED_EVENTS if pad.mapped else _PLAIN_EVENTS):
            yield from self._pad_intents(pad, event, bindings)

    def _open(self, index: int) -> None:
        # The pad may be gone again by the time its arrival is read.
        with suppress(pygame.error):
            joystick = pygame.joystick.Joystick(index)
            instance, mapped = joystick.get_instance_id(), controller.is_controller(index)
            if instance not in self._pads:
                handle = controller.Controller(index) if mapped else joystick
                self._pads[instance] = _Pad(Device("gamepad", instance), handle, mapped)

    def _pad_intents(self, pad: _Pad, event: pygame.Event, bindings: Bindings) -> Iterator[Intent]:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN if event.button in _DPAD:
                self._repeater.hold(pad.device, _DPAD[event.button])
                yield Press(pad.device, _DPAD[event.button])
            case pygame.CONTROLLERBUTTONUP:
                self._repeater.release(pad.device, _DPAD.get(event.button))
            case pygame.CONTROLLERBUTTONDOWN | pygame.JOYBUTTONDOWN:
                button = event.button if pad.mapped else _PLAIN_BUTTONS.get(event.button, event.button)
                yield Press(pad.device, bindings.command_for(button), button)
            case pygame.CONTROLLERAXISMOTION | pygame.JOYAXISMOTION if event.axis in (0, 1):
                pad.stick[event.axis] = event.value / 32767 if pad.mapped else event.value
                yield from self._lean(pad, *pad.stick)
            case pygame.JOYHATMOTION:
                yield from self._lean(pad, event.value[0], -event.value[1])

    def _lean(self, pad: _Pad, x: float, y: float) -> Iterator[Intent]:
        reach = {command: x * right + y * down for command, (right, down) in DIRECTIONS.items()}
        if pad.leaning and reach[pad.leaning] > _RELEASED:
            return
        self._repeater.release(pad.device, pad.leaning)
        strongest = max(reach, key=reach.__getitem__)
        pad.leaning = strongest if reach[strongest] > _PUSHED else None
        if pad.leaning:
            self._repeater.hold(pad.device, pad.leaning)
            yield Press(pad.device, pad.leaning)
