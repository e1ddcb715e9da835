"""Puts the browser's parts together."""

import gc
from collections.abc import Sequence
from pathlib import Path

from ..system import Fonts, System
from .devices import BrowserDevices
from .files import BrowserFiles
from .link import Link
from .painter import PagePainter
from .sound import PageAudio, PageSpeech
from .window import PageWindow


class Browser(System):
    window: PageWindow

    def __init__(self, link: Link, fonts: Fonts, languages: Sequence[str], data_dir: Path) -> None:
        # A full collection takes longer than a frame, and the game makes few cycles.
        gc.set_threshold(2000, 10, 100)
        super().__init__(
            PageWindow(link, languages),
            PagePainter(link),
            fonts,
            PageAudio(link),
            BrowserDevices(link),
            PageSpeech(link),
            BrowserFiles(link, data_dir, data_dir / "exports"),
        )
