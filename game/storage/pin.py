"""The optional PIN before the adults' pages. Four digits keep children out, but no one who reads the disk."""

import hashlib
import os

from msgspec import Struct

from .document import Document
from .folder import DataFolder
from .formats.format import Format
from .formats.trees import tree_of

PIN_FOLDER = "pin"


class HashedPin(Struct, frozen=True):
    """Both are empty while no PIN is set."""

    salt: str = ""
    digest: str = ""


PIN = Format(HashedPin, HashedPin())


class Pin:
    """It has a folder to itself, so that deleting one thing resets it, backup and all."""

    def __init__(self, folder: DataFolder) -> None:
        self._document = Document(folder, f"{PIN_FOLDER}/pin.json", PIN)

    @property
    def is_set(self) -> bool:
        return bool(self._document.content.digest)

    def matches(self, digits: str) -> bool:
        return _hashed(digits, self._document.content.salt) == self._document.content

    def change(self, digits: str | None) -> None:
        """None removes it. Raises `NotSaved`, and then changes nothing."""
        hashed = HashedPin() if digits is None else _hashed(digits, os.urandom(16).hex())
        self._document.commit(lambda stored: stored | tree_of(hashed))


def _hashed(digits: str, salt: str) -> HashedPin:
    # The bundle has no OpenSSL, and a slow hash would not protect four digits anyway.
    return HashedPin(salt, hashlib.blake2s(f"{salt}{digits}".encode()).hexdigest())
