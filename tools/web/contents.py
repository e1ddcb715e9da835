"""What goes into each of the site's packs."""

import re
from collections.abc import Iterable
from pathlib import Path

from game.platform.desktop.typefaces import FILES, RUBIK_WEIGHTS, packaged, rubik
from tools.bundle.fonts import bundled_fonts
from tools.prepare import prepare_all

from .packages import ROOT, Tree

_DESKTOP_ONLY = ("cli/", "self_test/", "platform/desktop/", "desktop_app", "crash/guard", "__main__")
_FOR_THE_THINKER = ("assets/arena/", "assets/weights/")
_SOUND = ("assets/sounds/", "assets/music/")
UNUSED_LIBRARY = re.compile(
    r"(_pyrepl|__phello__|unittest|multiprocessing|sqlite3|xmlrpc|wsgiref|zoneinfo|http|email)/"
    r"|(pydoc|pdb|bdb|doctest|imaplib|smtplib|poplib|ftplib|mailbox|pickletools|optparse|tarfile|_pydecimal"
    r"|_pyio|_pydatetime|cProfile|profile|pstats|trace|modulefinder|plistlib|socketserver|wave|antigravity)\.py"
)
_UNUSED_OF_WHEELS = re.compile(
    r"\.dist-info/|/tests/|/include/|_tests\.|\.(pyi|pxd|a|typed|ini|pc)$"
    r"|^numpy/(f2py|fft|ma|polynomial|random|testing|_pyinstaller)/|^pytmx/util_"
)


def _files_in(*folders: str) -> Tree:
    paths = (path for folder in folders for path in sorted((ROOT / folder).rglob("*")) if path.is_file())
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths if _is_own(path)}


def _is_own(path: Path) -> bool:
    return "__pycache__" not in path.parts and not path.name.startswith(".")


def _used_of(wheels: Iterable[Tree]) -> Tree:
    return {
        name: one for wheel in wheels for name, one in wheel.items() if not _UNUSED_OF_WHEELS.search(name)
    }


def library(whole: Tree) -> Tree:
    return {name: content for name, content in whole.items() if not UNUSED_LIBRARY.match(name)}


def packs(wheels: dict[str, Tree]) -> dict[str, Tree]:
    """Before the title, the browser needs `code`, `content` and `fonts`."""
    prepare_all()
    game = {name: one for name, one in _files_in("game").items() if not name[5:].startswith(_DESKTOP_ONLY)}
    assets = _files_in("assets", "levels")
    # The prepared messages take the place of their sources, and the fonts have a pack of their own.
    elsewhere = (name for name in assets if name.startswith(_FOR_THE_THINKER + _SOUND))
    left_out = {*elsewhere, *(name for name in assets if name.endswith((".po", ".pot", ".ttf")))}
    tables = {name: one for name, one in assets.items() if name.startswith(_FOR_THE_THINKER)}
    return {
        "code": game | _used_of(wheel for name, wheel in wheels.items() if name != "numpy"),
        "content": {name: one for name, one in assets.items() if name not in left_out},
        "fonts": _fonts(),
        "thinker": tables | _used_of([wheels["numpy"]]),
        "sound": {
            name.removeprefix("assets/"): one for name, one in assets.items() if name.startswith(_SOUND)
        },
    }


def _fonts() -> Tree:
    """By the family's name in site/fonts.js."""
    families = {packaged(*place).name: family for family, place in FILES.items()}
    cut_down = {families[Path(name).name]: font for name, font in bundled_fonts()}
    return cut_down | {f"rubik-{weight}": rubik(weight) for weight in RUBIK_WEIGHTS}
