"""Reads the values of arguments as people and their shells type them. Each reader raises `BadInput`."""

import os
import re
import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from ..ai.protocol import LEVELS
from ..catalog import ARENAS, GAMES
from ..i18n import LANGUAGES, Translator
from ..i18n.languages import code_of
from ..play.names import MAX_FULL_NAME_LENGTH
from ..rules.party_games import PARTY_GAMES
from .errors import BadInput

_SMALLEST_SIZE, _LARGEST_SIZE = (640, 360), (8192, 8192)
_LONGEST_QUOTE = 60


def word(text: str) -> str:
    """In any letter case, and without the single quotes that `cmd` passes on."""
    return text.strip().strip("'").casefold()


def quoted(text: str) -> str:
    return repr(text[:_LONGEST_QUOTE])


def language_code(text: str) -> str:
    return code_of(word(text).replace("englisch", "english"))


def language(text: str, say: Translator) -> str:
    return _one_of(LANGUAGES, language_code(text), text, say)


def game(text: str, say: Translator) -> str:
    return _one_of(GAMES, word(text), text, say)


def playable(text: str, say: Translator) -> str:
    return _one_of((*GAMES, *PARTY_GAMES), word(text), text, say)


def arena(text: str, say: Translator) -> str:
    return _one_of(ARENAS, word(text), text, say)


def level(text: str, say: Translator) -> int:
    return _between(LEVELS[0], LEVELS[-1], text, say)


def amount(text: str, say: Translator) -> int:
    return _between(1, 999_999_999, text, say)


def whole_number(text: str, say: Translator) -> int:
    try:
        return int(word(text))
    except ValueError:
        raise BadInput(say("cli.error.number", word=quoted(text))) from None


def size(text: str, say: Translator) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5}) *[x×*] *([0-9]{1,5})", word(text))
    if not found:
        raise BadInput(say("cli.error.size", word=quoted(text)))
    sides = int(found[1]), int(found[2])
    limits = zip(_SMALLEST_SIZE, sides, _LARGEST_SIZE, strict=True)
    if not all(low <= side <= high for low, side, high in limits):
        low, high = ("{}x{}".format(*limit) for limit in (_SMALLEST_SIZE, _LARGEST_SIZE))
        raise BadInput(say("cli.error.size_range", word=text, low=low, high=high))
    return sides


def seats(text: str, say: Translator) -> tuple[int | None, ...]:
    known = {"human": None, **{str(level): level for level in LEVELS}}
    names = _listed(text)
    for name in names:
        if name not in known:
            raise BadInput(say("cli.error.seat", word=quoted(name)))
    return tuple(known[name] for name in names)


def school_year(text: str, say: Translator) -> int:
    return _between(0, 4, text, say)


def tables(text: str, say: Translator) -> frozenset[int]:
    return frozenset(_between(1, 12, part, say) for part in _listed(text))


def words(text: str, say: Translator) -> list[str]:
    return _listed(text)


def child_name(text: str, say: Translator) -> str:
    """One that is too long is refused: cut short, it could be another child's."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name or not name.isprintable():
        raise BadInput(say("cli.error.name", word=quoted(text)))
    if len(name) > MAX_FULL_NAME_LENGTH:
        raise BadInput(say("cli.error.long_name", word=quoted(text), limit=MAX_FULL_NAME_LENGTH))
    return name


def path(text: str, say: Translator) -> Path:
    # Windows reads the end of "C:\My games\" as an escaped quote.
    name = text.removesuffix('"') if sys.platform == "win32" else text
    # An unset shell variable would otherwise mean the current folder.
    if not name:
        raise BadInput(say("cli.error.empty_path"))
    # No shell expands the tilde in --data-dir=~/games. Path.expanduser would raise for an unknown user.
    return Path(name if os.path.lexists(name) else os.path.expanduser(name))  # noqa: PTH111


def _listed(text: str) -> list[str]:
    """PowerShell may pass on a list such as 1,3 with spaces for its commas."""
    return re.split(r"\s*,\s*|\s+", word(text))


def _one_of(choices: Sequence[str], choice: str, text: str, say: Translator) -> str:
    if choice not in choices:
        raise BadInput(say("cli.error.choice", word=quoted(text), names=", ".join(choices)))
    return choice


def _between(low: int, high: int, text: str, say: Translator) -> int:
    number = whole_number(text, say)
    if not low <= number <= high:
        raise BadInput(say("cli.error.number_range", word=quoted(text), low=low, high=high))
    return number
