"""A made-up language with accents and longer words, which shows up tight layouts and untranslated text."""

import re

_ACCENTED = str.maketrans("aeiouAEOUcn", "áéïöüÅÉÖÜçñ")
_STRETCH = 1.3
_WORDS = re.compile(r"(\{[^}]*\}|%\w)|[A-Za-z]{2,}")


def stretched(text: str) -> str:
    def longer(found: re.Match[str]) -> str:
        word = found[0]
        return word if found[1] else (word * 2)[: round(len(word) * _STRETCH)].translate(_ACCENTED)

    return _WORDS.sub(longer, text)
