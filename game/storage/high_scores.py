"""Blitz's high scores: for each arena a table of all time, and one for each recent daily round."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..catalog import ARENAS
from ..play.seats import Seat
from .document import Document
from .first_release import SEATED_VERSIONS
from .folder import DataFolder
from .formats.format import Format
from .formats.merging import by_entry
from .profiles import Profiles

TABLE_ROWS = 5
KEPT_DAYS = 14


class Score(Struct, frozen=True):
    """`day` is that of the daily round. Those can be learnt by heart, so they have their own table."""

    arena: str
    seat: Seat
    points: Annotated[int, Meta(ge=0, le=9_999_999)]
    played: Annotated[datetime, Meta(tz=False)]
    day: date | None = None

    def __post_init__(self) -> None:
        if self.arena not in ARENAS:
            raise ValueError(f"unknown arena {self.arena!r}")

    def is_by(self, seat: Seat) -> bool:
        return _player(self.seat) == _player(seat)


HIGH_SCORES = Format[tuple[Score, ...]](tuple[Score, ...], (), SEATED_VERSIONS, merge=by_entry)


class HighScores:
    """The file holds no profile's name. So a new name shows at once, and a deleted child is gone."""

    def __init__(self, folder: DataFolder, profiles: Profiles) -> None:
        self.document = Document(folder, "high-scores.json", HIGH_SCORES)
        self._profiles = profiles

    def table(self, arena: str, day: date | None = None) -> list[Score]:
        """Everyone's best, so that a big sister cannot push anyone off. Spare rows show the next best."""
        ranked = _ranked(
            self._named(score)
            for score in self.document.content
            if (score.arena, score.day) == (arena, day)
            and (not score.seat.profile or self._profiles.get(score.seat.profile))
        )
        bests = list({_player(score.seat): score for score in reversed(ranked)}.values())
        others = [score for score in ranked if all(score is not best for best in bests)]
        return _ranked([*bests, *others[: max(0, TABLE_ROWS - len(bests))]])

    def best_of(self, seat: Seat, arena: str, day: date | None = None) -> int:
        return next((score.points for score in self.table(arena, day) if score.is_by(seat)), 0)

    def latest_arena(self, seat: Seat) -> str | None:
        own = [score for score in self.document.content if score.is_by(seat)]
        return max(own, key=lambda score: score.played).arena if own else None

    def add(self, new: Score) -> None:
        """Keeps only what a table can still show. Days age out in the order of playing, not by the clock."""
        if not new.points:
            return
        scores = [_nameless(new), *self.document.content]
        days = list(dict.fromkeys(score.day for score in scores if score.day))[:KEPT_DAYS]
        shown: set[int] = set()
        counts: Counter[object] = Counter()
        for score in _ranked(reversed(scores)):
            group = (score.arena, score.day, _player(score.seat))
            counts[group] += 1
            if score.day in (None, *days) and counts[group] <= (1 if score.day else TABLE_ROWS):
                shown.add(id(score))
        self.document.save(tuple(score for score in scores if id(score) in shown))

    def _named(self, score: Score) -> Score:
        profile = self._profiles.get(score.seat.profile)
        return replace(score, seat=replace(score.seat, name=profile.short_name)) if profile else score


def _nameless(score: Score) -> Score:
    return replace(score, seat=replace(score.seat, name="")) if score.seat.profile else score


def _player(seat: Seat) -> tuple[str, ...]:
    """Guests are told apart by their animal and name."""
    return (seat.profile,) if seat.profile else (seat.character, seat.name)


def _ranked(scores: Iterable[Score]) -> list[Score]:
    """Of equal scores, the earlier stays ahead."""
    return sorted(scores, key=lambda score: (-score.points, score.played))
