"""One tour in a fresh process: `frames WIDTH HEIGHT [VISIT...]` prints its timings as JSON."""

import json
import re
import sys
import time
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import pygame

from game.app import Options
from game.desktop_app import DesktopApp
from game.play.seats import seats_from_levels

from .stopwatch import Stopwatch


def _blend_milliseconds(screen: pygame.Surface) -> float:
    """Of one half-clear picture over the whole screen. The lower quartile leaves out interruptions."""
    veil, times = pygame.Surface(screen.size, pygame.SRCALPHA), []
    veil.fill((40, 30, 80, 128))
    for _ in range(31):
        began = time.perf_counter()
        screen.blit(veil)
        times.append(1000 * (time.perf_counter() - began))
    return quantiles(times)[0]


def _start_a_game(watch: Stopwatch) -> None:
    """As fast as a child who knows the way, and before the tour's helpers have imported any scene."""
    app = watch.app
    app.store.remember(seats=seats_from_levels([None, 5]), arrange=False, starter=0)
    for wanted in ("play", "game:einstein", "start"):
        watch.run(0.25)
        while not app.system.painter.ready:
            watch.frame()
        watch.run(0.75)
        canvas = app.manager.canvas
        x, y = next(node.box.center for node in canvas.nodes if node.id == wanted)
        spot = ((x - canvas.window.x) * canvas.scale, (y - canvas.window.y) * canvas.scale)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=spot, button=pygame.BUTTON_LEFT))
            watch.frame()
    watch.run(1)


def _tour(watch: Stopwatch, only: Sequence[str]) -> None:
    _start_a_game(watch)
    loaded = set(sys.modules)
    with watch.timed():
        from .tour import VISITS, TimedDriver
    if not any(re.match(r"game\.(?!self_test)", name) for name in sys.modules.keys() - loaded):
        # Only if the helpers have spared the game an import is their loading a frame of the game's.
        watch.timings.frames.pop()
    driver = TimedDriver(watch)
    for name in only or VISITS:
        if name != "einstein":
            driver.go(watch.app.go.title)
        VISITS[name](driver)


def main() -> None:
    width, height, *only = sys.argv[1:]
    with TemporaryDirectory() as folder:
        app = DesktopApp(Options(Path(folder), "en", (int(width), int(height)), 1))
        try:
            app.go.title()
            app.begin()
            watch = Stopwatch(app)
            _tour(watch, only)
            peak = int(re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
            blend = _blend_milliseconds(app.system.window.surface)
        finally:
            app.close()
    print(json.dumps({**asdict(watch.timings), "peak": peak, "blend": blend}))


if __name__ == "__main__":
    main()
