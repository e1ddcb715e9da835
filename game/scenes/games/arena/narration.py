"""The prompt line of the arena: what is happening, or what to press next."""

from ....i18n import Translator
from ....rules.arena import (
    BonusEarned,
    Eliminated,
    Passed,
    Phase,
    RowCompleted,
    StarterChosen,
    Table,
    TileDrawn,
    TilesReturned,
)
from ...kit.message import Message
from .beats import Claiming, Laying, Tied


def narrate(say: Translator, cue: object, table: Table, name: str, row_length: int) -> Message:
    match cue:
        case TileDrawn() if table.phase is Phase.OPENING:
            return Message(say("arena.who_starts"), "tile")
        case Tied():
            return Message(say("arena.tied"), "again")
        case StarterChosen(reason=reason):
            return Message(say(f"arena.starts_{reason}", name=name), "flag")
        case TilesReturned():
            return Message(say("arena.swaps", name=name), "swap")
        case Laying():
            return Message(say("arena.calculates", name=name), "eye")
        case Claiming(draft, chip):
            key = f"arena.run_of_{chip.run}" if chip.run == row_length - 1 else "arena.takes"
            return Message(say(key, name=name, number=draft.lines[-1].result), "check")
        case Passed():
            return Message(say("arena.passes", name=name), "pass")
        case BonusEarned():
            return Message(say("arena.earns_bonus", name=name), "star")
        case RowCompleted():
            return Message(say(f"arena.run_of_{row_length}", name=name), "trophy")
        case Eliminated():
            return Message(say("arena.out", name=name), "flag")
    return Message(say("table.turn_of", name=name), "tile")
