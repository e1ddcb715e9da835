"""Opens the window, and runs frames in it."""

import gc
import sys
from collections.abc import Callable

import pygame

from ..pictures import Size
from ..system import System
from .audio import MixerAudio
from .devices import DesktopDevices
from .files import DesktopFiles
from .fonts import DesktopFonts
from .heap import keep_heap_small
from .painter import SoftwarePainter
from .sdl import sleep_until_event
from .speech import Speaker
from .window import DesktopWindow

_DOZING_SECONDS, _WAKING_SECONDS = 0.5, 1 / 30


class Desktop(System):
    window: DesktopWindow
    painter: SoftwarePainter
    audio: MixerAudio
    devices: DesktopDevices

    def __init__(self, size: Size | None) -> None:
        keep_heap_small()
        # A full collection takes longer than a frame, and the game makes few cycles.
        gc.set_threshold(5000, 3, 1000)
        # So long at most does the frame wait for a thread that runs Python, and such a thread for the frame.
        sys.setswitchinterval(0.001)
        window = DesktopWindow(size)
        super().__init__(
            window,
            SoftwarePainter(window),
            DesktopFonts(),
            MixerAudio(),
            DesktopDevices(window),
            Speaker(),
            DesktopFiles(),
        )


def run_frames(
    advance: Callable[[float], object], frame_rate: Callable[[], int], is_resting: Callable[[], bool]
) -> None:
    """Until the frame rate is 0. `advance` gets the seconds since the last frame.

    While the game rests, it sleeps between frames unless something is pressed.
    """
    clock, seconds = pygame.Clock(), 0.0
    while frame_rate():
        advance(seconds)
        rate = frame_rate()
        if rate and is_resting():
            sleep_until_event(_DOZING_SECONDS)
        seconds = clock.tick(rate) / 1000
        while rate and seconds < _DOZING_SECONDS - 0.01 and is_resting() and not pygame.event.peek():
            seconds += clock.tick(rate) / 1000
        if is_resting() and pygame.event.peek():
            # The time dozed must not swallow the press's animation.
            seconds = min(seconds, _WAKING_SECONDS)
