"""The formats of the game and the cup under way."""

from bisect import bisect_left

from msgspec.structs import replace

from ..play.cup import Cup
from ..play.game import Game, Record
from .first_release import SEATED_VERSIONS, knows_all_names
from .formats.format import Format
from .formats.merging import ours_if_any
from .formats.trees import Tree
from .formats.versions import Migration, Versions


def continues(later: Record | None, earlier: Record) -> bool:
    """Whether it is the same game, at the same step or further on."""
    if later is None or (later.seed, later.setup.game) != (earlier.seed, earlier.setup.game):
        return False
    return later.steps[: len(earlier.steps)] == earlier.steps


def _replays(record: Record) -> bool:
    try:
        Game(record)
    except ValueError:
        return False
    return True


def _playable_game(record: Record | None) -> Record | None:
    """Up to its first step that is not legal."""
    if record is None or _replays(record):
        return record
    beginnings = [replace(record, steps=record.steps[:length]) for length in range(len(record.steps))]
    if not (playable := bisect_left(beginnings, True, key=lambda beginning: not _replays(beginning))):
        raise ValueError("the game cannot begin")
    return beginnings[playable - 1]


def _playable_cup(cup: Cup | None) -> Cup | None:
    return cup and replace(cup, current=_playable_game(cup.current), beside=_playable_game(cup.beside))


def _as_first_released(cup: Tree) -> Tree | None:
    """The first release can share a cup whenever no second game is under way, which it would drop.

    It knows no party games, nor the arena 6 or newer hats.
    """
    if not isinstance(cup, dict) or cup.get("beside") is not None or not knows_all_names(cup):
        return None
    return {key: value for key, value in cup.items() if key != "beside"}


GAME = Format[Record | None](Record | None, None, SEATED_VERSIONS, merge=ours_if_any, playable=_playable_game)
CUP = Format[Cup | None](
    Cup | None, None, Versions(Migration(down=_as_first_released)), merge=ours_if_any, playable=_playable_cup
)
