"""Enters a name by typing, or on a keyboard on screen."""

from collections.abc import Callable
from functools import partial
from unicodedata import normalize

from ...input.intents import Command, Device, Intent, Owner, Press, Typed
from ...input.parts import WHOLE_KEYBOARD, KeyboardSplit
from ...play.names import MAX_GROUP_LENGTH
from ...play.seats import MAX_NAME_LENGTH
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Box, around, columns, grid
from .screen import Dialog
from .shell import Shell

_ACROSS = 11
_BOX = Box(110, 60, 1060, 600)


class NameEntry(Dialog):
    title_key = "setup.your_name"
    letters = "abcdefghijklmnopqrstuvwxyzäöüßéë-"

    def __init__(
        self, shell: Shell, name: str, on_done: Callable[[str], object], longest: int = MAX_NAME_LENGTH
    ) -> None:
        super().__init__(shell)
        self.name = name
        self._on_done, self._longest = on_done, longest

    def first_focus(self, owner: Owner) -> str:
        return "done" if self.device.kind == "keyboard" else "letter:a"

    def keyboard_split(self, seated: frozenset[Device]) -> KeyboardSplit:
        return WHOLE_KEYBOARD

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        if isinstance(intent, Press) and intent.command is Command.PAUSE and not intent.types:
            self._finish()
            return False
        # A key that types, such as the space bar, must not also act as a command.
        return not (isinstance(intent, Press) and intent.types) and super().prepare_for(intent, node)

    def on_text(self, typed: Typed) -> None:
        self.audio.play("digit")
        self._append(typed.character)
        self.focus("done")

    def back(self) -> None:
        if self.name:
            self._erase()
        else:
            self._finish()

    def draw(self, canvas: Canvas) -> None:
        with self.plate(canvas, _BOX, self.say(self.title_key)):
            field = around((_BOX.centerx, 192), 600 if self._longest <= MAX_NAME_LENGTH else 1004, 88)
            canvas.slab(field, theme.WHITE, 22, edge=theme.SAND)
            canvas.text(f"{self.name}_", field.inflate(-30, -10), 52)
            keys = grid(Box(138, 262, 1004, 264), _ACROSS, len(self.letters) // _ACROSS, 9)
            for letter, box in zip(self.letters, keys, strict=True):
                shown = self._cased(letter)
                node = Node(
                    f"letter:{letter}",
                    box,
                    shown,
                    partial(self._append, shown),
                    group="letters",
                    sound="digit",
                )
                widgets.button(canvas, node, colour=theme.GOLD, size=42)
            erase, space, done = columns(Box(138, 550, 1004, 80), 3, 14)
            widgets.button(canvas, Node("erase", erase, self.say("arena.erase"), self._erase), "erase")
            widgets.button(canvas, Node("space", space, self.say("setup.space"), partial(self._append, " ")))
            widgets.button(
                canvas, Node("done", done, self.say("common.done"), self._finish), "check", theme.GREEN, 36
            )

    def _cased(self, letter: str) -> str:
        begins_word = self.name[-1:] in ("", " ", "-")
        return letter.upper() if begins_word and letter != "ß" else letter

    def _append(self, character: str) -> None:
        name = normalize("NFC", self.name + character).lstrip()
        if len(name) <= self._longest and name.isprintable() and self._can_draw(name[-1:] or " "):
            self.name = name
        else:
            self.audio.play("refuse")

    def _can_draw(self, character: str) -> bool:
        return self.shell.manager.canvas.fonts.has_glyph("body", character)

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def _finish(self) -> None:
        self.shell.manager.pop()
        self._on_done(self.name.strip())


class GroupEntry(NameEntry):
    title_key = "lists.group_name"
    letters = f"1234567890/{NameEntry.letters}"

    def __init__(self, shell: Shell, name: str, on_done: Callable[[str], object]) -> None:
        super().__init__(shell, name, on_done, MAX_GROUP_LENGTH)
