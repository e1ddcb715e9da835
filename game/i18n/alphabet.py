"""Alphabetical order. German (DIN 5007-1) and English agree on it: Ömer stands with the other Os."""

import re
from functools import lru_cache
from unicodedata import combining, normalize

# Letters that Unicode does not take apart into a base and a mark.
_BASES = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "\u0131": "i", "æ": "ae", "œ": "oe", "þ": "th", "-": " "}
)
_NUMBER = re.compile("[0-9]+")


@lru_cache(maxsize=2048)
def alphabetical(text: str) -> tuple[str, str]:
    """A key for sorting. Marks count only between equals, and group 2b comes before 10a."""
    folded = normalize("NFKD", text.casefold())
    letters = "".join(char for char in folded.translate(_BASES) if not combining(char) and char not in "'’")
    return _NUMBER.sub(lambda number: number[0].zfill(9), letters), folded
