"""A child's full name, and the short one that fits a seat."""

import unicodedata
from collections.abc import Collection
from functools import lru_cache

MAX_FULL_NAME_LENGTH = 30
MAX_SHORT_NAME_LENGTH = 12
MAX_GROUP_LENGTH = 30
_MOST_LETTERS_OF_LAST_NAME = 7


def is_text(char: str) -> bool:
    return unicodedata.category(char) not in ("Cc", "Cs", "Zl", "Zp")


def tidy_name(name: str) -> str:
    """Of a child or a group."""
    text = "".join(filter(is_text, unicodedata.normalize("NFC", name)))
    words = text.strip().split(" ")
    # The first and the last name matter most.
    while len(" ".join(words)) > MAX_FULL_NAME_LENGTH and len(words) > 2:
        del words[-2]
    return " ".join(words)[:MAX_FULL_NAME_LENGTH].strip()


@lru_cache(maxsize=2048)
def plain_name(name: str) -> str:
    """Equal for two spellings that differ only in case, spacing or encoding."""
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).split())


def short_name(name: str, others: Collection[str] = ()) -> str:
    """`Mia K.`, or `Mia Ko.` if one of the `others` would be `Mia K.` too. A name that fits stays whole."""
    forms = _short_forms(name)
    rivals = [_short_forms(other) for other in others if plain_name(other) != plain_name(name)]
    return next((form for form in forms if not any(form in theirs for theirs in rivals)), forms[0])


@lru_cache(maxsize=1024)
def _short_forms(name: str) -> list[str]:
    """The most natural first."""
    room = MAX_SHORT_NAME_LENGTH
    if len(name) <= room:
        return [name]
    *given, last = (name if " " in name else name.replace("-", " ")).split() or [name]
    if not given:
        return [_cut(last, room), f"{last[:6]}.{last[-5:]}"]
    first = " ".join(given) if len(" ".join(given)) <= room - 3 else given[0]
    first = first if len(first) <= room - 2 else first.partition("-")[0]
    endings = [_cut(last, letters + 1) for letters in range(1, _MOST_LETTERS_OF_LAST_NAME + 1)]
    initials = "".join(f"{word[0]}." for word in name.replace("-", " ").split()[1:5])
    # The dot gives way before a letter of the first name does.
    natural = [f"{first} {last[0]}"] if len(first) == room - 2 else []
    joined = [f"{_cut(first, room - len(ending) - 1)} {ending}" for ending in (*endings, initials)]
    return natural + joined


def _cut(word: str, room: int) -> str:
    return word if len(word) <= room else f"{word[: room - 1].rstrip('- ')}."
