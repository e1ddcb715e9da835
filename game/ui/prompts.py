"""Names keys and buttons for the prompts on screen."""

from ..i18n import Translator, has_message
from ..input.intents import Command, Device
from ..input.reader import InputReader
from ..platform.keys import NUMBER_PAD

BUTTON_POSITIONS = ("south", "east", "west", "north")
"""A prompt with one of these names is drawn as a picture of the four face buttons."""
_LETTERS = "ABXY"
_OTHER_BUTTONS = dict(enumerate(("Select", "Home", "Start", "L3", "R3", "L", "R"), len(_LETTERS)))


class Prompter:
    def __init__(self, say: Translator, reader: InputReader) -> None:
        self._say, self._reader = say, reader
        self._known: dict[object, dict[Command, str]] = {}

    @property
    def language(self) -> str:
        return self._say.language

    def controls(self, device: Device) -> dict[Command, int]:
        return self._reader.controls_of(device)

    def prompts(self, device: Device) -> dict[Command, str]:
        controls = self.controls(device)
        key = (device, self._say.language, *controls.values())
        if key not in self._known:
            self._known[key] = {command: self.name(device, control) for command, control in controls.items()}
        return self._known[key]

    def name(self, device: Device, control: int) -> str:
        devices = self._reader.devices
        if device.kind == "gamepad" and control < len(_LETTERS):
            return _LETTERS[control] if devices.has_letters(device.id) else BUTTON_POSITIONS[control]
        if device.kind == "gamepad":
            return _OTHER_BUTTONS.get(control, f"#{control}")
        if control in NUMBER_PAD:
            return self._say("key.on_pad", digit=NUMBER_PAD[control])
        name = devices.key_name(control)
        key = f"key.{name.lower()}"
        return self._say(key) if has_message(key) else name[:9] or f"#{control}"


def control_name(say: Translator, reader: InputReader, device: Device, control: int) -> str:
    """In words. Unless a pad is known to have letters, a face button goes by its position."""
    name = Prompter(say, reader).name(device, control)
    return say(f"button.{name}") if name in BUTTON_POSITIONS else name
