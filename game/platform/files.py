"""Everything that the game does to files, apart from listing them."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import BinaryIO, Protocol


class Keeping(StrEnum):
    """How safe what has been written is. A browser stores it a moment later, and may clear it."""

    SAFE = "safe"
    FRAGILE = "fragile"
    FULL = "storage_full"
    REFUSED = "storage_refused"


class Files(Protocol):
    """Each call raises `OSError` if it fails. What a call has written outlasts the game and a power cut."""

    @property
    def keeping(self) -> Keeping: ...

    def open(self, path: Path) -> BinaryIO:
        """For reading."""

    def write(self, path: Path, pieces: Iterable[bytes]) -> None:
        """May leave a part of them behind."""

    def append(self, path: Path, offset: int, content: bytes, urgent: bool = True) -> None:
        """Replaces whatever follows the offset. Unless it is `urgent`, a power cut may undo it."""

    def rename(self, source: Path, target: Path) -> None:
        """In one step, and over a file that is there."""

    def remove(self, path: Path) -> None:
        """A file, or a folder with all that is in it. It need not exist."""

    def make_folder(self, path: Path) -> None:
        """With its parents. It may exist."""

    def lock(self, path: Path) -> bool:
        """False while another window holds it. It ends with the game, however that ends."""

    def unlock(self, path: Path) -> None: ...
