"""Leaves out what the game never uses. The one-file build unpacks every byte at each start."""

import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath

# PyInstaller's: the name in the bundle, the source and the kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    # Networking and OpenSSL. hashlib has its own hashes to fall back on.
    *("_hashlib", "_ssl", "ssl", "asyncio", "ftplib", "http", "urllib.request", "xmlrpc", "netrc"),
    *("_bz2", "_lzma", "bz2", "lzma", "tarfile", "multiprocessing", "sqlite3", "tkinter"),
    *("curses", "doctest", "pdb", "pydoc", "readline", "unittest", "setuptools", "pkg_resources"),
    *("_codecs_cn", "_codecs_hk", "_codecs_iso2022", "_codecs_jp", "_codecs_kr", "_codecs_tw"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.testing", "numpy.distutils"),
    *("pygame.camera", "pygame.docs", "pygame.examples", "pygame.midi", "pygame.tests"),
    # Optional partners of tqdm, numpy and msgspec that a developer may have installed.
    *("IPython", "PIL", "attr", "attrs", "matplotlib", "pandas", "rich", "scipy", "tomli_w", "yaml"),
]
# Every Linux has these two, and our copies would demand a newer glibc. The others are never opened.
_UNUSED_FILES = ("libstdc++", "libgcc_s", "freesansbold.ttf", "portmidi")


def needed(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not PurePath(entry[0]).name.startswith(_UNUSED_FILES)]


def stripped(binaries: Iterable[Entry], folder: Path) -> list[Entry]:
    """Without debugging symbols, on Linux."""
    if sys.platform != "linux" or not shutil.which("strip"):
        return list(binaries)
    return [_strip(entry, folder) if _can_strip(entry) else entry for entry in binaries]


def _can_strip(entry: Entry) -> bool:
    # A wheel's own libraries were rewritten by patchelf, and some versions of strip break those.
    return entry[2] != "SYMLINK" and "site-packages" not in PurePath(entry[1]).parts


def _strip(entry: Entry, folder: Path) -> Entry:
    name, source, kind = entry
    copy = folder / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind
