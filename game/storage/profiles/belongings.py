"""The files beside a child's card and answers that go with them to another computer, or into a merge."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from ...fairground.tasks import TasksDone
from ...play.own_game import OwnGame
from ...play.party import PersonalRecords
from ..formats.format import Format
from ..formats.merging import best_of_both
from ..formats.recovery import recover
from ..formats.trees import Tree
from ..formats.versions import FromNewerRelease
from ..parties import RECORDS, RECORDS_FILE
from ..takings import TASKS, TASKS_FILE
from ..who_plays import OWN_GAME, OWN_GAME_FILE
from .errors import ProfileError, refusing
from .profile import Profile

Belongings = dict[str, Any]
"""The content of each file, by its name."""


def _joined_records(*both: PersonalRecords) -> PersonalRecords:
    """The pace is the one measured over more rounds."""
    paces = [one.pace for one in both]
    pace = max(paces, key=lambda pace: (pace.origin != "unknown", pace.rounds, msgspec.json.encode(pace)))
    ghosts = [one.ghost for one in both if one.ghost]
    ghost = max(ghosts, key=lambda ghost: (ghost.points, ghost.moves), default=None)
    return PersonalRecords(pace, best_of_both(*(one.bests for one in both)), ghost)


def _joined_own_games(*both: OwnGame) -> OwnGame:
    """The set-up is the one chosen last. No tutorial comes twice."""
    set_ups = (replace(one, introduced=None) for one in both)
    latest = max(set_ups, key=lambda one: (one.chosen, msgspec.json.encode(one)))
    known = [one.introduced for one in both if one.introduced is not None]
    return replace(latest, introduced=tuple(sorted(set().union(*known))) if known else None)


def _joined_tasks(*both: TasksDone) -> TasksDone:
    day = max(one.day for one in both)
    return TasksDone(day, tuple(sorted({errand for one in both for errand in one.on(day)})))


class _Kind(NamedTuple):
    form: Format[Any]
    join: Callable[[Any, Any], Any]


_KINDS = {
    RECORDS_FILE: _Kind(RECORDS, _joined_records),
    OWN_GAME_FILE: _Kind(OWN_GAME, _joined_own_games),
    TASKS_FILE: _Kind(TASKS, _joined_tasks),
}


def packed_belongings(profile: Profile) -> dict[str, Tree]:
    """Each as its file holds it. Raises `ProfileError` rather than leave one out."""
    packed = {}
    for name, (form, _) in _KINDS.items():
        document = profile.own_document(name, form)
        if document.hindrance:
            raise ProfileError(document.hindrance.reason)
        if document.content != form.default:
            packed[name] = msgspec.json.decode(form.text(document.reading.stored))
    return packed


def unpacked_belongings(packed: dict[str, Tree]) -> Belongings:
    """Raises `ProfileError`."""
    belongings = {}
    for name in packed.keys() & _KINDS.keys():
        try:
            found = recover(_KINDS[name].form, msgspec.json.encode(packed[name]), lambda: None)
        except FromNewerRelease:
            raise ProfileError("newer_version") from None
        if found.damage or not found.reading:
            raise ProfileError("damaged")
        belongings[name] = found.reading.content
    return belongings


def add_belongings(profile: Profile, belongings: Belongings) -> None:
    """On disk at once, or this raises `ProfileError`."""
    for name, other in belongings.items():
        form, join = _KINDS[name]
        document = profile.own_document(name, form)
        if (joined := join(document.content, other)) != document.content:
            document.save(joined)
        with refusing():
            document.flush()
