"""Measures the bundled executable from outside, through /proc."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from .screen import Screen

_LAUNCHES = 15
_PATIENCE_SECONDS = 30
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
def _game(screen: Screen, executable: Path, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    with (
        TemporaryDirectory() as data,
        _running(
            screen, [executable, "--data-dir", data, "--size", "1280x720", "--seed", "1", *arguments]
        ) as process,
    ):
        yield process


def _seconds_to_picture(screen: Screen, command: Sequence[str | Path]) -> float:
    began = time.perf_counter()
    with _running(screen, command):
        while not screen.shows_a_picture and time.perf_counter() - began < _PATIENCE_SECONDS:
            time.sleep(0.002)
        return time.perf_counter() - began


def launch_seconds(screen: Screen, executable: Path) -> tuple[float, float]:
    """The medians for the game and for a bare bundle, launched in turns. The first launch is left out."""
    with TemporaryDirectory() as folder:
        Path(folder, "bare.py").write_text(_BARE_PROGRAM)
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", "bare.py"], cwd=folder, check=True
        )
        commands = (
            [str(executable), "--data-dir", f"{folder}/data", "--size", "1280x720"],
            [f"{folder}/dist/bare/bare"],
        )
        rounds = [
            [_seconds_to_picture(screen, command) for command in commands] for _ in range(_LAUNCHES + 1)
        ]
    return median(game for game, _ in rounds[1:]), median(bare for _, bare in rounds[1:])


def peak_mebibytes(screen: Screen, executable: Path, game: str, seats: str, seconds: float) -> float:
    with _game(screen, executable, "play", game, "--seats", seats) as process:
        time.sleep(seconds)
        status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024


def idle_percent(screen: Screen, executable: Path, settling_seconds: float, *arguments: str) -> float:
    def cpu_seconds(pid: int) -> float:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    watched = 15
    with _game(screen, executable, *arguments) as process:
        time.sleep(settling_seconds)
        before = cpu_seconds(process.pid)
        time.sleep(watched)
        return 100 * (cpu_seconds(process.pid) - before) / watched
