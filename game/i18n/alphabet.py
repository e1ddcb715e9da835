"""Alphabetical order. A letter that is not in the language's alphabet stands with its base."""

import re
from functools import cache, lru_cache
from unicodedata import combining, normalize

from .languages import ENGLISH, language_of
from .scripts import script_of

# Letters that Unicode does not take apart into a base and a mark.
_BASES = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "\u0131": "i",
        "ə": "e",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
    | {"ß": "ss", "ς": "σ", "-": " ", "'": None, "’": None, "ʼ": None}
    | dict(zip("ךםןףץةیکى", "כמנפצتيكي", strict=True))
)
# The other alphabets, where Unicode's order is not theirs.
_ORDERS = (
    "abcdefghijklmnopqrstuvwxyz",
    "аәбвгґғдђеєжзѕиіїйјкқлљмнңњоөпрстћуўүұфхһцчџшщъыьэюя",
    "ابپتثجچحخدذرزژسشصضطظعغفقكگلمنهوي",
)
_NUMBER = re.compile("[0-9]+")
_OWN_SCRIPT, _OTHER_SCRIPTS = 0x100, 0x1000


@cache
def _ranks(language: str) -> dict[str, int]:
    """The language's own script comes first. A foreign letter of it goes where it does elsewhere."""
    alphabet, ranks = list(language_of(language).alphabet), dict[str, int]()
    for order in _ORDERS:
        if script_of(order[0]) != script_of(alphabet[0]):
            ranks |= {letter: _OTHER_SCRIPTS + ord(order[0]) + place for place, letter in enumerate(order)}
            continue
        for before, letter in zip(("", *order), order, strict=False):
            if letter not in alphabet:
                alphabet.insert(alphabet.index(before) + 1 if before else 0, letter)
    return ranks | {letter: _OWN_SCRIPT + place for place, letter in enumerate(alphabet)}


def _places(letter: str, ranks: dict[str, int]) -> list[int]:
    if letter in ranks:
        return [ranks[letter]]
    if script_of(letter) == "Hani":
        return [_OTHER_SCRIPTS * 0x200 + _by_sound(letter)]
    parts = (part for part in normalize("NFKD", letter).translate(_BASES) if not combining(part))
    return [ranks.get(part) or ord(part) + _OTHER_SCRIPTS * (not part.isascii()) for part in parts]


def _by_sound(letter: str) -> int:
    """China's standard code lists the common characters by their pinyin."""
    try:
        return int.from_bytes(letter.encode("gb2312"))
    except UnicodeError:
        return 0x10000 + ord(letter)


@lru_cache(maxsize=2048)
def alphabetical(text: str, language: str = ENGLISH) -> tuple[tuple[int, ...], str]:
    """A key for sorting. Marks count only between equals, and group 2b comes before 10a."""
    small, ranks = language_of(language).lower(normalize("NFC", text)), _ranks(language)
    letters = _NUMBER.sub(lambda number: number[0].zfill(9), small)
    return tuple(place for letter in letters for place in _places(letter, ranks)), normalize("NFKD", small)
