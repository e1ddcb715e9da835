"""The writing systems that a name may be in."""

from functools import lru_cache
from itertools import groupby
from unicodedata import bidirectional, category, name

LATIN = "Latn"
# Persian names hold these to keep letters apart or together. They have no picture of their own.
JOINERS = "\u200c\u200d"
# Unicode's names begin with the script. The values are ISO 15924's codes.
_SCRIPTS = {
    **{"ARABIC": "Arab", "ARMENIAN": "Armn", "BENGALI": "Beng", "CJK": "Hani", "CYRILLIC": "Cyrl"},
    **{"DEVANAGARI": "Deva", "ETHIOPIC": "Ethi", "GEORGIAN": "Geor", "GREEK": "Grek", "GURMUKHI": "Guru"},
    **{"HANGUL": "Hang", "HEBREW": "Hebr", "HIRAGANA": "Kana", "KATAKANA": "Kana", "LATIN": LATIN},
    **{"SYRIAC": "Syrc", "TAMIL": "Taml", "THAI": "Thai"},
}

SPOKEN_IN = {
    **{"Cyrl": ("uk", "ru", "bg", "sr"), "Grek": ("el",), "Arab": ("ar", "fa", "ur"), "Hebr": ("he",)},
    **{"Hani": ("zh",), "Kana": ("ja",), "Hang": ("ko",), "Deva": ("hi",), "Armn": ("hy",), "Geor": ("ka",)},
}
"""The languages whose voices can read each."""


@lru_cache(maxsize=1024)
def script_of(character: str) -> str:
    """Empty for what belongs to none, such as a digit, a space or an accent."""
    return _SCRIPTS.get(name(character, "").partition(" ")[0], "") if category(character)[0] == "L" else ""


def runs_leftward(character: str) -> bool:
    return bidirectional(character) in ("R", "AL")


def by_script(text: str) -> list[tuple[str, str]]:
    """The script and the text of each stretch. What has no script stays with the letters before it."""
    scripts = list(map(script_of, text))
    latest = next(filter(None, scripts), LATIN)
    marked = [
        (latest := script or latest, character) for script, character in zip(scripts, text, strict=True)
    ]
    return [(script, "".join(one for _, one in run)) for script, run in groupby(marked, lambda one: one[0])]
