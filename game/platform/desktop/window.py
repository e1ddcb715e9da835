"""The resizable window."""

import os
import sys
from collections.abc import Callable, Sequence
from operator import mul
from pathlib import Path

import platformdirs
import pygame

from ...resources import art
from ..pictures import Size
from ..system import TextField
from .sdl import show_areas

DEFAULT_SIZE = (1280, 720)
SMALLEST_SIZE = (640, 360)


class DesktopWindow:
    has_folders = True

    def __init__(self, size: Size | None) -> None:
        # Otherwise an input method would leave it to the game to list its candidates.
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        pygame.display.init()
        # Drawing happens in software; handing each frame to a GL texture only slows X11 down.
        if pygame.display.get_driver() == "x11":
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = pygame.Window(
            "Zahlenstein", size or _fitting_size(), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = SMALLEST_SIZE
        self._window.set_icon(pygame.image.load_sized_svg(art("app-icon"), (64, 64)))
        self._fullscreen = False
        self._field: TextField | None = None
        self.hidden = False

    @property
    def surface(self) -> pygame.Surface:
        """In real pixels, of which a dense screen has more than `size` says."""
        return self._window.get_surface()

    @property
    def size(self) -> Size:
        return self._window.size

    def resize(self, size: Size) -> None:
        self._window.size = size

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not wanted:
            self._window.set_windowed()
        self._fullscreen = wanted

    def place_candidates(self) -> None:
        """An input method's list opens beneath the field for a name."""
        width, height = self.size
        pygame.key.set_text_input_rect((width * 2 // 5, height // 7, width // 5, height // 9))

    def keep_awake(self, wanted: bool) -> None:
        if wanted == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not wanted)

    def languages(self) -> list[str]:
        # Only on Linux does the environment reliably name the desktop's language.
        preferred = [] if sys.platform == "linux" else pygame.system.get_pref_locales()
        return [entry["language"] for entry in preferred]

    def usual_folders(self) -> list[Path]:
        return [
            platformdirs.user_desktop_path(),
            platformdirs.user_downloads_path(),
            platformdirs.user_documents_path(),
        ]

    def pick_file(self) -> None:
        """SDL has no dialog for it, so the file manager opens, from which one can be dropped."""
        self.open(platformdirs.user_downloads_path())

    def clipboard(self, then: Callable[[str], object]) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            text = ""
        then(text)

    def type_into(self, field: TextField | None) -> None:
        """Text input is always on, as answers need it too. An input method shows its choices at the field."""
        if field and field != self._field:
            pygame.key.set_text_input_rect(pygame.Rect(*map(mul, field.area, self.size * 2)))
        self._field = field

    def open(self, path: Path) -> None:
        from .opener import open_on_desktop

        open_on_desktop(path)

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        if not show_areas(self._window, areas):
            self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _fitting_size() -> Size:
    """Three quarters of a large desktop, and nearly all of a small one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / DEFAULT_SIZE[0], height / DEFAULT_SIZE[1])
    scale = max(room * 0.75, min(1.0, room * 0.9))
    return round(DEFAULT_SIZE[0] * scale), round(DEFAULT_SIZE[1] * scale)
