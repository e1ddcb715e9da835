"""A language's messages. Babel reads its PO file once; a compact copy serves every later start."""

from functools import cache, partial
from pathlib import Path

import msgspec

from ..prepared import prepared
from .languages import ENGLISH, LOCALE, PSEUDO

TEMPLATE = LOCALE / "zahlenstein.pot"
COUNTS_TABULATED = 200


class Catalogue(msgspec.Struct, frozen=True):
    """`texts` has each key's plural forms, or its only one. `forms` says which a count takes."""

    texts: dict[str, tuple[str, ...]] = {}
    forms: bytes = bytes(count != 1 for count in range(COUNTS_TABULATED))

    def text(self, key: str, count: object = None) -> str:
        """Without a count, the last form. Raises `KeyError`."""
        forms = self.texts[key]
        if len(forms) == 1 or not isinstance(count, int):
            return forms[-1]
        # Past 100, only the last two digits matter.
        return forms[self.forms[min(abs(count), 100 + abs(count) % 100)]]


def source_of(language: str) -> Path:
    return TEMPLATE if language == ENGLISH else LOCALE / f"{language}.po"


@cache
def catalogue(language: str) -> Catalogue:
    """Empty for a language that has no messages yet."""
    if language == PSEUDO:
        from .pseudo import stretched

        return Catalogue(
            {key: tuple(map(stretched, forms)) for key, forms in catalogue(ENGLISH).texts.items()}
        )
    try:
        content = prepared(f"{language}.messages", source_of(language), partial(_compiled, language))
    except FileNotFoundError:
        return Catalogue()
    return msgspec.msgpack.decode(content, type=Catalogue)


def _compiled(language: str) -> bytes:
    from .po_files import usable_texts

    return msgspec.msgpack.encode(Catalogue(*usable_texts(source_of(language), COUNTS_TABULATED)))
