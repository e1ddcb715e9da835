"""Four digits, typed or pressed on a number pad: for the gate and for choosing a PIN."""

from collections.abc import Sequence

from ....input.intents import Command, Device, Intent, Owner, Press, Typed
from ....input.parts import WHOLE_KEYBOARD, KeyboardSplit
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row
from ...kit.message import Message, draw_message
from ...kit.screen import Dialog
from ...kit.shell import Shell
from ...kit.station.keypad import draw_number_pad

CODE_LENGTH = 4
PLATE = Box(270, 20, 740, 660)
BELOW_THE_PAD = Box(390, 586, 500, 66)
_MESSAGE = Box(306, 100, 668, 76)
_DIGITS = Box(306, 254, 668, 92)
_PAD = Box(306, 376, 668, 190)


class CodeEntry(Dialog):
    """Subclasses get the four digits in `submit`."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, ())
        self._digits = ""

    def submit(self, digits: str) -> None:
        raise NotImplementedError

    def first_focus(self, owner: Owner) -> str:
        return "digit:1"

    def way_on(self) -> str:
        """A young child has come here by mistake."""
        return "back"

    def keyboard_split(self, seated: frozenset[Device]) -> KeyboardSplit:
        return WHOLE_KEYBOARD

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        if isinstance(intent, Press) and intent.command is Command.BACK and self._digits:
            self._erase()
            return False
        return super().prepare_for(intent, node)

    def on_text(self, typed: Typed) -> None:
        if (digit := typed.digit or typed.character) in tuple("0123456789"):
            self._enter(digit)

    def draw_code(self, canvas: Canvas, message: Message, captions: Sequence[str] = ()) -> None:
        """Digits without `captions` above them are secret, and show as dots."""
        self.draw_back_button(canvas, Box(294, 34, 76, 66))
        draw_message(canvas, message, _MESSAGE, self.age, 27)
        row = _DIGITS if captions else _DIGITS.move(0, -34)
        for index, box in enumerate(centred_row(row, CODE_LENGTH, 124, 22)):
            is_next = index == len(self._digits)
            canvas.slab(box, theme.WHITE, 20, edge=theme.VIOLET if is_next else theme.SAND)
            if captions:
                canvas.text(captions[index], around((box.centerx, box.y - 36), 130, 60), 46, face="body")
                canvas.text(self._digits[index : index + 1], box, 60)
            elif index < len(self._digits):
                canvas.disc(box.center, 30, theme.INK)
        draw_number_pad(canvas, self.say, _PAD, self._enter, self._erase, self._finish)

    def _enter(self, digit: str) -> None:
        self.audio.play("digit" if len(self._digits) < CODE_LENGTH else "refuse")
        self._digits = (self._digits + digit)[:CODE_LENGTH]
        if len(self._digits) == CODE_LENGTH:
            self.focus("submit")

    def _erase(self) -> None:
        self.audio.play("back")
        self._digits = self._digits[:-1]

    def _finish(self) -> None:
        if len(self._digits) < CODE_LENGTH:
            self.audio.play("refuse")
            return
        digits, self._digits = self._digits, ""
        self.focus("digit:1")
        self.submit(digits)
