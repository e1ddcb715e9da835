"""Names keys and buttons for the prompts on screen."""

import pygame

from ..i18n import Translator, messages
from ..input.devices import Devices
from ..input.intents import Command, Device

_BUTTON_NAMES = ("A", "B", "X", "Y", "Select", "Home", "Start", "L3", "R3", "LB", "RB")


def control_name(say: Translator, kind: str, control: int) -> str:
    if kind == "gamepad":
        return _BUTTON_NAMES[control] if control < len(_BUTTON_NAMES) else f"#{control}"
    name = pygame.key.name(control, use_compat=False)
    key = f"key.{name.lower()}"
    return say(key) if key in messages(say.language) else name[:9] or f"#{control}"


def prompts_for(say: Translator, devices: Devices, device: Device) -> dict[Command, str]:
    if device.kind == "mouse":
        return {}
    bindings = devices.keys if device.kind == "keyboard" else devices.buttons
    return {
        command: control_name(say, device.kind, control) for command, control in bindings.controls.items()
    }
