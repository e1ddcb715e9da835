"""The parts of a keyboard that can be split off, to be devices of their own. `KEYBOARD` is the rest."""

from collections.abc import Mapping

from msgspec import Struct

from ..platform.keys import PAD_DIGITS, KeyCode
from .intents import DIRECTIONS, KEYBOARD, LEFT_KEYS, NUMBER_KEYS, Command, Device

KeyPlace = str | int
"""A letter key goes by its letter on a US keyboard, and any other by its code. No layout moves them."""

NEEDED = frozenset((*DIRECTIONS, Command.CONFIRM, Command.BACK))


class KeyboardPart(Struct, frozen=True):
    """Its `controls` and `spares` take a seat for it. The keys `nearby` join them once it has one."""

    controls: Mapping[Command, KeyPlace]
    spares: Mapping[KeyPlace, Command | None] = {}
    nearby: Mapping[KeyPlace, Command | None] = {}

    def keys(self, is_seated: bool) -> dict[KeyPlace, Command | None]:
        own = {place: command for command, place in self.controls.items()}
        return {**own, **self.spares, **(self.nearby if is_seated else {})}


PARTS = {
    LEFT_KEYS: KeyboardPart(
        {
            Command.UP: "w",
            Command.LEFT: "a",
            Command.DOWN: "s",
            Command.RIGHT: "d",
            Command.CONFIRM: "e",
            Command.BACK: "q",
            Command.UNDO: "r",
            Command.HINT: "t",
        },
        # What a left hand hits by habit or by mistake must not act for the player on the right.
        nearby={KeyCode.SPACE: Command.CONFIRM, KeyCode.TAB: Command.NEXT_GROUP, **dict.fromkeys("fgzxcvb")},
    ),
    NUMBER_KEYS: KeyboardPart(
        {
            Command.UP: PAD_DIGITS["8"],
            Command.LEFT: PAD_DIGITS["4"],
            Command.DOWN: PAD_DIGITS["5"],
            Command.RIGHT: PAD_DIGITS["6"],
            Command.CONFIRM: KeyCode.PAD_ENTER,
            Command.BACK: PAD_DIGITS["0"],
            Command.UNDO: PAD_DIGITS["7"],
            Command.HINT: PAD_DIGITS["9"],
        },
        spares={
            PAD_DIGITS["2"]: Command.DOWN,
            PAD_DIGITS["1"]: Command.PREVIOUS_GROUP,
            PAD_DIGITS["3"]: Command.NEXT_GROUP,
            KeyCode.PAD_POINT: Command.BACK,
            **dict.fromkeys((KeyCode.PAD_PLUS, KeyCode.PAD_MINUS, KeyCode.PAD_TIMES, KeyCode.PAD_DIVIDE)),
        },
    ),
}


class KeyboardSplit(Struct, frozen=True):
    """How the keyboard is read. A part is split off if it is among the `seated` devices, or while `inviting`.

    The row of digits and the signs belong to no part. They count as the `typist`'s, or with None as nobody's.
    """

    seated: frozenset[Device] = frozenset()
    inviting: bool = False
    typist: Device | None = KEYBOARD

    @property
    def is_split(self) -> bool:
        return not self.seated.isdisjoint(PARTS)


WHOLE_KEYBOARD = KeyboardSplit()
