"""Blitz as text: the arena's `draw 7` and `c4 3+4`, with `wait 1500`, `wrong 3+4 8` and `swap`."""

import re

from ..arena import Claim, Draw, format_sum, parse_sum
from ..arena import notation as arena
from ..protocol import NotationError
from .state import Action, Swap, Wait, WrongResult


def format_action(action: Action) -> str:
    match action:
        case Wait(time):
            return f"wait {time}"
        case WrongResult(term, number):
            return f"wrong {format_sum(term)} {number}"
        case Swap():
            return "swap"
    return arena.format_action(action)


def parse_action(text: str) -> Action:
    if text == "swap":
        return Swap()
    if found := re.fullmatch("wait ([0-9]{1,9})", text):
        return Wait(int(found[1]))
    if found := re.fullmatch("wrong (.+) ([0-9]{1,4})", text):
        return WrongResult(parse_sum(found[1]), int(found[2]))
    if isinstance(action := arena.parse_action(text), Draw | Claim):
        return action
    raise NotationError(f"{text!r} is not a Blitz action")
