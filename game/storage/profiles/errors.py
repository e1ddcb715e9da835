"""What can go wrong with a profile, in terms that can be shown."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...i18n import Translator
from ..notices import NotSaved


class ProfileError(Exception):
    """Show it with `text`. `child` names whose files are the cause, among many."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.key = f"learning.error.{reason}"
        self.values = values
        self.child = ""

    @property
    def is_of_the_disk(self) -> bool:
        return self.reason in ("disk_full", "unwritable")

    def text(self, say: Translator) -> str:
        cause = say(self.key, **self.values)
        return f"{self.child}: {cause}" if self.child else cause


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except NotSaved as failure:
        raise ProfileError(failure.notice.reason) from failure
