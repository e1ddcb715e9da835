"""Writes an error report that a parent can pass on."""

import os
import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from .. import __version__
from ..platform.files import Files
from ..storage.writer import write_whole

KEPT_LOGS = 20


def write_log(error: BaseException, data_dir: Path, files: Files, libraries: str) -> Path | None:
    """Into logs/ or, failing that, the system's temporary folder. None if neither takes it."""
    report = _report(error, libraries)
    with suppress(OSError):
        print(report, file=sys.stderr)
    with suppress(OSError):
        return _write(report, data_dir / "logs", files)
    with suppress(OSError):
        return _write(report, Path(tempfile.gettempdir()), files)
    return None


def _report(error: BaseException, libraries: str) -> str:
    return (
        f"Zahlenstein {__version__}, {datetime.now():%Y-%m-%d %H:%M:%S}\n"
        f"{platform.platform()}, Python {platform.python_version()}, "
        f"{libraries}\n\n{''.join(traceback.format_exception(error))}"
    )


def _write(report: str, folder: Path, files: Files) -> Path:
    for old in sorted(folder.glob("zahlenstein-error-*.txt"))[: 1 - KEPT_LOGS]:
        with suppress(OSError):
            files.remove(old)
    # Other users share the temporary folder, and must not be able to guess the name.
    path = folder / f"zahlenstein-error-{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}.txt"
    write_whole(files, path, [report.replace("\n", os.linesep).encode(errors="replace")])
    return path
