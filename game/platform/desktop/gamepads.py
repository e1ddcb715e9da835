"""Gamepads, through SDL's controller mappings or, for pads it does not know, as plain joysticks."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from msgspec import Struct, field
from pygame._sdl2 import controller

from ..events import Event, PadButton, PadGone, PadStick
from ..keys import PLAIN_BUTTONS, Button, is_lettered

_HAT = {Button.UP: (1, 1), Button.DOWN: (1, -1), Button.LEFT: (0, -1), Button.RIGHT: (0, 1)}
_MAPPED_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_PLAIN_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)


class _Pad(Struct):
    handle: "controller.Controller | pygame.joystick.JoystickType"
    mapped: bool
    name: str
    stick: list[float] = field(default_factory=lambda: [0.0, 0.0])
    hat: tuple[int, int] = (0, 0)


class Gamepads:
    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}
        pygame.joystick.init()
        controller.init()
        for index in range(pygame.joystick.get_count()):
            self._open(index)

    def rumble(self, pad: int) -> None:
        with suppress(KeyError, pygame.error):
            self._pads[pad].handle.rumble(0.3, 0.6, 180)

    def has_letters(self, pad: int) -> bool:
        return pad in self._pads and self._pads[pad].mapped and is_lettered(self._pads[pad].name)

    def translate(self, event: pygame.Event) -> Iterator[Event]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        number = getattr(event, "instance_id", -1)
        pad = self._pads.get(number)
        if pad is None:
            return
        if event.type == pygame.JOYDEVICEREMOVED:
            del self._pads[number]
            yield PadGone(number)
        # A mapped pad reports everything twice, as a controller and as a joystick.
        elif event.type in (_MAPPED_EVENTS if pad.mapped else _PLAIN_EVENTS):
            yield from _events_of(number, pad, event)

    def _open(self, index: int) -> None:
        # The pad may be gone again by the time its arrival is read.
        with suppress(pygame.error):
            joystick = pygame.joystick.Joystick(index)
            instance, mapped = joystick.get_instance_id(), controller.is_controller(index)
            if instance not in self._pads:
                handle = controller.Controller(index) if mapped else joystick
                self._pads[instance] = _Pad(handle, mapped, joystick.get_name())


def _events_of(number: int, pad: _Pad, event: pygame.Event) -> Iterator[Event]:
    match event.type:
        case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
            yield PadButton(number, event.button, event.type == pygame.CONTROLLERBUTTONDOWN)
        case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
            button = PLAIN_BUTTONS.get(event.button, event.button)
            yield PadButton(number, int(button), event.type == pygame.JOYBUTTONDOWN)
        case pygame.CONTROLLERAXISMOTION | pygame.JOYAXISMOTION if event.axis in (0, 1):
            pad.stick[event.axis] = event.value / 32767 if pad.mapped else event.value
            yield PadStick(number, *pad.stick)
        case pygame.JOYHATMOTION:
            before, pad.hat = pad.hat, event.value
            for direction, (axis, sign) in _HAT.items():
                if (before[axis] == sign) != (pad.hat[axis] == sign):
                    yield PadButton(number, int(direction), pad.hat[axis] == sign)
