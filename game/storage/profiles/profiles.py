"""All the profiles in the data folder."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import msgspec

from ...i18n.alphabet import alphabetical
from ...play.names import plain_name, short_name, tidy_name
from ..folder import DataFolder
from ..formats.trees import tree_of
from ..notices import Notice
from ..writer import write_whole
from .card import CARD, ID_PATTERN, LOST_CARD, Card, with_group, with_name
from .errors import ProfileError, refusing
from .exports import exports_of
from .lines import line_of, version_of
from .profile import CARD_FILE, FOLDER, LOG_FILE, Profile
from .transfer import Parcel, unpack

MAX_PROFILES = 500
_DELETED, _INCOMING = ".deleted", ".incoming"


class Profiles:
    """Iterates by name. `on_renamed` and `on_deleted` see to the other files that name a child, by id.

    `on_deleted` is called until it no longer raises `OSError` or `NotSaved`, after a restart if need be.
    """

    def __init__(
        self,
        folder: DataFolder,
        on_renamed: Callable[[str, str], None] = lambda profile_id, name: None,
        on_deleted: Callable[[str], None] = lambda profile_id: None,
    ) -> None:
        self.exports_path = folder.path / "exports"
        self._folder, self._path = folder, folder.path / FOLDER
        self._on_renamed, self._on_deleted = on_renamed, on_deleted
        self._profiles: dict[str, Profile] = {}
        folder.read_again_on_takeover(self._path, self._read_or_retry)
        self._read_or_retry()

    def __iter__(self) -> Iterator[Profile]:
        usable = filter(_is_usable, self._profiles.values())
        return iter(sorted(usable, key=lambda one: (alphabetical(one.name), one.id)))

    def __len__(self) -> int:
        return sum(map(_is_usable, self._profiles.values()))

    @property
    def is_full(self) -> bool:
        return len(self) >= MAX_PROFILES

    @property
    def groups(self) -> list[str]:
        """Those that have children, in alphabetical order. `2b` and `2B` are one group."""
        spellings = sorted({profile.group for profile in self} - {""}, reverse=True)
        return sorted({plain_name(group): group for group in spellings}.values(), key=alphabetical)

    def in_group(self, group: str) -> list[Profile]:
        """By name. The empty group holds the children who are in none."""
        return [profile for profile in self if plain_name(profile.group) == plain_name(group)]

    def get(self, profile_id: str) -> Profile | None:
        """None for a guest's empty id, and for a profile that was deleted."""
        profile = self._profiles.get(profile_id)
        return profile if profile and _is_usable(profile) else None

    def create(self, animal: str, name: str = "", group: str = "") -> Profile:
        """It is saved as soon as it can be. Raises `ProfileError` if there is no room."""
        self._check_room()
        name = tidy_name(name)
        card = with_group(with_name(tree_of(Card(animal)), name, short_name(name)), tidy_name(group))
        profile = self._open(os.urandom(8).hex())
        profile.document.save(msgspec.convert(card, Card))
        self._tell_apart(profile)
        return profile

    def exports_of(self, profile: Profile) -> list[Path]:
        return exports_of(profile, self.exports_path, (other for other in self if other is not profile))

    def delete(self, profile: Profile, exports: Iterable[Path] = ()) -> None:
        """For good, with those of its exports. If not, this raises `ProfileError` and the child stays."""
        remains, files = profile.path.with_suffix(_DELETED), self._folder.files
        for path in exports:
            with refusing(), self._folder.writing(path):
                files.remove(path)
        if profile.document.exists or os.path.lexists(profile.path):
            with refusing(), self._folder.writing(profile.path):
                files.remove(remains)
                # One step, so that a kill cannot leave half a profile.
                if os.path.lexists(profile.path):
                    files.rename(profile.path, remains)
        self._drop(profile)

    def import_file(self, path: Path) -> Profile:
        """Adds the profile, or merges it into the copy that is here. If not, this raises `ProfileError`."""
        parcel = unpack(self._folder, path)
        if parcel.id not in self._profiles:
            self._check_room()
            with refusing(), self._folder.writing(self._path):
                if not os.path.lexists(self._path / parcel.id):
                    self._unload(parcel)
                    return self._open(parcel.id)
        profile = self._profiles.get(parcel.id) or self._open(parcel.id)
        profile.absorb(parcel.card, parcel.lines)
        return profile

    def _renamed(self, profile: Profile) -> None:
        self._tell_apart(profile)
        self._on_renamed(profile.id, profile.short_name)

    def _tell_apart(self, profile: Profile) -> None:
        """Lengthens the short names that this child's has made ambiguous."""
        usual = short_name(profile.name)
        alike = [one for one in self._profiles.values() if one.short_name[:3] == usual[:3]]
        names = [one.name for one in alike]
        for one in alike:
            if short_name(one.name) == usual and (short := short_name(one.name, names)) != one.short_name:
                one.document.edit(partial(with_name, name=one.name, short=short))
                self._on_renamed(one.id, short)

    def _check_room(self) -> None:
        if self.is_full:
            raise ProfileError("too_many", count=MAX_PROFILES)

    def _open(self, profile_id: str) -> Profile:
        self._profiles[profile_id] = Profile(self._folder, profile_id, self._renamed)
        return self._profiles[profile_id]

    def _unload(self, parcel: Parcel) -> None:
        """Into a folder that gets its name last, so that the child arrives whole or not at all."""
        files, incoming = self._folder.files, self._path / f"{parcel.id}{_INCOMING}"
        card = CARD.text(parcel.card)
        log = [line_of({"version": max(map(version_of, parcel.lines), default=1)}), *parcel.lines]
        try:
            for name, pieces in ((CARD_FILE, [card]), (LOG_FILE, log)):
                write_whole(files, incoming / name, pieces)
                write_whole(files, (incoming / name).with_suffix(".bak"), pieces)
            files.rename(incoming, self._path / parcel.id)
        except OSError:
            self._folder.save(incoming, partial(files.remove, incoming), spare=True)
            raise

    def _drop(self, profile: Profile) -> None:
        self._profiles.pop(profile.id, None)
        profile.close()
        self._finish_deleting(profile.id)

    def _finish_deleting(self, profile_id: str) -> None:
        remains = self._path / f"{profile_id}{_DELETED}"

        def finish() -> None:
            try:
                # The empty folder stays as a reminder until the name is gone everywhere.
                for path in remains.glob("*"):
                    self._folder.files.remove(path)
            finally:
                if profile_id not in self._profiles:
                    self._on_deleted(profile_id)
            self._folder.files.remove(remains)

        self._folder.save(remains, finish)

    def _read_or_retry(self) -> None:
        try:
            self._read()
        except OSError:
            self._folder.tell(Notice("unreadable", FOLDER))
            self._folder.save(self._path, self._read, spare=True)

    def _read(self) -> None:
        entries = {path.name: path for path in sorted(self._path.iterdir())} if self._path.is_dir() else {}
        for profile in list(self._profiles.values()):
            if profile.document.exists and profile.id not in entries:
                self._drop(profile)
        for path in entries.values():
            if not re.match(ID_PATTERN, path.stem):
                continue
            if path.suffix == _DELETED:
                self._finish_deleting(path.stem)
            elif path.suffix == _INCOMING:
                self._folder.save(path, partial(self._folder.files.remove, path), spare=True)
            elif not path.suffix and path.name not in self._profiles:
                profile = self._open(path.name)
                if not (profile.document.exists or os.path.lexists(path / LOG_FILE)):
                    del self._profiles[profile.id]
                    profile.close()


def _is_usable(profile: Profile) -> bool:
    """Not while its card is from a newer release, or has never been readable."""
    return not (profile.document.hindrance and profile.card is LOST_CARD)
