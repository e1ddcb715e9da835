"""What a player means, whichever device they use."""

from collections.abc import Hashable
from enum import StrEnum
from typing import Literal, NamedTuple

from msgspec import Struct


class Device(NamedTuple):
    """A gamepad's `id` is SDL's instance id, which is never reused. A keyboard's tells its parts apart."""

    kind: Literal["mouse", "keyboard", "gamepad"]
    id: int = 0


Owner = Hashable
"""The player whom a node, a cursor or an intent belongs to. Each scene names its own; None is anybody."""

MOUSE, KEYBOARD = Device("mouse"), Device("keyboard")
LEFT_KEYS, NUMBER_KEYS = Device("keyboard", 1), Device("keyboard", 2)


class Command(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    BACK = "back"
    PAUSE = "pause"
    UNDO = "undo"
    HINT = "hint"
    PREVIOUS_GROUP = "previous_group"
    NEXT_GROUP = "next_group"
    FULLSCREEN = "fullscreen"
    PASTE = "paste"


DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}


class Press(Struct, frozen=True):
    """`control` is the key or button itself, and `command` what it is bound to, if anything.

    With `types`, the key also gives text, which follows as `Typed`. A held direction is `repeated`.
    """

    device: Device
    command: Command | None
    control: int | None = None
    types: bool = False
    repeated: bool = False


class Point(Struct, frozen=True):
    """`position` is a fraction of the window's width and height. The mouse has no `finger`."""

    device: Device
    phase: Literal["move", "down", "up"]
    position: tuple[float, float]
    finger: int | None = None


class Typed(Struct, frozen=True):
    """`digit` is printed on the key, where the layout gives it only with Shift.

    A character is `bound` if its key has given a command as well.
    """

    device: Device
    character: str
    digit: str = ""
    bound: bool = False


class Unplugged(Struct, frozen=True):
    device: Device


Intent = Press | Point | Typed | Unplugged
