"""All the profiles in the data folder. A card is read only once it is asked for."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from ...i18n.alphabet import alphabetical
from ...i18n.languages import ENGLISH
from ...play.names import plain_name, short_name, tidy_name
from ...play.stepwise import Steps, finish
from ..folder import DataFolder
from ..formats.trees import tree_of
from ..mentions import Mentions
from ..notices import Notice
from .bin import Bin
from .card import LOST_CARD, Card
from .errors import ProfileError, refusing
from .profile import FOLDER, LOG_FILE, Profile
from .register import ALSO, APART, ID_PATTERN, with_group, with_ids, with_name
from .year import SCHOOL_SECTION, Schooling

if TYPE_CHECKING:
    from .transfer import Parcel

MAX_PROFILES = 500
_DELETED, _INCOMING = ".deleted", ".incoming"
_FEW = 12


class Profiles:
    """Iterates by name, as the `language` sorts. `mentions` sees to the other files that name a child."""

    def __init__(
        self,
        folder: DataFolder,
        mentions: Mentions | None = None,
        language: Callable[[], str] = lambda: ENGLISH,
    ) -> None:
        self._language = language
        self.folder, self.bin = folder, Bin(folder)
        self.exports_path, self._path = folder.path / "exports", folder.path / FOLDER
        self._mentions = mentions or Mentions(folder)
        self._opened: dict[str, Profile] = {}
        self._unopened: set[str] = set()
        folder.read_again_on_takeover(self._path, self._read_or_retry)
        self._read_or_retry()

    def __iter__(self) -> Iterator[Profile]:
        return iter(self._by_name(self._all()))

    def __len__(self) -> int:
        """A school's cards are not opened just to be counted, so an unusable one counts until it is."""
        opened = self._all() if len(self._unopened) <= _FEW else self._opened.values()
        return sum(map(_is_usable, opened)) + len(self._unopened)

    @property
    def is_full(self) -> bool:
        return len(self) >= MAX_PROFILES

    @property
    def groups(self) -> list[str]:
        """Those that have children, in alphabetical order. `2b` and `2B` are one group."""
        spellings = sorted({profile.group for profile in self} - {""}, reverse=True)
        return sorted(
            {plain_name(group): group for group in spellings}.values(),
            key=partial(alphabetical, language=self._language()),
        )

    def in_group(self, group: str) -> list[Profile]:
        """By name. The empty group holds the children who are in none."""
        return self._by_name(one for one in self._all() if plain_name(one.group) == plain_name(group))

    def get(self, profile_id: str) -> Profile | None:
        """None for a guest's empty id, and for a profile that was deleted."""
        if profile_id in self._unopened:
            self._open_stored(profile_id)
        profile = self._opened.get(profile_id)
        return profile if profile and _is_usable(profile) else None

    def opening(self) -> Steps[None]:
        """Reads the cards between frames, ahead of work that needs them all."""
        waiting = sorted(self._unopened)
        for done, profile_id in enumerate(waiting, 1):
            self.get(profile_id)
            yield done / len(waiting)

    def copies_of(self, ids: frozenset[str]) -> list[Profile]:
        """Those who have any of these ids, with the bin's last."""
        return [one for one in (*self._all(), *self.bin) if not ids.isdisjoint(one.ids)]

    def check_room(self, newcomers: int = 1) -> None:
        if newcomers and sum(map(_is_usable, self._all())) + newcomers > MAX_PROFILES:
            raise ProfileError("too_many", count=MAX_PROFILES)

    def create(self, animal: str, name: str = "", group: str = "", year: int | None = None) -> Profile:
        """It is saved as soon as it can be. Raises `ProfileError` if there is no room."""
        self.check_room()
        name = tidy_name(name)
        namesakes = [one.id for one in self._all() if name and plain_name(one.name) == plain_name(name)]
        extras = {} if year is None else {SCHOOL_SECTION: {"version": 1} | tree_of(Schooling(year))}
        card = with_group(
            with_name(tree_of(Card(animal, extras=extras)), name, short_name(name)), tidy_name(group)
        )
        profile = self._open(os.urandom(8).hex())
        profile.document.save(msgspec.convert(with_ids(card, APART, namesakes), Card))
        self._tell_apart(profile)
        return profile

    def add(self, parcel: Parcel) -> Profile:
        """Its folder gets its name last, so that the child arrives whole. Or this raises `ProfileError`."""
        files, home = self.folder.files, self._path / parcel.id
        with refusing(), self.folder.writing(self._path):
            if os.path.lexists(home):
                self.merge_into(profile := self._open(parcel.id), parcel)
                return profile
            incoming = home.with_suffix(_INCOMING)
            try:
                parcel.unload(files, incoming)
                files.rename(incoming, home)
            except OSError:
                self.folder.save(incoming, partial(files.remove, incoming), spare=True)
                raise
        self._tell_apart(profile := self._open(parcel.id))
        return profile

    def merge_into(self, profile: Profile, parcel: Parcel, favour_own: bool = True) -> None:
        """On disk at once. If not, this raises `ProfileError` and changes nothing."""
        name, card = profile.name, with_ids(parcel.card, ALSO, parcel.ids - {profile.id})
        profile.absorb(card, parcel.lines, parcel.log_version, favour_own)
        if profile.name != name and not self.bin.holds(profile):
            self._renamed(profile)

    def import_file(self, path: Path) -> Profile:
        """`importing` in one go, for the export of one child."""
        from .importing import Imported, importing

        return finish(importing(self, path, Imported(), add_up=False)).children[0]

    def exports_of(self, profile: Profile) -> list[Path]:
        from .exports import exports_of

        others = (other for other in (*self, *self.bin) if other is not profile)
        return exports_of(profile, self.exports_path, others)

    def put_in_bin(self, profile: Profile) -> None:
        """If not, this raises `ProfileError` and the child stays."""
        profile.flush()
        self.bin.take(profile)
        self._close(profile)
        self._mentions.hide(profile.id)

    def restore(self, binned: Profile) -> Profile:
        """Raises `ProfileError`."""
        if twin := next((one for one in self._all() if one.ids & binned.ids), None):
            from .namesakes import folding_in

            # An older release, which knows no bin, has imported the child again.
            finish(folding_in(self, twin, binned))
            return twin
        self.check_room()
        with refusing(), self.folder.writing(self._path):
            self.folder.files.make_folder(self._path)
            self.folder.files.rename(binned.path, self._path / binned.id)
        binned.close()
        self._renamed(profile := self._open(binned.id))
        return profile

    def replace(self, profile: Profile, successor: Profile) -> None:
        """For a child who has been merged into another."""
        if profile.id != successor.id:
            self._mentions.hand_over(profile.id, successor.seat)
        self.delete(profile)

    def delete(self, profile: Profile, exports: Iterable[Path] = ()) -> None:
        """For good, with those of its exports. If not, this raises `ProfileError` and the child stays."""
        remains, files = self._path / f"{profile.id}{_DELETED}", self.folder.files
        for path in exports:
            with refusing(), self.folder.writing(path):
                files.remove(path)
        if profile.document.exists or os.path.lexists(profile.path):
            with refusing(), self.folder.writing(profile.path):
                files.remove(remains)
                # One step, so that a kill cannot leave half a profile.
                if os.path.lexists(profile.path):
                    files.make_folder(self._path)
                    files.rename(profile.path, remains)
        self._close(profile)
        self._finish_deleting(profile.id)

    def _erase_the_expired(self) -> None:
        """Their exports stay, as nobody has asked for those to go."""
        for profile in self.bin.expired():
            with suppress(ProfileError):
                self.delete(profile)

    def _by_name(self, profiles: Iterable[Profile]) -> list[Profile]:
        language = self._language()
        return sorted(
            filter(_is_usable, profiles), key=lambda one: (alphabetical(one.name, language), one.id)
        )

    def _all(self) -> Iterable[Profile]:
        for profile_id in sorted(self._unopened):
            self._open_stored(profile_id)
        return self._opened.values()

    def _open(self, profile_id: str) -> Profile:
        self._unopened.discard(profile_id)
        self._opened[profile_id] = Profile(self.folder, profile_id, self._renamed)
        return self._opened[profile_id]

    def _open_stored(self, profile_id: str) -> None:
        profile = self._open(profile_id)
        if not (profile.document.exists or os.path.lexists(profile.path / LOG_FILE)):
            self._close(profile)

    def _close(self, profile: Profile) -> None:
        if self._opened.get(profile.id) is profile:
            del self._opened[profile.id]
        profile.close()

    def _renamed(self, profile: Profile) -> None:
        self._tell_apart(profile)
        self._mentions.rename(profile.id, profile.short_name)

    def _tell_apart(self, profile: Profile) -> None:
        """Lengthens the short names that this child's has made ambiguous."""
        usual = short_name(profile.name)
        alike = [one for one in self._all() if one.short_name[:3] == usual[:3]]
        names = [one.name for one in alike]
        for one in alike:
            if short_name(one.name) == usual and (short := short_name(one.name, names)) != one.short_name:
                one.document.edit(partial(with_name, name=one.name, short=short))
                self._mentions.rename(one.id, short)

    def _finish_deleting(self, profile_id: str) -> None:
        remains = self._path / f"{profile_id}{_DELETED}"

        def clear() -> None:
            try:
                # The empty folder stays as a reminder until the name is gone everywhere.
                for path in remains.glob("*"):
                    self.folder.files.remove(path)
            finally:
                if profile_id not in self._opened and profile_id not in self._unopened:
                    self._mentions.erase(profile_id)
            self.folder.files.remove(remains)

        self.folder.save(remains, clear)

    def _read_or_retry(self) -> None:
        try:
            self._read()
        except OSError:
            self.folder.tell(Notice("unreadable", FOLDER))
            self.folder.save(self._path, self._read, spare=True)

    def _read(self) -> None:
        names = sorted(os.listdir(self._path)) if self._path.is_dir() else []  # noqa: PTH208  500 Paths take time.
        self._unopened = set(filter(re.compile(ID_PATTERN).match, names)) - self._opened.keys()
        for profile in list(self._opened.values()):
            if profile.document.exists and profile.id not in names:
                self._close(profile)
                if any(one.id == profile.id for one in self.bin):
                    self._mentions.hide(profile.id)
                else:
                    self._finish_deleting(profile.id)
        for path in (self._path / name for name in names if name.endswith((_DELETED, _INCOMING))):
            if re.match(ID_PATTERN, path.stem) and path.suffix == _DELETED:
                self._finish_deleting(path.stem)
            elif re.match(ID_PATTERN, path.stem):
                self.folder.save(path, partial(self.folder.files.remove, path), spare=True)
        self._erase_the_expired()


def _is_usable(profile: Profile) -> bool:
    """Not while its card is from a newer release, or has never been readable."""
    return not (profile.document.hindrance and profile.card is LOST_CARD)
