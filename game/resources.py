"""Finds the bundled files: inside the package in a wheel, beside it in a checkout or an executable."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"


@cache
def art(name: str) -> str:
    return str(ASSETS / "art" / f"{name}.svg")


TITLE_BACKDROP = art("scenery/festival/backdrop")
