"""Many children as one gzip file.

Its first line lists every child's ids. Each child is then a line with their belongings, summary and a size,
followed by that many bytes: the same as the export of one profile.
"""

import gzip
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from ...play.stepwise import Steps, stretch
from ..folder import DataFolder
from ..formats.trees import NONSENSE, Tree
from ..formats.versions import FromNewerRelease, Versions
from ..writer import GrowingFile
from .errors import ProfileError
from .lines import line_of
from .profiles import MAX_PROFILES
from .transfer import MAX_MEGABYTES

CLASS_FORMAT = "zahlenstein-class"
CLASS_VERSIONS = Versions()
MAX_UNPACKED_MEGABYTES = 1000
MAX_PACKED_MEGABYTES = 250
_LONGEST_LINE = 12_000_000
_PIECE_BYTES = 250_000
_GZIP_MAGIC, _GZIP_WINDOW = b"\x1f\x8b", 31


class _Opening(Struct):
    format: str
    version: int
    children: list[list[str]]


class _Label(Struct):
    size: Annotated[int, Meta(ge=0)]
    belongings: dict[str, Any] = {}
    summary: str = ""


class PackedChild(NamedTuple):
    export: bytes
    belongings: dict[str, Tree]
    summary: str


def is_class_file(folder: DataFolder, path: Path) -> bool:
    """By its first bytes, whatever its name."""
    try:
        # Opening a pipe would wait for ever.
        if not os.path.isfile(path):  # noqa: PTH113  Path.is_file can raise.
            return False
        with folder.files.open(path) as file:
            return file.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC
    except OSError:
        return False


class ClassReader:
    """`ids` has those of each child. Reading raises `ProfileError`."""

    def __init__(self, stream: gzip.GzipFile) -> None:
        self._stream = stream
        with _blaming_the_file():
            line = stream.readline(_LONGEST_LINE)
            if CLASS_FORMAT.encode() not in line:
                raise ProfileError("not_a_profile")
            fields = msgspec.json.decode(line, type=dict)
            CLASS_VERSIONS.check(fields["version"])
            self.ids = msgspec.convert(fields, _Opening).children
        if len(self.ids) > MAX_PROFILES:
            raise ProfileError("too_many_in_file", count=MAX_PROFILES)

    def __iter__(self) -> Iterator[PackedChild]:
        for _ in self.ids:
            yield self._next_child()
        # Only at its end does the stream check its sum.
        with _blaming_the_file():
            if self._stream.read(1):
                raise ValueError("there are more children than it says")

    def _next_child(self) -> PackedChild:
        with _blaming_the_file():
            label = msgspec.json.decode(self._stream.readline(_LONGEST_LINE), type=_Label)
            _check_sizes(label.size, self._stream.tell() + label.size)
            if len(export := self._stream.read(label.size)) < label.size:
                raise EOFError
        return PackedChild(export, label.belongings, label.summary)


@contextmanager
def reading_class(folder: DataFolder, path: Path) -> Iterator[ClassReader]:
    with _blaming_the_file():
        if path.stat().st_size > MAX_PACKED_MEGABYTES * 10**6:
            raise ProfileError("class_too_large", megabytes=MAX_PACKED_MEGABYTES)
        file = folder.files.open(path)
    with file, gzip.GzipFile(fileobj=file) as stream:
        yield ClassReader(stream)


class ClassWriter:
    """It refuses what no reader would take."""

    def __init__(self, draft: GrowingFile, ids: list[list[str]]) -> None:
        self._draft, self._unpacked = draft, 0
        self._packer = zlib.compressobj(4, wbits=_GZIP_WINDOW)
        self._put(line_of(_Opening(CLASS_FORMAT, CLASS_VERSIONS.latest, ids)))

    def adding(self, child: PackedChild) -> Steps[None]:
        size = len(child.export)
        self._put(line_of(_Label(size, child.belongings, child.summary)))
        _check_sizes(size, self._unpacked + size)
        for start in range(0, size, _PIECE_BYTES):
            self._put(child.export[start : start + _PIECE_BYTES])
            yield start / size

    def end(self) -> None:
        self._draft.add(self._packer.flush())
        if self._draft.size > MAX_PACKED_MEGABYTES * 10**6:
            raise ProfileError("class_too_large", megabytes=MAX_PACKED_MEGABYTES)

    def _put(self, data: bytes) -> None:
        self._unpacked += len(data)
        self._draft.add(self._packer.compress(data))


@contextmanager
def writing_class(folder: DataFolder, path: Path, ids: list[list[str]]) -> Iterator[ClassWriter]:
    """The file appears whole or not at all. Raises `ProfileError`."""
    try:
        with GrowingFile(folder.files, path) as draft:
            yield (writer := ClassWriter(draft, ids))
            writer.end()
    except OSError as error:
        raise ProfileError(folder.cause_of(error, path).reason) from error


def ids_in_class_file(folder: DataFolder, path: Path) -> list[list[str]] | None:
    """None for another kind of file, and for one that cannot be read."""
    if is_class_file(folder, path):
        with suppress(ProfileError), reading_class(folder, path) as reader:
            return reader.ids
    return None


def taking_out(folder: DataFolder, path: Path, ids: Iterable[str]) -> Steps[None]:
    """Writes the file again without this child. Raises `ProfileError`."""
    gone = set(ids)
    kept = [one for one in ids_in_class_file(folder, path) or () if gone.isdisjoint(one)]
    # The reader closes first, as Windows replaces no file that is open.
    with writing_class(folder, path, kept) as writer, reading_class(folder, path) as reader:
        for index, child in enumerate(reader):
            if gone.isdisjoint(reader.ids[index]):
                yield from stretch(writer.adding(child), index / len(reader.ids), 1 / len(reader.ids))


def _check_sizes(child: int, so_far: int) -> None:
    if child > MAX_MEGABYTES * 10**6:
        raise ProfileError("child_too_large", megabytes=MAX_MEGABYTES)
    if so_far > MAX_UNPACKED_MEGABYTES * 10**6:
        raise ProfileError("unpacks_too_large", megabytes=MAX_UNPACKED_MEGABYTES)


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except FromNewerRelease:
        raise ProfileError("newer_version") from None
    except (gzip.BadGzipFile, EOFError, zlib.error, *NONSENSE) as error:
        raise ProfileError("damaged") from error
    except OSError as error:
        raise ProfileError("unreadable") from error
