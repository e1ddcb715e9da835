"""Measures the bundled executable from outside, through /proc."""

import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.storage.folder import CACHE

from .screen import Screen, virtual_screen

_LAUNCHES = 21
_SECONDS_OF_AN_EARLIER_RUN = 3
_PATIENCE_SECONDS = 30
_LOADING_PERCENT = 5
_BARE_PROGRAM = """
import os
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
import numpy, pygame
pygame.init()
screen = pygame.display.set_mode((1280, 720))
while not pygame.event.get(pygame.QUIT):
    screen.fill("purple")
    pygame.display.flip()
    pygame.time.wait(16)
"""


@contextmanager
def _running(screen: Screen, command: Sequence[str | Path]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env=screen.environment, stdout=subprocess.DEVNULL) as process:
        try:
            yield process
            if process.poll() is not None:
                raise RuntimeError(f"{command[0]} ended by itself, with status {process.returncode}")
        finally:
            process.kill()
    while screen.shows_a_picture:
        time.sleep(0.01)


@contextmanager
def _game(screen: Screen, command: Sequence[str], *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    with (
        TemporaryDirectory() as data,
        _running(
            screen, [*command, "--data-dir", data, "--size", "1280x720", "--seed", "1", *arguments]
        ) as process,
    ):
        yield process


def _seconds_to_picture(screen: Screen, command: Sequence[str | Path]) -> float:
    began = time.perf_counter()
    with _running(screen, command):
        while not screen.shows_a_picture and time.perf_counter() - began < _PATIENCE_SECONDS:
            time.sleep(0.002)
        return time.perf_counter() - began


def launch_seconds(screen: Screen, executable: Path) -> list[float]:
    """Medians, launched in turns: the game with an empty cache, after an earlier run, and a bare bundle."""
    with TemporaryDirectory() as folder:
        Path(folder, "bare.py").write_text(_BARE_PROGRAM)
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", "bare.py"],
            cwd=folder,
            check=True,
            capture_output=True,
        )
        # A timed launch ends before the game writes to its cache.
        first, later = (
            [str(executable), "--data-dir", f"{folder}/{name}", "--size", "1280x720"]
            for name in ("new", "used")
        )
        with _running(screen, later):
            time.sleep(_SECONDS_OF_AN_EARLIER_RUN)
        commands = (first, later, [f"{folder}/dist/bare/bare"])
        rounds = [
            [_seconds_to_picture(screen, command) for command in commands] for _ in range(_LAUNCHES + 1)
        ]
        if Path(folder, "new", CACHE).exists():
            raise RuntimeError("a launch was too slow to leave the cache empty")
    return [median(times) for times in zip(*rounds[1:], strict=True)]


def _processor_seconds(pid: int) -> float:
    """From the process's own clock, whose id Linux derives like this. /proc counts only hundredths."""
    return time.clock_gettime(~pid << 3 | 2)


def _percent(pids: Sequence[int], seconds: float) -> list[float]:
    before = [_processor_seconds(pid) for pid in pids]
    time.sleep(seconds)
    return [100 * (_processor_seconds(pid) - used) / seconds for pid, used in zip(pids, before, strict=True)]


def idle_percents(command: Sequence[str]) -> list[float]:
    """Of a core: at the title, in an arena and minimised. The three wait at the same time."""
    with ExitStack() as stack:
        screens = [stack.enter_context(virtual_screen(1280, 720)) for _ in range(3)]
        starts = ((), ("play", "20", "--seats", "human,human"), ())
        games = [
            stack.enter_context(_game(one, command, *words))
            for one, words in zip(screens, starts, strict=True)
        ]
        # The player's wait begins after the opening draw, which takes about five seconds.
        time.sleep(13)
        pids, deadline = [game.pid for game in games], time.monotonic() + _PATIENCE_SECONDS
        # On a busy machine, starting three games takes longer than that.
        while max(_percent(pids, 1)) > _LOADING_PERCENT and time.monotonic() < deadline:
            pass
        # Without a window manager, unmapping is what minimising comes to.
        hide = ["xdotool", "search", "--class", ".", "windowunmap"]
        subprocess.run(hide, env=screens[-1].environment, check=True)
        time.sleep(1)
        return _percent(pids, 6)
