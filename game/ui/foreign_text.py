"""Makes text from files, such as their names, fit to be drawn."""

import unicodedata

from ..i18n.scripts import JOINERS

_LONGEST_WORD = 36


def drawable(text: str) -> str:
    """On one line, and without what cannot be printed."""
    # macOS stores an umlaut as two characters.
    letters = unicodedata.normalize("NFC", " ".join(text.split()))
    return "".join(char if char.isprintable() or char in JOINERS else "?" for char in letters)


def showable(text: str, longest: int) -> str:
    """Drawable, cut to `longest` characters in its middle, and without a word too long for a line."""
    letters = drawable(text)
    if len(letters) > longest:
        kept = longest // 2
        letters = f"{letters[: longest - kept - 1]}…{letters[-kept:]}"
    return " ".join(
        word[start : start + _LONGEST_WORD]
        for word in letters.split()
        for start in range(0, len(word), _LONGEST_WORD)
    )
