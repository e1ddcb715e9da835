"""What a language brings besides its messages: `assets/locale/CODE.toml`. See docs/translating.md."""

import locale
import os
import re
import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Literal

import msgspec

from ..resources import ASSETS

LOCALE = ASSETS / "locale"
ENGLISH = "en"
PSEUDO = "qps"
"""Stretched English, for checking layouts. It is not on offer."""
LANGUAGES = tuple(sorted(path.stem for path in LOCALE.glob("*.toml")))


class Signs(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    multiply: Literal["×", "·"] = "×"
    divide: Literal["÷", ":"] = "÷"
    remainder: str = "R"
    thousands: str = ","
    decimal: str = "."


class Language(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    english_name: str = ""
    alphabet: str = "abcdefghijklmnopqrstuvwxyz"
    more_letters: str = ""
    capitals: dict[str, str] = {}
    heavy_type: bool = False
    code_page: str = "cp1252"
    voices: tuple[str, ...] = ()
    spoken: tuple[tuple[str, str], ...] = ()
    signs: Signs = Signs()
    years: dict[str, int] = {}
    list_headers: dict[str, tuple[str, ...]] = {}

    def upper(self, text: str) -> str:
        return "".join(self.capitals.get(letter) or letter.upper() for letter in text)

    def lower(self, text: str) -> str:
        return text.translate({ord(capital): small for small, capital in self.capitals.items()}).lower()


@cache
def language_of(code: str) -> Language:
    """Raises `ValueError`, naming the file."""
    path = LOCALE / f"{code if code in LANGUAGES else ENGLISH}.toml"
    try:
        return msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), Language)
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from error


def code_of(name: str) -> str:
    """`de` for DE, de-AT, de_DE.UTF-8, Deutsch or, as Windows spells it, German_Germany."""
    word = re.split("[-_.@]", name.casefold())[0]
    for code in LANGUAGES if len(word) > 3 else ():
        if word in (language_of(code).name.casefold(), language_of(code).english_name.casefold()):
            return code
    return word


def pick_language(preferences: Iterable[str] = ()) -> str:
    """The first of our languages among those given, then among the system's."""
    from_environment = (os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    names = [*preferences, *":".join(from_environment).split(":"), locale.setlocale(locale.LC_CTYPE)]
    return next((code for code in map(code_of, names) if code in LANGUAGES), ENGLISH)
