"""What a system reports, before anybody has decided what it means."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

Phase = Literal["move", "down", "up"]


class Key(Struct, frozen=True):
    """`code` is SDL's key code, and `place` the character that the same key has on a US keyboard.

    `alt` and `control` leave out the modifiers that serve typing, such as AltGr; `control` includes Cmd.
    """

    code: int
    down: bool
    place: str = ""
    shift: bool = False
    alt: bool = False
    control: bool = False


class Text(Struct, frozen=True):
    """It comes again and again while a key is held."""

    text: str


class Composing(Struct, frozen=True):
    """What an input method has so far. Empty once it has ended."""

    text: str


class Edited(Struct, frozen=True):
    """The system's on-screen keyboard, or an input method, has made this of the text in the field."""

    text: str


class Pointer(Struct, frozen=True):
    """`position` is a fraction of the window's width and height. The mouse has no `finger`."""

    phase: Phase
    position: tuple[float, float]
    finger: int | None = None
    secondary: bool = False


class PadButton(Struct, frozen=True):
    """`button` is a `keys.Button`, or a higher number."""

    pad: int
    button: int
    down: bool


class PadStick(Struct, frozen=True):
    """From -1 to 1, rightward and downward."""

    pad: int
    x: float
    y: float


class PadGone(Struct, frozen=True):
    pad: int


class Presence(Struct, frozen=True):
    """The window is `away` while it is minimised or another has the focus."""

    away: bool


class FileDropped(Struct, frozen=True):
    path: Path


class Exposed(Struct, frozen=True):
    """The window's picture must be painted again."""


class Closed(Struct, frozen=True):
    pass


Event = (
    Key
    | Text
    | Composing
    | Edited
    | Pointer
    | PadButton
    | PadStick
    | PadGone
    | Presence
    | FileDropped
    | Exposed
    | Closed
)
