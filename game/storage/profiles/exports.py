"""Files for adults to take away. Each export returns the new file, or raises `ProfileError`."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from ...i18n import Translator
from ..folder import DataFolder
from ..notices import Notice
from ..writer import free_path, write_whole
from .errors import ProfileError
from .profile import Profile

EXTENSION = ".zahlenstein"
_MARK_LENGTH, _LONGEST_TITLE = 6, 50
_FILE_NAME = re.compile(
    r"Zahlenstein-(?P<name>.+)-[0-9]{4}-[0-9]{2}-[0-9]{2}(?:-(?P<mark>[0-9a-f]{6}))?(?:-[0-9]+)?\.[a-z.]+"
)


def export_profile(profile: Profile, directory: Path) -> Path:
    from .transfer import pack

    return _write_new(profile, directory, EXTENSION, pack(profile))


def export_spreadsheet(profile: Profile, directory: Path, t: Translator) -> Path:
    from ...learning.report import spreadsheet
    from .lines import decode

    attempts = [decode(line) for line in profile.lines()]
    path = _write_new(profile, directory, ".csv", spreadsheet(profile.name, filter(None, attempts), t))
    if left_out := sum(attempt is None for attempt in attempts):
        profile.folder.tell(Notice("answers_left_out", count=left_out, child=profile.card.seat))
    return path


def export_page(profile: Profile, directory: Path, t: Translator) -> Path:
    from ...learning.report import printable_page, report_of

    # A log that cannot be read would give the report of a child who has never practised.
    profile.lines()
    page = printable_page(profile.name, report_of(profile.learner), t)
    return _write_new(profile, directory, ".html", [page.encode()])


def export_printout(folder: DataFolder, directory: Path, title: str, extension: str, content: bytes) -> Path:
    stem = f"{_words_of(title)[:_LONGEST_TITLE].rstrip('-')}-{date.today().isoformat()}"
    return _write(folder, directory, stem, extension, [content])


def exports_of(profile: Profile, directory: Path, others: Iterable[Profile]) -> list[Path]:
    """Under any name that the child has had. A file that may be a namesake's is left out."""
    from .class_file import ids_in_class_file
    from .printouts import printouts_of
    from .transfer import is_export_of

    def holds_child(path: Path) -> bool:
        if children := ids_in_class_file(profile.folder, path):
            return not all(map(profile.ids.isdisjoint, children))
        return path.suffix == EXTENSION and is_export_of(profile, path)

    files: list[Path] = []
    with suppress(OSError):
        files = sorted(path for path in directory.iterdir() if path.is_file())
    named = {path: parts for path in files if (parts := _FILE_NAME.fullmatch(path.name))}
    marks = {one[:_MARK_LENGTH] for one in profile.ids}
    own = set(filter(holds_child, files)) | {path for path, parts in named.items() if parts["mark"] in marks}
    # The first release's pages and spreadsheets have nothing but the name to go by.
    names = {_in_file_name(profile), *(named[path]["name"] for path in own if path in named)}
    names -= set(map(_in_file_name, others))
    unmarked = (path for path, parts in named.items() if not parts["mark"] and path.suffix != EXTENSION)
    return sorted(
        own.union(
            printouts_of(profile.ids, files), (path for path in unmarked if named[path]["name"] in names)
        )
    )


def class_file_path(directory: Path, title: str) -> Path:
    """With the time, so that the files of several computers can share a USB stick."""
    stem = f"Zahlenstein-{_words_of(title)}-{datetime.now():%Y-%m-%d-%Hh%Mm%S}"
    return free_path(lambda copy: directory / f"{stem}{f'-{copy}' if copy > 1 else ''}{EXTENSION}")


def _in_file_name(profile: Profile) -> str:
    return _words_of(profile.name) or profile.animal


def _words_of(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", text))


def _write_new(profile: Profile, directory: Path, extension: str, pieces: Iterable[bytes]) -> Path:
    # The id's beginning tells namesakes apart.
    stem = f"{_in_file_name(profile)}-{date.today().isoformat()}-{profile.id[:_MARK_LENGTH]}"
    return _write(profile.folder, directory, stem, extension, pieces)


def _write(folder: DataFolder, directory: Path, stem: str, extension: str, pieces: Iterable[bytes]) -> Path:
    """It overwrites nothing, so a second window may do it too."""
    # The prefix rules out Windows' reserved names.
    path = free_path(
        lambda copy: directory / f"Zahlenstein-{stem}{f'-{copy}' if copy > 1 else ''}{extension}"
    )
    try:
        write_whole(folder.files, path, pieces)
    except OSError as error:
        raise ProfileError(folder.cause_of(error, path).reason) from error
    return path
