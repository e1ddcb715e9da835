"""A virtual X screen whose pixels can be watched from outside the program under test."""

import mmap
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

_BYTES_PER_PIXEL = 4


class Screen:
    def __init__(self, display: str, size: tuple[int, int], pixels: mmap.mmap) -> None:
        self.size = size
        self.environment = {
            **os.environ,
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
        }
        self._pixels = pixels

    @property
    def shows_a_picture(self) -> bool:
        """Whether the middle of the screen, where a new window lies, is no longer black."""
        width, height = self.size
        start = len(self._pixels) - (height // 2 * width - width // 2) * _BYTES_PER_PIXEL
        return any(self._pixels[start : start + 3])


@contextmanager
def virtual_screen(width: int, height: int) -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-fbdir", folder]
        options = ["-nocursor", "-noreset", "-nolisten", "tcp"]
        with subprocess.Popen(
            [*command, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout is not None
                display = f":{server.stdout.readline().strip()}"
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    yield Screen(
                        display, (width, height), mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                    )
            finally:
                server.terminate()
