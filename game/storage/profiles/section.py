"""A part of a card's extras that has a format and a version of its own."""

from typing import Generic

import msgspec
from msgspec.structs import replace

from ..document import Document
from ..folder import DataFolder
from ..formats.format import Format
from ..formats.reading import Content, Reading, revised, understand
from ..formats.recovery import field_name
from ..formats.trees import NONSENSE, Tree, tree_of
from ..formats.versions import FromNewerRelease
from ..notices import Notice, NotSaved
from .card import Card
from .changes import stamped


class Section(Generic[Content]):
    """Follows the card. A damaged one is kept as `NAME.damaged` when it is replaced."""

    def __init__(self, folder: DataFolder, card: Document[Card], name: str, form: Format[Content]) -> None:
        self._folder, self._card, self._name, self._form = folder, card, name, form
        self._seen: Tree = None
        self._flaw: Notice | None = None
        self._reading: Reading[Content] = understand(tree_of(form.default), form.kind)

    @property
    def content(self) -> Content:
        self._follow_card()
        return self._reading.content

    def save(self, content: Content) -> None:
        self._follow_card()
        self._reading = revised(self._reading, content, self._form.kind)
        if self._flaw and self._flaw.reason == "newer_version":
            self._folder.save(self._card.path, self._refuse)
            return
        version, fields = self._form.versions.oldest_form(self._reading.stored)
        sections = {self._name: {"version": version} | fields}
        if self._flaw:
            sections[f"{self._name}.damaged"] = self._seen
        self._card.edit(lambda card: stamped(card, card | {"extras": card["extras"] | sections}))
        # At once, or a merge that brings back the earlier value would go unnoticed.
        self._follow_card()

    def _refuse(self) -> None:
        if self._flaw:
            raise NotSaved(self._flaw)

    def _follow_card(self) -> None:
        stored = self._card.content.extras.get(self._name)
        if stored == self._seen:
            return
        self._seen, self._flaw = stored, self._read(stored)
        if self._flaw:
            file = self._folder.name_of(self._card.path)
            self._flaw = replace(self._flaw, file=file, child=self._card.content.seat)
            self._folder.tell(self._flaw)

    def _read(self, stored: Tree) -> Notice | None:
        try:
            fields = dict(msgspec.convert(stored or {}, dict))
            version = fields.pop("version", 1)
            tree = self._form.versions.upgraded(fields, version if isinstance(version, int) else 1)
            self._reading = understand(tree, self._form.kind)
        except FromNewerRelease:
            return Notice("newer_version")
        except NONSENSE:
            return Notice("broken_field", field=self._name)
        damaged = self._reading.damaged
        return Notice("broken_field", field=field_name((self._name, *damaged[0]))) if damaged else None
