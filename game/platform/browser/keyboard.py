"""Gives the browser's keys the numbers that they have on the desktop."""

from collections.abc import Iterator
from string import ascii_lowercase, digits

from ..events import Event, Key, Text
from ..keys import LATIN, NO_CHARACTER, NUMBER_PAD, KeyCode, character_of
from .link import KeyReport

_PLACES = {f"Key{letter.upper()}": letter for letter in ascii_lowercase} | {f"Digit{n}": n for n in digits}
# By the browser's name for a key's place: SDL's code, and SDL's name.
_NAMED: dict[str, tuple[int, str]] = {
    "Enter": (KeyCode.RETURN, "Return"),
    "Escape": (KeyCode.ESCAPE, "Escape"),
    "Backspace": (KeyCode.BACKSPACE, "Backspace"),
    "Tab": (KeyCode.TAB, "Tab"),
    "Space": (KeyCode.SPACE, "Space"),
    "Delete": (KeyCode.DELETE, "Delete"),
    "PageUp": (KeyCode.PAGE_UP, "PageUp"),
    "PageDown": (KeyCode.PAGE_DOWN, "PageDown"),
    "ArrowRight": (KeyCode.RIGHT, "Right"),
    "ArrowLeft": (KeyCode.LEFT, "Left"),
    "ArrowDown": (KeyCode.DOWN, "Down"),
    "ArrowUp": (KeyCode.UP, "Up"),
    "NumpadDivide": (KeyCode.PAD_DIVIDE, "Keypad /"),
    "NumpadMultiply": (KeyCode.PAD_TIMES, "Keypad *"),
    "NumpadSubtract": (KeyCode.PAD_MINUS, "Keypad -"),
    "NumpadAdd": (KeyCode.PAD_PLUS, "Keypad +"),
    "NumpadEnter": (KeyCode.PAD_ENTER, "Keypad Enter"),
    "NumpadDecimal": (KeyCode.PAD_POINT, "Keypad ."),
    "CapsLock": (NO_CHARACTER | 57, "CapsLock"),
    "Insert": (NO_CHARACTER | 73, "Insert"),
    "Home": (NO_CHARACTER | 74, "Home"),
    "End": (NO_CHARACTER | 77, "End"),
    "ShiftLeft": (NO_CHARACTER | 225, "Left Shift"),
    "ShiftRight": (NO_CHARACTER | 229, "Right Shift"),
    **{f"Numpad{digit}": (code, f"Keypad {digit}") for code, digit in NUMBER_PAD.items()},
    **{f"F{number}": (NO_CHARACTER | 57 + number, f"F{number}") for number in range(1, 13)},
}
_NAMES = dict(_NAMED.values())


class BrowserKeyboard:
    """`layout` is what each key types by itself. Unless the browser tells, it is learnt from presses."""

    def __init__(self) -> None:
        self.layout: dict[str, str] = {}
        self._down: dict[str, int] = {}

    def name(self, code: int) -> str:
        character = character_of(code)
        return _NAMES.get(code) or (character.upper() if character.isascii() else character)

    def code_at(self, place: str) -> int:
        character = self.layout.get(f"Key{place.upper()}", place)
        return ord(character if len(character) == 1 and ord(character) in LATIN else place)

    def events(self, report: KeyReport) -> Iterator[Event]:
        # A keyboard on screen has no places.
        where = report.code if report.code not in ("", "Unidentified") else report.key
        if report.down:
            self._down[where] = self._code(where, report)
        code = self._down[where] if report.down else self._down.pop(where, 0)
        is_enter = code in (KeyCode.RETURN, KeyCode.PAD_ENTER)
        alt, control = report.alt and (is_enter or not report.types), report.control and not report.types
        if code:
            yield Key(
                int(code), report.down, _PLACES.get(where, ""), report.shift or report.types, alt, control
            )
        if report.down and len(report.key) == 1 and not (alt or control):
            yield Text(report.key)

    def _code(self, where: str, report: KeyReport) -> int:
        if where in _NAMED:
            return _NAMED[where][0]
        if where.startswith("Digit"):
            return ord(_PLACES[where])
        typed = report.key.lower()[0] if len(report.key) == 1 else ""
        if typed and not report.types and (typed.isalpha() or not report.shift):
            self.layout[where] = typed
        character = self.layout.get(where) or _PLACES.get(where) or typed
        return ord(character[0]) if character else 0
