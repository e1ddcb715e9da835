"""Collects the licences of everything in an executable into one text."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from .libraries import NOTICES, known_libraries

_ROOT = Path(__file__).resolve().parents[2]
LICENCE_FILE = re.compile(r"licen[cs]e|copying|^lgpl", re.IGNORECASE)
# The first only lists installed fonts. The others' work is done when the bundle is built.
_NOT_BUNDLED = {"fontpkg", "babel", "fonttools"}
_ABOUT_LIBRARIES = """
A build holds those of the following libraries that its system needs. Their
code is unchanged, and in the folder build they can be replaced.

Portions of this software are copyright (C) The FreeType Project
(www.freetype.org). All rights reserved. This software is based in part on the
work of the Independent JPEG Group.
"""


def bundled_packages() -> list[str]:
    """What playing needs, and PyInstaller for its bootloader."""
    pinned = re.findall(r"^([\w-]+)==", (_ROOT / "requirements.txt").read_text("utf-8"), re.MULTILINE)
    return [*(name for name in dict.fromkeys(pinned) if name not in _NOT_BUNDLED), "pyinstaller"]


def licences() -> str:
    return joined(_sections())


def joined(sections: Iterable[tuple[str, str]]) -> str:
    rule = "=" * 78
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)


def _sections() -> Iterator[tuple[str, str]]:
    yield "Zahlenstein", _read(_ROOT / "LICENSE")
    yield f"Python {sys.version.split()[0]}", python_licence()
    yield from map(licence_of_package, bundled_packages())
    yield "Libraries that come with Python, numpy and pygame-ce", _ABOUT_LIBRARIES
    for library in known_libraries():
        parts = [f"Source: {library.source}", *(_read(NOTICES / f"{name}.txt") for name in library.notices)]
        if library.under:
            parts.append(f"The licence is printed above, under {library.under}.")
        yield library.name, "\n\n".join(parts)


def licence_of_package(name: str) -> tuple[str, str]:
    package = distribution(name)
    files = [
        file
        for file in package.files or ()
        if LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
    ]
    if not files:
        raise LookupError(f"{name} brings no licence file")
    texts = dict.fromkeys(_read(Path(str(file.locate()))) for file in files)
    return f"{name} {package.version}", "\n\n".join(texts)


def python_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for folder in folders:
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if (folder / name).is_file():
                return _read(folder / name)
    raise LookupError(f"Python's licence is in neither {folders[0]} nor {folders[1]}")


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
