"""How numbers and equations are written for a child."""

import re
from collections.abc import Iterable

from ..i18n import Translator

GAP, ABOUT, REST, ARROW = "?", "≈", "R", "→"
Part = int | str
"""A number, one of `+ - * / ( ) =`, or one of the signs above."""
GROUP_MARKS = " '’\u00a0\u202f"
_SPACED = "=" + ABOUT + REST


def numeral(say: Translator, number: int) -> str:
    """From five digits on, the thousands are set off."""
    return f"{number:,}".replace(",", say.customs.signs.thousands) if number >= 10_000 else str(number)


def read_numeral(text: str, group_mark: str) -> int | None:
    """None unless it is a whole number. Thousands may be set off by a space or the language's mark."""
    if not re.fullmatch(f"[0-9]+|[1-9][0-9]{{0,2}}([{GROUP_MARKS}{group_mark}][0-9]{{3}})+", text):
        return None
    return int(re.sub("[^0-9]", "", text))


def write(say: Translator, parts: Iterable[Part]) -> str:
    """With this language's signs, and spaces that do not break."""
    text = say.sum("".join(numeral(say, part) if isinstance(part, int) else part for part in parts))
    spaced = "".join(f"\u00a0{char}\u00a0" if char in _SPACED else char for char in text)
    return spaced.replace(REST, say.customs.signs.remainder)
