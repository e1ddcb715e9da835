"""Keeps the desktop's app running through an unexpected error."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from ..desktop_app import DesktopApp
from ..i18n import Translator
from ..platform.desktop.files import DesktopFiles
from .log import write_log
from .recovery import is_failing_screen, recover


def run_guarded(app: DesktopApp, first_scene: Callable[[], None]) -> bool:
    """Whether there was no error. One in the thinker's thread is raised here, when its answer is fetched.

    Raises only if not even the screen that tells of an error can be shown.
    """
    try:
        first_scene()
        app.run()
    except Exception as error:
        recover(app, error, _libraries())
    else:
        return True
    while app.running:
        try:
            app.run()
        except Exception as error:
            if is_failing_screen(app):
                raise
            recover(app, error, _libraries())
    return False


def report_without_window(error: Exception, data_dir: Path, say: Translator) -> None:
    """The last resort, in the system's own message box."""
    log = write_log(error, data_dir, DesktopFiles(), _libraries())
    # Nobody would be there to close the box of an invisible game.
    if os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen"):
        message = (
            f"{say('crash.title')}.\n\n{say('crash.log' if log else 'crash.no_log')}\n{log or repr(error)}"
        )
        with suppress(pygame.error, ValueError):
            pygame.display.message_box("Zahlenstein", message, message_type="error")


def _libraries() -> str:
    return f"pygame-ce {pygame.version.ver}, SDL {'.'.join(map(str, pygame.get_sdl_version()))}"
