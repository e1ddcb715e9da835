"""One child who was made twice, on two computers."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations

from ...play.names import plain_name
from ...play.stepwise import Steps, stretch
from .belongings import add_belongings, packed_belongings, unpacked_belongings
from .card import LOST_CARD
from .changes import stamped_at
from .profile import Profile
from .profiles import Profiles
from .register import ALSO, APART, with_ids
from .transfer import Parcel, finding_version

Pair = tuple[Profile, Profile]


def doubles(profiles: Iterable[Profile]) -> list[Pair]:
    """Of the same name and group, and neither made side by side nor declared to be two."""
    return [pair for alike in _namesakes(profiles) for pair in combinations(alike, 2) if not _are_two(*pair)]


def sure_doubles(profiles: Iterable[Profile]) -> list[list[Profile]]:
    """Where a group is known to have two children of a name, only an adult can say who is who."""
    alikes = _namesakes(profiles)
    return [alike for alike in alikes if not any(_are_two(*pair) for pair in combinations(alike, 2))]


def keep_apart(one: Profile, other: Profile) -> None:
    one.document.edit(lambda card: with_ids(card, APART, other.ids))


def merging(profiles: Profiles, copies: list[Profile]) -> Steps[Profile]:
    """The child keeps the face with which they have played most. Raises `ProfileError`."""
    kept, *others = sorted(copies, key=lambda one: (-len(one.lines()), one.id))
    face = kept.document.reading.stored["animal"]
    for index, other in enumerate(others):
        yield from stretch(folding_in(profiles, kept, other), index / len(others), 1 / len(others))
    kept.document.edit(lambda card: stamped_at(card | {"animal": face}, ("animal",)))
    return kept


def merging_all(profiles: Profiles) -> Steps[int]:
    """Returns for how many children."""
    sure = sure_doubles(profiles)
    for index, copies in enumerate(sure):
        yield from stretch(merging(profiles, copies), index / len(sure), 1 / len(sure))
    return len(sure)


def folding_in(profiles: Profiles, kept: Profile, other: Profile) -> Steps[None]:
    """The other goes only once all of it is on disk in the one that is kept."""
    lines, belongings = other.lines(), unpacked_belongings(packed_belongings(other))
    version = yield from stretch(finding_version(lines), 0, 0.2)
    card = with_ids(other.document.reading.stored, ALSO, other.ids)
    profiles.merge_into(kept, Parcel(other.id, card, lines, version), favour_own=False)
    add_belongings(kept, belongings)
    profiles.replace(other, kept)
    yield from stretch(kept.adding_up(), 0.2, 0.8)


def _namesakes(profiles: Iterable[Profile]) -> list[list[Profile]]:
    found = defaultdict(list)
    for profile in profiles:
        if profile.name not in ("", LOST_CARD.name):
            found[plain_name(profile.name), plain_name(profile.group)].append(profile)
    return [alike for alike in found.values() if len(alike) > 1]


def _are_two(one: Profile, other: Profile) -> bool:
    return bool(one.apart & other.ids or other.apart & one.ids)
