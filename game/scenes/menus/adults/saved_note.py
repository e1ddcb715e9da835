"""Says where a file has been saved, and opens it."""

from functools import partial
from pathlib import Path

from ....i18n import Translator
from ....platform.system import Window
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import drawable
from ....ui.geometry import Box, around, columns
from ...kit.handed_over import handed_over


def deliver(window: Window, file: Path) -> Path:
    """Where there is no folder to find it in, the file is handed over at once."""
    if not window.has_folders:
        window.open(file)
    return file


def draw_saved(
    canvas: Canvas, say: Translator, note: Box, window: Window, file: Path | None, about: str
) -> None:
    """`about` stands there until there is a `file`."""
    canvas.slab(note, theme.WHITE, 20)
    if file is None:
        canvas.text(about, note.inflate(-60, -20), 25, theme.MUTED, "body")
        return
    line, is_page = Box(note.x + 24, note.y + 12, note.width - 48, 44), file.suffix == ".html"
    canvas.text(handed_over(say, window, file), line, 26, face="body")
    if window.has_folders:
        canvas.text(drawable(str(file.parent))[-100:], line.move(0, 44), 20, theme.MUTED, "body")
        targets = {"adults.open_folder": file.parent} | ({"adults.open_page": file} if is_page else {})
    else:
        targets = {"paper.print" if is_page else "browser.download": file}
    places = columns(around((note.centerx, note.y + 150), 360 * len(targets), 72), len(targets), 18)
    for (key, path), box in zip(targets.items(), places, strict=True):
        node = Node(key.partition(".")[2], box, say(key), partial(window.open, path), group="open")
        widgets.button(canvas, node, "eye", theme.GREEN)
