"""Finds the pages and workbooks that name a child. Each lists the ids of its children inside."""

import zipfile
import zlib
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

_LONGEST_LIST = 100_000


def printouts_of(ids: Collection[str], files: Iterable[Path]) -> list[Path]:
    """Also those that the child shares with others, and under whatever name they are now."""
    lists = {path: _list_of_children(path) for path in files if path.suffix in (".html", ".xlsx")}
    return [path for path, named in lists.items() if any(one.encode() in named for one in ids)]


def _list_of_children(path: Path) -> bytes:
    """A page has it in its first line, and a workbook among its properties."""
    with suppress(OSError, LookupError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        if path.suffix == ".html":
            with path.open("rb") as page:
                return page.readline(_LONGEST_LIST)
        with zipfile.ZipFile(path) as workbook, workbook.open("docProps/core.xml") as properties:
            return properties.read(_LONGEST_LIST)
    return b""
