"""What SDL can do and pygame does not offer. Each has a way round, should the library not be found."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame

_MOST_AREAS = 64
_DRIVERS_THAT_SLEEP = ("x11", "wayland", "windows", "cocoa")


@cache
def _sdl() -> ctypes.CDLL | None:
    """The copy that pygame has loaded. Outside Windows, it is found through a module that links to it."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    except (OSError, AttributeError):
        return None
    return sdl


def show_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> bool:
    """Hands only these to the system. False if that cannot be done, and the whole window must be flipped."""
    sdl = _sdl()
    handle = sdl and sdl.SDL_GetWindowFromID(window.id)
    if not sdl or not handle:
        return False
    if len(areas) > _MOST_AREAS:
        areas = [areas[0].unionall(areas)]
    whole = window.get_surface().get_rect()
    numbers = [number for area in areas if area.colliderect(whole) for number in area.clip(whole)]
    rectangles = (ctypes.c_int * len(numbers))(*numbers)
    return not sdl.SDL_UpdateWindowSurfaceRects(handle, rectangles, len(numbers) // 4)


def sleep_until_event(seconds: float) -> None:
    """At most so long. Where SDL would only look for events a thousand times a second, it returns at once."""
    has_pads = pygame.joystick.get_init() and pygame.joystick.get_count()
    if (sdl := _sdl()) and not has_pads and pygame.display.get_driver() in _DRIVERS_THAT_SLEEP:
        sdl.SDL_WaitEventTimeout(None, round(seconds * 1000))
