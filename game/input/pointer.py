"""Mouse and touch screen, which count as one device."""

import sys
from collections.abc import Iterator
from typing import Literal

import pygame

from .intents import MOUSE, Command, Intent, Point, Press

_Phases = dict[int, Literal["move", "down", "up"]]
_FINGER: _Phases = {pygame.FINGERMOTION: "move", pygame.FINGERDOWN: "down", pygame.FINGERUP: "up"}
_MOUSE: _Phases = {pygame.MOUSEMOTION: "move", pygame.MOUSEBUTTONDOWN: "down", pygame.MOUSEBUTTONUP: "up"}


def pointer_intents(event: pygame.Event, window_size: tuple[int, int]) -> Iterator[Intent]:
    # A Mac reports fingers on its trackpad too; there, the mouse events tell the truth.
    trust_fingers = sys.platform != "darwin"
    if event.type in _FINGER and trust_fingers:
        yield Point(MOUSE, _FINGER[event.type], (event.x, event.y))
    elif event.type in _MOUSE and not (trust_fingers and getattr(event, "touch", False)):
        button = getattr(event, "button", pygame.BUTTON_LEFT)
        if button == pygame.BUTTON_LEFT:
            yield Point(
                MOUSE, _MOUSE[event.type], (event.pos[0] / window_size[0], event.pos[1] / window_size[1])
            )
        elif button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            yield Press(MOUSE, Command.BACK)
