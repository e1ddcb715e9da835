"""Offers files to somebody who cannot drop one on the window."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def files_lying_about(folders: Iterable[Path], suffixes: tuple[str, ...]) -> list[Path]:
    """The newest first. Office keeps a `~$` file beside one that is open."""
    changed: dict[Path, float] = {}
    for folder in folders:
        with suppress(OSError):
            for path in sorted(folder.iterdir()):
                if (
                    path.suffix.lower() in suffixes
                    and not path.name.startswith((".", "~$"))
                    and path.is_file()
                ):
                    changed[path] = path.stat().st_mtime
    return sorted(changed, key=changed.__getitem__, reverse=True)
