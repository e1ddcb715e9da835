"""Keys become commands. Characters come from the system's text input, so every layout types correctly."""

import unicodedata
from collections.abc import Iterator

from msgspec import Struct

from ..platform.events import Key, Text
from ..platform.keys import LATIN, NUMBER_PAD, KeyCode, character_of
from ..platform.system import Devices
from .bindings import Bindings
from .held import HeldDirections
from .intents import KEYBOARD, Command, Device, Intent, Press, Typed
from .parts import NEEDED, PARTS, WHOLE_KEYBOARD


class _Stroke(Struct):
    """A key that is down. It keeps its device until it is let go, and `text` is what it has typed."""

    key: Key
    device: Device | None
    command: Command | None
    text: str = ""

    @property
    def may_type(self) -> bool:
        """A part's controls never do, except that the space bar still sets off thousands."""
        steers = self.device in PARTS and self.command is not None and self.key.code != KeyCode.SPACE
        return not (steers or self.key.alt or self.key.control)


class Keyboard:
    def __init__(self, directions: HeldDirections, devices: Devices, bindings: Bindings) -> None:
        self.bindings = bindings
        self.split = WHOLE_KEYBOARD
        self._directions, self._devices = directions, devices
        self._held: dict[int, _Stroke] = {}
        self._awaits_text: _Stroke | None = None

    def controls_of(self, device: Device) -> dict[Command, int]:
        """Key codes. A remapped key stays with `KEYBOARD`, and a part that cannot do without it has none."""
        if device not in PARTS:
            return self.bindings.controls
        codes = {
            command: self._devices.code_at(place) if isinstance(place, str) else place
            for command, place in PARTS[device].controls.items()
        }
        own = {command: code for command, code in codes.items() if code not in self.bindings.remapped}
        return own | {Command.PAUSE: self.bindings.controls[Command.PAUSE]} if own.keys() >= NEEDED else {}

    def release_all(self) -> None:
        self._held.clear()
        self._awaits_text = None

    def key(self, key: Key, text_follows: bool) -> Iterator[Intent]:
        if not key.down:
            self._release(key.code)
            return
        if key.code in self._held and text_follows:
            return
        self._release(key.code)
        stroke = self._held[key.code] = self._stroke(key)
        # Another player's held key goes on repeating, and that text must not pass for Shift's or an arrow's.
        if not self.split.is_split or character_of(key.code) or _digit_on(key):
            self._awaits_text = stroke
        if key.alt or key.control:
            # The system's shortcuts never play.
            if key.alt and key.code in (KeyCode.RETURN, KeyCode.PAD_ENTER):
                yield Press(KEYBOARD, Command.FULLSCREEN)
            elif not key.alt and (character_of(key.code) if key.code in LATIN else key.place) == "v":
                yield Press(KEYBOARD, Command.PASTE)
            return
        if stroke.device:
            self._directions.hold(stroke.device, key.code, stroke.command)
            types = stroke.may_type and (text_follows or key.code in NUMBER_PAD)
            yield Press(stroke.device, stroke.command, key.code, types)
        # With Num Lock off, the number pad sends no text, and neither does a dead key in the row of digits.
        if not text_follows and (digit := NUMBER_PAD.get(key.code) or _digit_on(key)):
            yield from self.text(Text(digit))

    def text(self, text: Text) -> Iterator[Intent]:
        stroke, self._awaits_text = self._awaits_text, None
        if stroke:
            stroke.text = text.text
        elif any(held.text.lower() == text.text.lower() for held in self._held.values()):
            # A key that is held types once.
            return
        device = stroke.device if stroke else self.split.typist
        if device is None or (stroke and not stroke.may_type):
            return
        digit, bound = (_digit_on(stroke.key), stroke.command is not None) if stroke else ("", False)
        for character in text.text:
            yield Typed(device, str(unicodedata.decimal(character, character)), digit, bound)

    def _release(self, code: int) -> None:
        stroke = self._held.pop(code, None)
        if stroke and stroke.device:
            self._directions.release(stroke.device, code)
        if stroke is self._awaits_text:
            self._awaits_text = None

    def _stroke(self, key: Key) -> _Stroke:
        place = key.place or key.code
        for device, part in PARTS.items():
            is_seated = device in self.split.seated
            keys = part.keys(is_seated) if is_seated or self.split.inviting else {}
            if place in keys and key.code not in self.bindings.remapped and self.controls_of(device):
                return _Stroke(key, device, keys[place])
        command = _command(key, self.bindings)
        is_letter = character_of(key.code).isalpha() and not key.place.isdigit()
        return _Stroke(key, KEYBOARD if command or is_letter else self.split.typist, command)


def _digit_on(key: Key) -> str:
    return key.place if key.place.isdigit() and not key.shift else ""


def _command(key: Key, bindings: Bindings) -> Command | None:
    command = bindings.command_for(key.code)
    # A Cyrillic or Greek layout has no U and no H, so those keys go by their place.
    if command is None and key.place.isalpha() and key.code not in LATIN:
        command = bindings.command_for(ord(key.place))
    return Command.PREVIOUS_GROUP if command is Command.NEXT_GROUP and key.shift else command
