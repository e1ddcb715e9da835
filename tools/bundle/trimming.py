"""Leaves out what the game never uses. The one-file build unpacks every byte at each start."""

import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath

from .elf import Elf

# PyInstaller's: the name in the bundle, the source and the kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    # Networking and OpenSSL. hashlib has its own hashes to fall back on.
    *("_hashlib", "_ssl", "ssl", "asyncio", "ftplib", "http", "urllib.request", "xmlrpc", "netrc"),
    *("_bz2", "_lzma", "bz2", "lzma", "tarfile", "multiprocessing", "sqlite3", "tkinter"),
    # decimal and uuid work without these.
    *("_decimal", "_uuid"),
    *("curses", "doctest", "pdb", "pydoc", "readline", "unittest", "setuptools", "pkg_resources"),
    *("_codecs_hk", "_codecs_iso2022", "_codecs_jp", "_codecs_kr", "_codecs_tw"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing", "numpy.distutils"),
    *("pygame.camera", "pygame.docs", "pygame.examples", "pygame.midi", "pygame.tests"),
    *("pygame._freetype", "pygame.freetype", "pygame.ftfont"),
    # Optional partners of tqdm, numpy, msgspec and openpyxl that a developer may have installed.
    *(
        "IPython",
        "babel",
        "fontTools",
        "PIL",
        "attr",
        "attrs",
        "colorama",
        "lxml",
        "matplotlib",
        "pandas",
        "rich",
        "scipy",
        "tomli_w",
        "yaml",
    ),
]
# Every Linux has the first two, and our copies would demand a newer glibc. The others are never opened.
_UNUSED_FILES = ("libstdc++.so", "libgcc_s.so", "freesansbold.ttf", "portmidi")
# All sound is Ogg Vorbis. SDL_mixer calls another format's decoder only for a file of that format.
_UNUSED_DECODERS = tuple(
    f"lib{name}-"
    for name in ("FLAC", "fluidsynth", "mpg123", "opus", "opusfile", "sndfile", "vorbisenc", "wavpack", "xmp")
)
_MIXER = "libSDL2_mixer"


def needed(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not PurePath(entry[0]).name.startswith(_UNUSED_FILES)]


def with_game_as_tested(modules: Iterable[Entry]) -> list[Entry]:
    """The other modules lose their docstrings and assertions."""
    return [
        (name, source, "PYMODULE" if name.partition(".")[0] == "game" else kind)
        for name, source, kind in modules
    ]


def stripped(binaries: Iterable[Entry], folder: Path) -> list[Entry]:
    """Without debugging symbols, on Linux."""
    if sys.platform != "linux" or not shutil.which("strip"):
        return list(binaries)
    return [entry if entry[2] == "SYMLINK" else _strip(entry, folder) for entry in binaries]


def _strip(entry: Entry, folder: Path) -> Entry:
    name, source, kind = entry
    copy = folder / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    done = subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], capture_output=True)
    # A wheel's libraries were rewritten by patchelf, and some versions of strip break those.
    sound = done.returncode == 0 and not done.stderr and Elf(copy.read_bytes()).is_loadable
    return (name, str(copy), kind) if sound and copy.stat().st_size < Path(source).stat().st_size else entry


def without_unused_decoders(entries: list[Entry], folder: Path) -> list[Entry]:
    """On Linux, where pygame's SDL_mixer would otherwise refuse to load without them."""
    if sys.platform != "linux":
        return entries
    decoders = [source for name, source, kind in entries if _is_decoder(name) and kind != "SYMLINK"]
    symbols = {symbol for source in decoders for symbol in Elf(Path(source).read_bytes()).exported}
    return [_unlinked(entry, symbols, folder) for entry in entries if not _is_decoder(entry[0])]


def _is_decoder(name: str) -> bool:
    return PurePath(name).name.startswith(_UNUSED_DECODERS)


def _unlinked(entry: Entry, symbols: set[str], folder: Path) -> Entry:
    name, source, kind = entry
    if kind not in ("BINARY", "EXTENSION"):
        return entry
    library = Elf(Path(source).read_bytes())
    if not any(map(_is_decoder, library.needed)):
        return entry
    if not PurePath(name).name.startswith(_MIXER):
        raise LookupError(f"{name} needs a decoder that the build leaves out")
    library.do_without(_is_decoder, symbols)
    copy = folder / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(library.content)
    return name, str(copy), kind
