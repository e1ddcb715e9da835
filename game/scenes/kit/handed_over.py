"""What to tell an adult about a file that has just been made."""

from pathlib import Path

from ...i18n import Translator
from ...platform.system import Window
from ...ui.foreign_text import drawable


def handed_over(say: Translator, window: Window, file: Path) -> str:
    """A browser prints a page without saving it."""
    if file.suffix == ".html" and not window.has_folders:
        return say("browser.printing")
    return say("adults.saved", file=drawable(file.name))
