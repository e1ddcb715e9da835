"""Finds the child whom `drill` trains, and sees that each answer is on disk before the next question."""

import os
from collections.abc import Callable
from datetime import date
from pathlib import Path

from ..i18n import Translator
from ..learning import Attempt
from ..learning.learner import Learner
from ..platform.desktop.files import DesktopFiles
from ..play.names import plain_name
from ..play.seats import ANIMALS
from ..storage.folder import DataFolder, default_data_dir
from ..storage.notices import Notice
from ..storage.profiles import MAX_PROFILES, Profile, Profiles
from ..storage.store import Store
from .errors import BadInput
from .streams import complain
from .values import quoted


class Unsaved(Exception):
    """Its message, in the user's language, says what is not on disk and why."""


class ChildRecords:
    """Unlike the game, it cannot wait for a full disk to clear, so it stops at the first failure."""

    def __init__(self, data_dir: Path | None, say: Translator) -> None:
        if data_dir and os.path.isfile(data_dir):  # noqa: PTH113  Path.is_file raises where it may not look.
            raise BadInput(say("cli.error.not_a_folder", path=data_dir))
        self._say = say
        self._folder = DataFolder(data_dir or default_data_dir(), DesktopFiles())

    def open_child(self, name: str, year: int | None) -> Callable[[date], Learner]:
        """Raises `BadInput` or `Unsaved`."""
        self._check("cannot_save")
        self._profile = self._find_or_create(Store(self._folder).profiles, name)
        if year is not None:
            self._profile.set_year(year)
        self._profile.learner_on(date.today())  # Reads the answers, which may bring up trouble.
        self._check("cannot_save")
        for notice in self._folder.notices:
            complain(f"zahlenstein: {notice.text(self._say)}")
        return self._profile.learner_on

    @property
    def language(self) -> str:
        return self._profile.language

    def record(self, attempt: Attempt) -> None:
        self._profile.record(attempt)
        self._check("not_saved")

    def close(self) -> None:
        """Without a further try at saving, which would belie what has been said."""
        self._folder.files.unlock(self._folder.path / "lock")

    def _find_or_create(self, profiles: Profiles, name: str) -> Profile:
        alike = [profile for profile in profiles if plain_name(profile.name) == plain_name(name)]
        found = [profile for profile in alike if profile.name == name] or alike
        if len(found) > 1:
            raise BadInput(self._say("cli.drill.namesakes", count=len(found), word=quoted(name)))
        if found:
            return found[0]
        if profiles.is_full:
            raise BadInput(self._say("cli.drill.full", count=MAX_PROFILES))
        taken = [profile.animal for profile in profiles]
        return profiles.create(min(ANIMALS, key=taken.count), name)

    def _check(self, message: str) -> None:
        if self._folder.trouble and not self._folder.obstacle:
            self._folder.save_again()
        if trouble := self._folder.trouble:
            raise Unsaved(self._say(f"cli.drill.{message}", cause=self._cause(trouble)))

    def _cause(self, trouble: Notice) -> str:
        return self._say(f"cli.drill.{trouble.reason}", file=quoted(trouble.file))
