"""Numbers for keys and buttons. They are SDL's, because stored settings hold those."""

import sys
from enum import IntEnum

NO_CHARACTER = 1 << 30


class KeyCode(IntEnum):
    """A key that types has its character's code point."""

    BACKSPACE = 8
    TAB = 9
    RETURN = 13
    ESCAPE = 27
    SPACE = 32
    DELETE = 127
    F11 = NO_CHARACTER | 68
    PAGE_UP = NO_CHARACTER | 75
    PAGE_DOWN = NO_CHARACTER | 78
    RIGHT = NO_CHARACTER | 79
    LEFT = NO_CHARACTER | 80
    DOWN = NO_CHARACTER | 81
    UP = NO_CHARACTER | 82
    PAD_DIVIDE = NO_CHARACTER | 84
    PAD_TIMES = NO_CHARACTER | 85
    PAD_MINUS = NO_CHARACTER | 86
    PAD_PLUS = NO_CHARACTER | 87
    PAD_ENTER = NO_CHARACTER | 88
    PAD_POINT = NO_CHARACTER | 99


NUMBER_PAD = {NO_CHARACTER | 89 + index: digit for index, digit in enumerate("1234567890")}
PAD_DIGITS = {digit: code for code, digit in NUMBER_PAD.items()}
LATIN = range(ord("ɏ") + 1)
_PAD_SIGNS: dict[int, str] = {
    KeyCode.PAD_DIVIDE: "/",
    KeyCode.PAD_TIMES: "*",
    KeyCode.PAD_MINUS: "-",
    KeyCode.PAD_PLUS: "+",
    KeyCode.PAD_POINT: ".",
}


def character_of(code: int) -> str:
    """Empty for a key that types nothing."""
    if KeyCode.SPACE <= code <= sys.maxunicode and code != KeyCode.DELETE:
        return chr(code)
    return NUMBER_PAD.get(code) or _PAD_SIGNS.get(code, "")


class Button(IntEnum):
    """The four face buttons go by their position."""

    SOUTH = 0
    EAST = 1
    WEST = 2
    NORTH = 3
    SELECT = 4
    HOME = 5
    START = 6
    LEFT_STICK = 7
    RIGHT_STICK = 8
    LEFT_SHOULDER = 9
    RIGHT_SHOULDER = 10
    UP = 11
    DOWN = 12
    LEFT = 13
    RIGHT = 14


# Most unmapped pads have four face buttons, then the shoulders, and Start as button 7 or 9.
PLAIN_BUTTONS = {
    4: Button.LEFT_SHOULDER,
    5: Button.RIGHT_SHOULDER,
    6: Button.SELECT,
    7: Button.START,
    8: Button.SELECT,
    9: Button.START,
    # These numbers would be taken for the D-pad.
    **dict(zip(range(Button.UP, Button.RIGHT + 1), range(100, 104), strict=True)),
}


def is_lettered(pad_name: str) -> bool:
    """Whether the face buttons of such a pad are known to be printed A, B, X and Y."""
    return any(maker in pad_name.lower() for maker in ("xbox", "x-box", "xinput", "switch pro"))
