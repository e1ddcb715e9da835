"""Translates pygame's events."""

import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from string import ascii_lowercase
from typing import cast

import pygame

from ..events import Closed, Composing, Event, Exposed, FileDropped, Key, Phase, Pointer, Presence, Text
from ..keys import LATIN, KeyCode
from .gamepads import Gamepads
from .window import DesktopWindow

_FINGER: dict[int, Phase] = {pygame.FINGERMOTION: "move", pygame.FINGERDOWN: "down", pygame.FINGERUP: "up"}
_MOUSE: dict[int, Phase] = {
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEBUTTONUP: "up",
}
_WINDOW: dict[int, Event] = {
    **dict.fromkeys((pygame.QUIT, pygame.WINDOWCLOSE), Closed()),
    **dict.fromkeys((pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED), Exposed()),
    **dict.fromkeys((pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN), Presence(True)),
    **dict.fromkeys((pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED), Presence(False)),
}
_HIDES = {
    **dict.fromkeys((pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN), True),
    **dict.fromkeys(
        (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED), False
    ),
}
_PLACES = dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A))
_SCANCODES = 512


class DesktopDevices:
    """Only the events that `accepts` lets through are read."""

    def __init__(self, window: DesktopWindow) -> None:
        self.accepts: Callable[[pygame.Event], bool] = lambda event: True
        self._window = window
        self._pads = Gamepads()
        self._codes: dict[str | None, int] = {}

    def poll(self) -> list[Event]:
        return [found for event in filter(self.accepts, pygame.event.get()) for found in self._read(event)]

    def rumble(self, pad: int) -> None:
        self._pads.rumble(pad)

    def has_letters(self, pad: int) -> bool:
        return self._pads.has_letters(pad)

    def key_name(self, code: int) -> str:
        return pygame.key.name(code, use_compat=False)

    def code_at(self, place: str) -> int:
        if not self._codes:
            # pygame's only way to ask for the layout: indexed by a key code, this looks up its scancode.
            scancodes = pygame.key.ScancodeWrapper(cast("Iterable[bool]", range(_SCANCODES)))
            self._codes = {_PLACES.get(scancodes[code]): code for code in LATIN[KeyCode.SPACE :]}
        return self._codes.get(place, ord(place))

    def _read(self, event: pygame.Event) -> Iterator[Event]:
        # A Mac reports fingers on its trackpad too; there, the mouse events tell the truth.
        trust_fingers = sys.platform != "darwin"
        self._window.hidden = _HIDES.get(event.type, self._window.hidden)
        if event.type in _WINDOW:
            self._window.place_candidates()
            yield _WINDOW[event.type]
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            yield _key(event)
        elif event.type == pygame.KEYMAPCHANGED:
            self._codes = {}
            yield Exposed()
        elif event.type == pygame.TEXTINPUT:
            yield Text(event.text)
        elif event.type == pygame.TEXTEDITING:
            yield Composing(event.text)
        elif event.type == pygame.DROPFILE:
            yield FileDropped(Path(event.file))
        elif event.type in _FINGER and trust_fingers:
            yield Pointer(_FINGER[event.type], (event.x, event.y), getattr(event, "finger_id", 0))
        elif event.type in _MOUSE and not (trust_fingers and getattr(event, "touch", False)):
            button, (width, height) = getattr(event, "button", pygame.BUTTON_LEFT), self._window.size
            if button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                position = (event.pos[0] / width, event.pos[1] / height)
                yield Pointer(_MOUSE[event.type], position, secondary=button == pygame.BUTTON_RIGHT)
        else:
            yield from self._pads.translate(event)


def _key(event: pygame.Event) -> Key:
    held = getattr(event, "mod", 0)
    # The right Alt is AltGr, which Windows reports with Ctrl. On a Mac, both Option keys type.
    types = held & (pygame.KMOD_ALT if sys.platform == "darwin" else pygame.KMOD_RALT | pygame.KMOD_MODE)
    is_enter = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
    return Key(
        event.key,
        event.type == pygame.KEYDOWN,
        _PLACES.get(getattr(event, "scancode", 0), ""),
        shift=bool(held & pygame.KMOD_SHIFT or types),
        alt=bool(held & pygame.KMOD_ALT) and (is_enter or not types),
        control=bool(held & pygame.KMOD_GUI or (held & pygame.KMOD_CTRL and not types)),
    )
