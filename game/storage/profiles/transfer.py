"""A profile as one file: a line that says who it is, then the lines of its log."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, BinaryIO, NamedTuple

import msgspec

from .card import ID_PATTERN, MAX_EXTRAS_BYTES, Card
from .errors import UNDECODABLE, ProfileError
from .log import MAX_LINE_BYTES, decode, encode
from .profile import Profile

FORMAT = "zahlenstein-profile"
VERSION = 1
MAX_MEGABYTES = 20


class _Label(msgspec.Struct):
    format: str
    version: int


class _Header(_Label):
    """`attempts` is their number, which exposes a file that was copied only in part."""

    id: Annotated[str, msgspec.Meta(pattern=ID_PATTERN)]
    card: Card
    attempts: int


class Parcel(NamedTuple):
    id: str
    card: Card
    lines: list[bytes]


def pack(profile: Profile) -> Iterator[bytes]:
    count = sum(1 for _ in profile.attempts())
    yield msgspec.json.encode(_Header(FORMAT, VERSION, profile.id, profile.card, count)) + b"\n"
    yield from map(encode, profile.attempts())


def unpack(path: Path) -> Parcel:
    """Checks the whole file. Raises `ProfileError`."""
    try:
        if not path.is_file():
            raise ProfileError("unreadable")
        if path.stat().st_size > MAX_MEGABYTES * 10**6:
            raise ProfileError("too_large", megabytes=MAX_MEGABYTES)
        with path.open("rb") as file:
            header = _header(file.readline(2 * MAX_EXTRAS_BYTES))
            lines = list(_lines(file))
    except OSError as error:
        raise ProfileError("unreadable") from error
    if len(lines) != header.attempts:
        raise ProfileError("damaged")
    return Parcel(header.id, header.card, lines)


def _header(line: bytes) -> _Header:
    labelled = FORMAT.encode() in line
    try:
        text = line.decode("utf-8-sig")
        label = msgspec.json.decode(text, type=_Label)
        if label.format != FORMAT:
            raise ProfileError("not_a_profile")
        if label.version > VERSION:
            raise ProfileError("newer_version")
        return msgspec.json.decode(text, type=_Header)
    except UNDECODABLE as error:
        raise ProfileError("damaged" if labelled else "not_a_profile") from error


def _lines(file: BinaryIO) -> Iterator[bytes]:
    for line in iter(partial(file.readline, MAX_LINE_BYTES), b""):
        if attempt := decode(line):
            yield encode(attempt)
        elif line.strip() or file.read(MAX_LINE_BYTES).strip():
            raise ProfileError("damaged")
