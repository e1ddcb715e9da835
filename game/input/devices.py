"""All input devices behind one call."""

from collections.abc import Mapping, Sequence

import pygame

from .bindings import BUTTONS, KEYS, SPARE_KEYS, Bindings
from .gamepads import Gamepads
from .intents import Intent
from .keyboard import keyboard_intents
from .pointer import pointer_intents
from .repeat import Repeater
from .twins import TwinFilter


class Devices:
    def __init__(self) -> None:
        self._repeater = Repeater()
        self._twins = TwinFilter()
        self.gamepads = Gamepads(self._repeater)
        self.rebind({}, {})

    def rebind(self, keys: Mapping[str, int], buttons: Mapping[str, int]) -> None:
        self.keys = Bindings(KEYS, keys, SPARE_KEYS)
        self.buttons = Bindings(BUTTONS, buttons)

    def intents(
        self, events: Sequence[pygame.Event], seconds: float, window_size: tuple[int, int]
    ) -> list[Intent]:
        intents: list[Intent] = []
        for index, event in enumerate(events):
            text_follows = any(later.type == pygame.TEXTINPUT for later in events[index + 1 : index + 2])
            intents += keyboard_intents(event, text_follows, self.keys, self._repeater)
            intents += pointer_intents(event, window_size)
            intents += self.gamepads.intents(event, self.buttons)
        return self._twins.keep([*intents, *self._repeater.update(seconds)], seconds)
