"""Brings the children of a name list in: who is here already, and which animal each newcomer gets."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..classes.lists import MAX_LIST_BYTES, Listed, ListError, NameList, class_in, lists_in
from ..i18n.languages import LANGUAGES, language_of
from ..platform.files import Files
from ..play.names import plain_name, tidy_name
from ..play.seats import ANIMALS
from ..play.stepwise import Steps
from .profiles import MAX_PROFILES, Profile, Profiles


@dataclass(frozen=True)
class Arrival:
    """`known` is the child who is here already."""

    listed: Listed
    group: str
    animal: str
    known: Profile | None


def read_lists(files: Files, path: Path) -> list[NameList]:
    """Raises `ListError`. It touches nothing of the store, so any thread may call it."""
    try:
        with files.open(path) as file:
            content = file.read(MAX_LIST_BYTES + 1)
    except OSError as error:
        raise ListError("folder" if path.is_dir() else "unreadable", cause=error) from error
    return [
        replace(one, suggested_group=one.suggested_group or class_in(path.stem)) for one in lists_in(content)
    ]


def plan(profiles: Profiles, children: Sequence[Listed], group: str | None) -> list[Arrival]:
    """None leaves each child the group that the list gives. A name listed twice is two children."""
    spellings = {plain_name(known): known for known in profiles.groups}
    named = [tidy_name(one.group if group is None else group) for one in children]
    groups = [spellings.setdefault(plain_name(name), name) for name in named]
    here = list(profiles)
    known = _find_known(here, children, groups)
    faces = _Faces()
    for profile in here:
        faces.note(profile.group, profile.name, profile.animal)
    return [
        Arrival(one, to, child.animal if child else faces.deal(to, one.name), child)
        for one, to, child in zip(children, groups, known, strict=True)
    ]


def year_of(group: str) -> int | None:
    """`2b` is in its second year, and so is the French `CE1`."""
    words = re.findall(r"[^\W_]+", group.casefold())
    named = (year for code in LANGUAGES for name, year in language_of(code).years.items() if name in words)
    if (year := next(named, None)) is not None:
        return year
    found = re.fullmatch(r"\D*0?([1-4])\D*", group)
    return int(found[1]) if found else None


def check_room(profiles: Profiles, arrivals: Sequence[Arrival]) -> None:
    new, room = sum(not one.known for one in arrivals), MAX_PROFILES - len(profiles)
    if new > max(0, room):
        raise ListError("no_room", new=new, room=max(0, room), limit=MAX_PROFILES)


def enrol(profiles: Profiles, arrivals: Sequence[Arrival], years: Mapping[str, int | None]) -> Steps[None]:
    """`years` goes by group. A child who is here only gains a group or a year that they lacked."""
    for done, arrival in enumerate(arrivals, 1):
        year = years.get(arrival.group)
        child = arrival.known or profiles.create(arrival.animal, arrival.listed.name, arrival.group, year)
        if arrival.group and not child.group:
            child.set_group(arrival.group)
        if child.year is None:
            child.set_year(year)
        yield done / len(arrivals)


def _find_known(
    here: Sequence[Profile], children: Sequence[Listed], groups: Sequence[str]
) -> list[Profile | None]:
    """A namesake in the same group comes first. Where either has no group, any namesake will do."""
    namesakes: dict[str, list[Profile]] = defaultdict(list)
    for profile in here:
        namesakes[plain_name(profile.name)].append(profile)
    found: list[Profile | None] = [None] * len(children)
    for is_strict in (True, False):
        for index, (one, group) in enumerate(zip(children, groups, strict=True)):
            free = [] if found[index] else namesakes[plain_name(one.name)]
            for profile in free:
                if (
                    plain_name(profile.group) == plain_name(group)
                    if is_strict
                    else not (profile.group and group)
                ):
                    free.remove(profile)
                    found[index] = profile
                    break
    return found


class _Faces:
    """Spreads the animals evenly over each group. Two children of one first name get different ones."""

    def __init__(self) -> None:
        self._uses: Counter[tuple[str, ...]] = Counter()

    def note(self, group: str, name: str, animal: str) -> None:
        self._uses.update(self._keys(group, name, animal))

    def deal(self, group: str, name: str) -> str:
        animal = min(ANIMALS, key=lambda one: [self._uses[key] for key in self._keys(group, name, one)])
        self.note(group, name, animal)
        return animal

    @staticmethod
    def _keys(group: str, name: str, animal: str) -> list[tuple[str, ...]]:
        """What must be rare, the weightiest first."""
        in_group = (plain_name(group), animal)
        return [(*in_group, plain_name(name).partition(" ")[0]), in_group, (animal,)]
