"""The last finished games, and all that were left for another.

Those have a file of their own, since the first release keeps only 50 entries of the history.
"""

from datetime import datetime
from typing import Any

from msgspec import Struct

from ..play.game import Record
from ..rules import Finished
from .document import Document
from .first_release import SEATED_VERSIONS
from .folder import DataFolder
from .formats.format import Format
from .formats.merging import by_entry
from .formats.reading import Reading
from .games import continues

HISTORY_LENGTH = 50


class PastGame(Struct, frozen=True):
    """Without an `outcome`, the game was left for another and can be taken up again."""

    played: datetime
    record: Record
    outcome: Finished | None


HISTORY = Format[tuple[PastGame, ...]](tuple[PastGame, ...], (), SEATED_VERSIONS, merge=by_entry)
UNFINISHED = Format[tuple[PastGame, ...]](tuple[PastGame, ...], (), merge=by_entry)


class History:
    """A game in it is replayed only when it is opened."""

    def __init__(self, folder: DataFolder, under_way: Document[Record | None]) -> None:
        self.finished = Document(folder, "history.json", HISTORY)
        self.unfinished = Document(folder, "unfinished.json", UNFINISHED)
        self._under_way = under_way

    @property
    def content(self) -> tuple[PastGame, ...]:
        """The newest first."""
        games = (*self.unfinished.content, *self.finished.content)
        listed = (past for past in games if not _is_taken_up(past, self._under_way.content))
        return tuple(sorted(listed, key=lambda past: past.played.replace(tzinfo=None), reverse=True))

    def add(self, record: Record, outcome: Finished | None, source: Reading[Any] | None = None) -> None:
        """Finished games age out in the order of adding, whatever the clock says. The others never do."""
        document = self.finished if outcome else self.unfinished
        others = [past for past in document.content if not continues(record, past.record)]
        aged = [past for past in others if past.outcome][HISTORY_LENGTH - 1 :]
        new = PastGame(datetime.now().replace(microsecond=0), record, outcome)
        document.save((new, *(past for past in others if past not in aged)), source)
        if document.is_saved:
            self._remove(self.unfinished if outcome else self.finished, record)

    def source_of(self, record: Record) -> Reading[Any]:
        listed = any(past.record == record for past in self.finished.content)
        return (self.finished if listed else self.unfinished).reading

    def discard(self, record: Record) -> None:
        """An unfinished game, once it is saved elsewhere or the player has asked for that."""
        for document in (self.unfinished, self.finished):
            self._remove(document, record)

    def _remove(self, document: Document[tuple[PastGame, ...]], record: Record) -> None:
        kept = tuple(past for past in document.content if not _is_taken_up(past, record))
        if kept != document.content:
            document.save(kept)


def _is_taken_up(past: PastGame, record: Record | None) -> bool:
    return past.outcome is None and continues(record, past.record)
