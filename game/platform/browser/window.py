"""The page, and what the browser does around it."""

import shutil
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from ..system import TextField
from .link import Link, TextReport


class PageWindow:
    has_folders = False

    def __init__(self, link: Link, languages: Sequence[str]) -> None:
        self._link, self._languages = link, languages
        self._told: dict[str, object] = {}
        self._awaits_clipboard: Callable[[str], object] | None = None

    def set_fullscreen(self, wanted: bool) -> None:
        self._tell("setFullscreen", wanted)

    def keep_awake(self, wanted: bool) -> None:
        self._tell("keepAwake", wanted)

    def hold_back_button(self, wanted: bool) -> None:
        self._tell("holdBack", wanted)

    def type_into(self, field: TextField | None) -> None:
        self._tell("typeInto", field)

    def languages(self) -> Sequence[str]:
        return self._languages

    def usual_folders(self) -> list[Path]:
        return []

    def pick_file(self) -> None:
        self._link.send("pickFile")

    def clipboard(self, then: Callable[[str], object]) -> None:
        self._awaits_clipboard = then
        self._link.send("readClipboard")

    def hear_answers(self) -> None:
        """For every tick, before its reports are polled."""
        for report in self._link.tick.reports:
            if isinstance(report, TextReport) and report.kind == "edited":
                # The game may refuse the edit, and the page must then be told the old text again.
                self._told.pop("typeInto", None)
            elif isinstance(report, TextReport) and report.kind == "clipboard" and self._awaits_clipboard:
                then, self._awaits_clipboard = self._awaits_clipboard, None
                then(report.text)

    def open(self, path: Path) -> None:
        """A page is printed. Another file is downloaded, and a folder too, as a zip archive."""
        if path.is_dir() and any(path.iterdir()):
            archive = Path(tempfile.gettempdir()) / f"Zahlenstein-{path.name}"
            path = Path(shutil.make_archive(str(archive), "zip", path))
        if path.is_file():
            self._link.send("print" if path.suffix == ".html" else "download", str(path))

    def close(self) -> None:
        self._link.send("close")

    def _tell(self, command: str, value: object) -> None:
        if command not in self._told or self._told[command] != value:
            self._told[command] = value
            self._link.send(command, value)
