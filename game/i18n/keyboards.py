"""The letters of the keyboards on screen."""

from functools import cache
from itertools import pairwise
from unicodedata import normalize

from .languages import Language
from .scripts import LATIN, script_of

KEYBOARDS = {
    LATIN: "abcdefghijklmnopqrstuvwxyzäöüßéë",
    "Cyrl": "абвгґдеєёжзиіїйклмнопрстуўфхцчшщъыьэюя’",
    "Grek": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ",
    "Arab": "ابتثجحخدذرزسشصضطظعغفقكلمنهويءآأإؤئةىپچژگ",
    "Hebr": "אבגדהוזחטיכךלמםנןסעפףצץקרשת׳",
    "Hani": "abcdefghjklmnopqrstwxyz",
}
"""By script. Chinese characters are reached through the first letter of their pinyin."""
SAMPLES = {LATIN: "Ab", "Cyrl": "Бд", "Grek": "Ωπ", "Arab": "عر", "Hebr": "אב", "Hani": "中"}

# Those that Unicode does not take apart into a base and a mark.
_RELATIVES = {
    **{"a": "æ", "b": "ɓ", "d": "đðɗ", "e": "əɛ", "h": "ħ", "i": "ı", "k": "ƙ", "l": "ł", "n": "ŋ"},
    **{"o": "øœɔ", "s": "ß", "t": "þŧ", "а": "ә", "г": "ғ", "д": "ђ", "з": "ѕ", "й": "ј", "к": "қ"},
    **{"л": "љ", "н": "њң", "о": "ө", "у": "үұ", "х": "һ", "ч": "ћџ", "ك": "ک", "ي": "ی"},
}
_WITH_MARKS = (*range(0xE0, 0x180), *range(0x1A0, 0x1B1), *range(0x218, 0x21C), *range(0x390, 0x460))
_VIETNAMESE_AND_DOTTED = (*range(0x1EA0, 0x1EFA), *map(ord, "ḍḥṃṇṣṭẓ"))
# Where each of `KEYBOARDS["Hani"]` begins in China's standard code, and where the last ends.
_PINYIN_STARTS = bytes.fromhex(
    "b0a1 b0c5 b2c1 b4ee b6ea b7a2 b8c1 b9fe bbf7 bfa6 c0ac c2e8 c4c3 c5b6 c5be c6da c8bb c8f6 cbfa cdda cef4"
    "d1b9 d4d1 d7fa"
)


def own_script(language: Language) -> str:
    return script_of(language.alphabet[0])


def letters_of(script: str, language: Language) -> str:
    is_own = script == own_script(language)
    return language.alphabet + language.more_letters if is_own else KEYBOARDS[script]


@cache
def accented(letter: str) -> str:
    """The small letters that share its base, the plain one first."""
    base = normalize("NFD", letter)[:1]
    marked = (chr(code) for code in (*_WITH_MARKS, *_VIETNAMESE_AND_DOTTED))
    alike = "".join(one for one in marked if one.islower() and normalize("NFD", one)[0] == base)
    return "".join(dict.fromkeys(base + _RELATIVES.get(base, "") + alike + _RELATIVES.get(letter, "")))


def chinese_characters(initial: str) -> str:
    """The common ones, in the order of their pinyin."""
    starts = [_PINYIN_STARTS[at : at + 2] for at in range(0, len(_PINYIN_STARTS), 2)]
    first, end = list(pairwise(map(int.from_bytes, starts)))[KEYBOARDS["Hani"].index(initial)]
    return b"".join(code.to_bytes(2) for code in range(first, end) if 0xA1 <= code & 0xFF <= 0xFE).decode(
        "gb2312"
    )
