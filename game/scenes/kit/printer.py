"""Saves what is to be printed, and hands it to the system to show, print or download."""

from collections.abc import Iterable

from ...level_files import Level
from ...platform.system import Window
from ...storage.profiles import ProfileError
from ...storage.profiles.exports import export_printout
from ...storage.store import Store
from .handed_over import handed_over
from .shell import Shell


class Printer:
    def __init__(self, shell: Shell, store: Store, window: Window) -> None:
        self._shell, self._folder, self._window = shell, store.folder, window
        self.directory, self.has_folder = store.profiles.exports_path, window.has_folders

    def print_game(self, level: Level, name: str = "") -> None:
        from ...boards.cut_out import game_to_cut_out

        say = self._shell.say
        words = say("printing.file.game"), name or say(f"game.{level.game}")
        self.hand_over(words, ".html", game_to_cut_out(level, name, say).encode())

    def hand_over(self, words: Iterable[str], suffix: str, content: bytes) -> None:
        """`words` make the file's name."""
        say, notify = self._shell.say, self._shell.manager.notify
        try:
            path = export_printout(self._folder, self.directory, " ".join(words), suffix, content)
        except ProfileError as refusal:
            notify(refusal.text(say))
            return
        self._shell.audio.play("correct")
        notify(handed_over(say, self._window, path))
        self._window.open(path)

    def show_folder(self) -> None:
        self._window.open(self.directory)
