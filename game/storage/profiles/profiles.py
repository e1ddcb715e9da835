"""All the profiles in the data folder."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...play.seats import ANIMALS
from ..folder import DataFolder, write_failure
from .card import ID_PATTERN, Card, tidy_name
from .errors import ProfileError
from .profile import CARD_FILE, FOLDER, LOG_FILE, Profile
from .transfer import unpack

MAX_PROFILES = 40
_DELETED = ".deleted"
_LOST_CARD = Card(ANIMALS[0], "?")


class Profiles:
    """Iterates by name."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._profiles: dict[str, Profile] = {}
        self._untouchable: set[str] = set()
        for path in self._entries():
            if re.match(ID_PATTERN, path.name):
                self._load(path)
            elif path.suffix == _DELETED and folder.writable:
                shutil.rmtree(path, ignore_errors=True)

    def __iter__(self) -> Iterator[Profile]:
        return iter(sorted(self._profiles.values(), key=lambda one: (one.name.casefold(), one.id)))

    def __len__(self) -> int:
        return len(self._profiles)

    @property
    def is_full(self) -> bool:
        return len(self) >= MAX_PROFILES

    def get(self, profile_id: str) -> Profile | None:
        """None for a guest's empty id, and for a profile that was deleted."""
        return self._profiles.get(profile_id)

    def create(self, animal: str, name: str = "") -> Profile:
        """Raises `ProfileError` if there is no room."""
        profile = self._blank(os.urandom(8).hex(), Card(animal, tidy_name(name)))
        profile.save_card(profile.card)
        self._profiles[profile.id] = profile
        return profile

    def delete(self, profile: Profile) -> None:
        self._profiles.pop(profile.id, None)
        if not self._folder.writable:
            return
        try:
            # Renamed first, so that a kill cannot leave half a profile.
            with suppress(FileNotFoundError):
                shutil.rmtree(profile.path.rename(profile.path.with_suffix(_DELETED)), ignore_errors=True)
        except OSError:
            self._folder.tell("unwritable")

    def import_file(self, path: Path) -> Profile:
        """Adds the profile, or merges it into the copy that is here. Raises `ProfileError`."""
        parcel = unpack(path)
        if parcel.id in self._untouchable:
            raise ProfileError("newer_version")
        profile = self.get(parcel.id) or self._blank(parcel.id, parcel.card)
        if profile.card is _LOST_CARD:
            profile.save_card(parcel.card)
        try:
            profile.absorb(parcel.card, parcel.lines)
        except OSError as error:
            raise ProfileError(write_failure(error)) from error
        except ValueError as error:
            raise ProfileError("damaged") from error
        self._profiles[profile.id] = profile
        return profile

    def _blank(self, profile_id: str, card: Card) -> Profile:
        if self.is_full:
            raise ProfileError("too_many", count=MAX_PROFILES)
        return Profile(self._folder, profile_id, card)

    def _entries(self) -> list[Path]:
        try:
            return sorted((self._folder.path / FOLDER).iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError:
            self._folder.tell("unreadable")
            return []

    def _load(self, path: Path) -> None:
        profile = Profile(self._folder, path.name, _LOST_CARD)
        try:
            if profile.card is _LOST_CARD and (path / CARD_FILE).exists():
                # Not set aside, so it is from a newer version or cannot be read.
                self._untouchable.add(profile.id)
            elif profile.card is not _LOST_CARD or (path / LOG_FILE).exists():
                self._profiles[profile.id] = profile
        except OSError:
            self._untouchable.add(profile.id)
