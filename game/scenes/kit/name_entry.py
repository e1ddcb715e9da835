"""Enters a name by typing, or on a keyboard on screen."""

from collections.abc import Callable
from functools import partial
from unicodedata import normalize

from ...i18n.keyboards import accented
from ...i18n.languages import language_of
from ...i18n.scripts import JOINERS
from ...input.intents import Command, Device, Intent, Owner, Press, Typed
from ...input.parts import WHOLE_KEYBOARD, KeyboardSplit
from ...play.names import MAX_GROUP_LENGTH
from ...play.seats import MAX_NAME_LENGTH
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.foreign_text import showable
from ...ui.geometry import Box, around
from .letter_keys import LetterKeys
from .screen import Dialog
from .shell import Shell

_BOX = Box(110, 14, 1060, 690)
_ACTIONS = [
    Box(x, 596, width, 80) for x, width in ((138, 220), (368, 110), (488, 110), (608, 250), (868, 274))
]


class NameEntry(Dialog):
    """The keys are those of the `language`, by default the screen's."""

    title_key = "setup.your_name"
    more_keys = "-"

    def __init__(
        self,
        shell: Shell,
        name: str,
        on_done: Callable[[str], object],
        longest: int = MAX_NAME_LENGTH,
        language: str = "",
    ) -> None:
        super().__init__(shell)
        self.name = name
        self._on_done, self._longest = on_done, longest
        self._customs = language_of(language or self.say.language)
        self._keys = LetterKeys(self.say, self._customs, name, self.more_keys, self.focus)
        self._shifted, self._composing = False, ""

    def first_focus(self, owner: Owner) -> str:
        return "done" if self.device.kind == "keyboard" else self._keys.first_key

    def keyboard_split(self, seated: frozenset[Device]) -> KeyboardSplit:
        return WHOLE_KEYBOARD

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        if self._composing and isinstance(intent, Press) and intent.device.kind == "keyboard":
            # Enter, Backspace and the arrows belong to the input method.
            return False
        if isinstance(intent, Press) and intent.command is Command.PAUSE and not intent.types:
            self._finish()
            return False
        # A key that types, such as the space bar, must not also act as a command.
        return not (isinstance(intent, Press) and intent.types) and super().prepare_for(intent, node)

    def on_text(self, typed: Typed) -> None:
        self.audio.play("digit")
        self._composing = ""
        self._append(typed.character)
        self.focus("done")

    def text_field(self) -> tuple[Box, str]:
        return around((_BOX.centerx, 140), 600 if self._longest <= MAX_NAME_LENGTH else 1004, 80), self.name

    def on_edit(self, text: str) -> None:
        self.name = ""
        for character in normalize("NFC", text)[: self._longest + 1]:
            self._append(character)
        self.focus("done")

    def back(self) -> None:
        if self._keys.withdraw_offer():
            self.audio.play("back")
        elif self.name:
            self._erase()
        else:
            self._finish()

    def on_composing(self, text: str) -> None:
        self._composing, self.stale = text, True

    def draw(self, canvas: Canvas) -> None:
        with self.plate(canvas, _BOX, self.say(self.title_key)):
            field, _ = self.text_field()
            canvas.slab(field, theme.WHITE, 22, edge=theme.SAND)
            unfinished = f"[{showable(self._composing, 20)}]" if self._composing else "_"
            canvas.text(self.name + unfinished, field.inflate(-30, -10), 52)
            self._keys.draw(
                canvas, Box(138, 190, 1004, 60), Box(138, 262, 1004, 320), self._cased, self._append
            )
            erase, shift, accents, space, done = _ACTIONS
            widgets.button(canvas, Node("erase", erase, self.say("arena.erase"), self._erase), "erase")
            forms = accented(self._customs.lower(self.name[-1:]))
            for name, box, sign, action, enabled in (
                ("shift", shift, "A a", self._shift, True),
                ("accents", accents, "é ñ", partial(self._offer_accents, forms), len(forms) > 1),
            ):
                node = Node(name, box, self.say(f"setup.{name}"), action, enabled)
                with canvas.pressable(node), canvas.moved(alpha=1 if enabled else 0.45):
                    canvas.slab(box, theme.SKY, node.radius, widgets.LIP, gloss=True)
                    canvas.text(sign, widgets.face_of(box).inflate(-16, -8), 38)
            widgets.button(canvas, Node("space", space, self.say("setup.space"), partial(self._append, " ")))
            widgets.button(
                canvas, Node("done", done, self.say("common.done"), self._finish), "check", theme.GREEN, 36
            )

    def _cased(self, letter: str) -> str:
        begins_word = self.name[-1:] in ("", " ", "-")
        return self._capital(letter) if begins_word != self._shifted else letter

    def _capital(self, letter: str) -> str:
        capital = self._customs.upper(letter)
        return capital if len(capital) == 1 else letter

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _offer_accents(self, forms: str) -> None:
        """The one that is pressed replaces the last letter."""

        def take(letter: str) -> None:
            self._erase()
            self._append(letter)

        if not self._keys.withdraw_offer():
            capitals = "".join(self._capital(form) if form != "i" else "Iİ" for form in forms)
            self._keys.offer("".join(dict.fromkeys(capitals if self.name[-1].isupper() else forms)), take)

    def _append(self, character: str) -> None:
        name, self._shifted = normalize("NFC", self.name + character).lstrip(), False
        if len(name) > self._longest or not (character.isprintable() or character in JOINERS):
            self.audio.play("refuse")
        elif self.shell.manager.canvas.fonts.has_glyph("body", name[-1:] or " "):
            self.name = name
        else:
            self.audio.play("refuse")
            self.shell.manager.notify(self.say("setup.no_letter"))

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def _finish(self) -> None:
        self.shell.manager.pop()
        self._on_done(self.name.strip())


class GroupEntry(NameEntry):
    title_key = "lists.group_name"
    more_keys = "-1234567890/"

    def __init__(self, shell: Shell, name: str, on_done: Callable[[str], object]) -> None:
        super().__init__(shell, name, on_done, MAX_GROUP_LENGTH)
