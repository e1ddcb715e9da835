"""A profile as one file: a line that says who it is, then the lines of its log."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec

from ...platform.files import Files
from ...play.stepwise import Steps, finish, stretch
from ..folder import DataFolder
from ..formats.reading import understand
from ..formats.text import text_of
from ..formats.trees import NONSENSE, Tree
from ..formats.versions import FromNewerRelease, Migration, Versions
from ..writer import write_whole
from .card import CARD, Card
from .errors import ProfileError, refusing
from .lines import LINES_A_STEP, LOG_VERSIONS, is_answer, line_of, version_of
from .profile import CARD_FILE, LOG_FILE, Profile
from .register import ALSO, ID_PATTERN, ids_in
from .scanning import scanning

FORMAT = "zahlenstein-profile"
MAX_MEGABYTES = 20
_FIRST_PARTS = {"card_version": 1, "log_version": 1}
# The extra that holds a newer release's fields of the first line, until the next export.
_UNKNOWN_FIELDS = "export"
_OPENING_BYTES = 2000
_STATED_ID = re.compile(r'"id"\s*:\s*"([0-9a-f]{16})"')


def _as_version_1(header: Tree) -> Tree | None:
    fits = all(header[key] == 1 for key in _FIRST_PARTS) and set(header) <= set(_Header.__struct_fields__)
    return {key: value for key, value in header.items() if key not in _FIRST_PARTS} if fits else None


# Version 2 names the versions of the card and the lines, so that they can rise without it.
EXPORT_VERSIONS = Versions(Migration(lambda header: header | _FIRST_PARTS, _as_version_1))


class _Header(msgspec.Struct):
    """`attempts` is their number, which exposes a file that was copied only in part."""

    format: str
    version: int
    id: Annotated[str, msgspec.Meta(pattern=ID_PATTERN)]
    card_version: int
    log_version: int
    card: dict[str, Any]
    attempts: int


class Parcel(NamedTuple):
    id: str
    card: Tree
    lines: list[bytes]
    log_version: int

    @property
    def ids(self) -> frozenset[str]:
        return ids_in(self.card["extras"], ALSO) | {self.id}

    def unload(self, files: Files, home: Path) -> None:
        """As a profile's folder. Raises `OSError`."""
        log = b"".join([line_of({"version": self.log_version}), *self.lines])
        for name, content in ((CARD_FILE, CARD.text(self.card)), (LOG_FILE, log)):
            write_whole(files, home / name, [content])
            write_whole(files, (home / name).with_suffix(".bak"), [content])


def pack(profile: Profile) -> list[bytes]:
    return finish(packing(profile))


def packing(profile: Profile) -> Steps[list[bytes]]:
    """All of it, or `ProfileError`."""
    stored, lines = profile.lines(), list[bytes]()
    for start in range(0, len(stored), LINES_A_STEP):
        lines += filter(_is_sound, stored[start : start + LINES_A_STEP])
        yield 0.7 * start / len(stored)
    log_version = yield from stretch(finding_version(lines), 0.7, 0.3)
    card = profile.document.reading.stored
    extras = dict(card["extras"])
    unknown = extras.pop(_UNKNOWN_FIELDS) if isinstance(extras.get(_UNKNOWN_FIELDS), dict) else {}
    card_version, card = CARD.versions.oldest_form(card | {"extras": extras})
    own = msgspec.structs.asdict(_Header(FORMAT, 0, profile.id, card_version, log_version, card, len(lines)))
    version, header = EXPORT_VERSIONS.oldest_form(own | unknown | own)
    return [line_of(header | {"version": version}), *lines]


def finding_version(lines: list[bytes]) -> Steps[int]:
    """That of a log with these lines. The latest of them are the likeliest to settle it."""
    version = 1
    for count, line in enumerate(reversed(lines), 1):
        if (version := max(version, version_of(line))) == LOG_VERSIONS.latest:
            break
        if count % LINES_A_STEP == 0:
            yield count / len(lines)
    return version


def read_export(folder: DataFolder, path: Path) -> bytes:
    data = _read(folder, path, MAX_MEGABYTES * 10**6 + 1)
    if len(data) > MAX_MEGABYTES * 10**6:
        raise ProfileError("too_large", megabytes=MAX_MEGABYTES)
    return data


def unpacking(data: bytes) -> Steps[Parcel]:
    """Checks all of it. Raises `ProfileError`."""
    if FORMAT not in text_of(data):
        raise ProfileError("not_a_profile")
    found = yield from stretch(scanning(data), 0, 0.8)
    try:
        version = msgspec.convert(found.header["version"], int, strict=False)
        fields = EXPORT_VERSIONS.upgraded(found.header, version)
        header = msgspec.convert(fields, _Header, strict=False)
        LOG_VERSIONS.check(header.log_version)
        card = _card_in(header, {key: fields[key] for key in fields if key not in _Header.__struct_fields__})
    except FromNewerRelease:
        raise ProfileError("newer_version") from None
    except NONSENSE as error:
        raise ProfileError("damaged") from error
    if found.gaps or len(found.lines) != header.attempts:
        raise ProfileError("damaged")
    return Parcel(header.id, card, found.lines, (yield from stretch(finding_version(found.lines), 0.8, 0.2)))


def is_export_of(profile: Profile, path: Path) -> bool:
    try:
        stated = _STATED_ID.search(text_of(_read(profile.folder, path, _OPENING_BYTES)))
    except ProfileError:
        return False
    return stated is not None and stated[1] in profile.ids


def _card_in(header: _Header, unknown: dict[str, Tree]) -> Tree:
    card = CARD.versions.upgraded(header.card, header.card_version)
    if unknown:
        card |= {"extras": card.get("extras", {}) | {_UNKNOWN_FIELDS: unknown}}
    reading = understand(card, Card)
    # Every release that has other animals says so in the card's version.
    if reading.damaged or (header.card_version == 1 and ("animal",) in reading.unknown):
        raise ValueError("the card is damaged")
    return reading.stored


def _read(folder: DataFolder, path: Path, limit: int) -> bytes:
    with refusing():
        # Opening a pipe would wait for ever.
        data = folder.read(path, limit) if os.path.isfile(path) else None  # noqa: PTH113  Path.is_file can raise.
    if data is None:
        raise ProfileError("unreadable")
    return data


def _is_sound(line: bytes) -> bool:
    """The log trusts a line that its backup has too, but one bad line would get the export refused."""
    try:
        return is_answer(msgspec.json.decode(line))
    except NONSENSE:
        return False
