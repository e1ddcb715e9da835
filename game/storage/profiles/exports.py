"""Files for adults to take away. Each function returns the new file, or raises `ProfileError`."""

import re
from collections.abc import Iterable
from datetime import date
from itertools import count
from pathlib import Path

from ...i18n import Translator
from ..folder import write_failure
from .errors import ProfileError
from .files import write_whole
from .profile import Profile
from .transfer import pack

EXTENSION = ".zahlenstein"


def export_profile(profile: Profile, directory: Path) -> Path:
    return _write_new(profile, directory, EXTENSION, pack(profile))


def export_spreadsheet(profile: Profile, directory: Path, t: Translator) -> Path:
    from ...learning.report import spreadsheet

    return _write_new(profile, directory, ".csv", spreadsheet(profile.name, profile.attempts(), t))


def export_page(profile: Profile, directory: Path, t: Translator) -> Path:
    from ...learning.report import printable_page, report_of

    page = printable_page(profile.name, report_of(profile.progress, profile.choices), t)
    return _write_new(profile, directory, ".html", [page.encode()])


def _write_new(profile: Profile, directory: Path, extension: str, pieces: Iterable[bytes]) -> Path:
    # Only letters and digits of the name get in, and the prefix rules out Windows' reserved names.
    words = re.findall(r"[^\W_]+", profile.name) or [profile.animal]
    stem = "-".join(["Zahlenstein", *words, date.today().isoformat()])
    paths = (directory / f"{stem}{f'-{copy}' if copy > 1 else ''}{extension}" for copy in count(1))
    try:
        directory.mkdir(parents=True, exist_ok=True)
        path = next(path for path in paths if not path.exists())
        write_whole(path, pieces)
    except OSError as error:
        raise ProfileError(write_failure(error)) from error
    return path
