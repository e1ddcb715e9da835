"""A child outside their own folder: in the seats of games, cups, set-ups and scores."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ..play.seats import Seat
from .document import Document
from .folder import DataFolder
from .formats.text import text_of
from .formats.trees import Tree

_LEFTOVER = re.compile(r".*\.(tmp|(damaged|replaced)-[0-9]+)")

Documents = Callable[[], Sequence[Document[Any]]]
"""A function, so that none is read before a child changes."""


class Mentions:
    """Seats in the `named` documents have a name, and those in the `nameless` ones only an id.

    `unseat` takes a child out of whatever would offer them to the next player.
    """

    def __init__(
        self,
        folder: DataFolder,
        named: Documents = tuple,
        nameless: Documents = tuple,
        unseat: Callable[[str], object] = lambda profile_id: None,
    ) -> None:
        self._folder, self._named, self._nameless, self._unseat = folder, named, nameless, unseat

    def rename(self, profile_id: str, name: str) -> None:
        relabel(self._named(), profile_id, name=name)

    def hide(self, profile_id: str) -> None:
        """Their games keep the id, so that `rename` can give them back."""
        self._unseat(profile_id)
        self.rename(profile_id, "")

    def hand_over(self, profile_id: str, heir: Seat) -> None:
        self._unseat(profile_id)
        relabel(self._named(), profile_id, name=heir.name, profile=heir.profile)
        relabel(self._nameless(), profile_id, profile=heir.profile)

    def erase(self, profile_id: str) -> None:
        """Gives the child's seats to guests. Raises `OSError` or `NotSaved` until no copy has them."""
        folder, documents = self._folder, self._named()

        def mentions(data: bytes | None) -> bool:
            return profile_id in text_of(data or b"")

        for document in documents:
            document.refresh()
        self._unseat(profile_id)
        relabel(documents, profile_id, name="", profile="")
        for document in documents:
            if document.hindrance and document.hindrance.reason == "newer_version":
                continue
            if mentions(folder.read(document.path)) or mentions(folder.read(document.backup)):
                document.commit(lambda tree: tree)
                document.renew_backup()
        for path in folder.path.iterdir():
            if _LEFTOVER.fullmatch(path.name) and path.is_file() and mentions(folder.read(path)):
                folder.files.remove(path)


def relabel(documents: Sequence[Document[Any]], profile_id: str, **changes: str) -> None:
    for document in documents:
        document.edit(partial(_relabelled, profile_id, changes))


def _relabelled(profile_id: str, changes: dict[str, str], tree: Tree) -> Tree:
    if isinstance(tree, list):
        return [_relabelled(profile_id, changes, part) for part in tree]
    if not isinstance(tree, dict):
        return tree
    if tree.get("profile") == profile_id:
        return tree | changes
    return {key: _relabelled(profile_id, changes, part) for key, part in tree.items()}
