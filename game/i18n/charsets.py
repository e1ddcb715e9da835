"""Reads text in whatever encoding a shell sends, and spells it within whatever encoding a shell takes."""

import codecs
import unicodedata
from collections.abc import Iterator
from itertools import chain

# The name of an error handler for `str.encode` and text streams.
NEAREST_SPELLING = "zahlenstein-nearest-spelling"
_LEGACY = "zahlenstein-legacy-"
_SPELLINGS = {
    **dict(zip("−–×·÷„“”‚‘’", '--**/"""' + "'''", strict=True)),  # noqa: RUF001
    **{"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"},
    **{"«": '"', "»": '"', "¿": " ", "¡": " ", "œ": "oe", "\u0131": "i"},
}


def decoded(chunks: Iterator[bytes], legacy: str) -> Iterator[str]:
    """UTF-8 or, as from PowerShell, UTF-16. Bytes that are not UTF-8 are read in the `legacy` code page."""
    start = b""
    for chunk in chunks:
        start += chunk
        if len(start) >= 2:
            break
    wide = _utf_16(start)
    decoder = codecs.getincrementaldecoder(wide or "utf-8")("replace" if wide else _falling_back_on(legacy))
    yield from map(decoder.decode, chain([start], chunks))
    yield decoder.decode(b"", final=True)


def _utf_16(start: bytes) -> str | None:
    """Without a byte order mark it shows by the zero beside its first letter."""
    if start.startswith(codecs.BOM_UTF16_LE) or start[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if start.startswith((codecs.BOM_UTF16_BE, b"\0")) else None


def _falling_back_on(legacy: str) -> str:
    def read_as_legacy(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeDecodeError)
        return error.object[error.start : error.end].decode(legacy, "replace"), error.end

    codecs.register_error(_LEGACY + legacy, read_as_legacy)
    return _LEGACY + legacy


def _respell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


def _in_ascii(char: str) -> str:
    """Never a question mark, which in a sum stands for a gap."""
    bare = "".join(part for part in unicodedata.normalize("NFKD", char) if not unicodedata.combining(part))
    return _SPELLINGS.get(char) or bare.encode("ascii", "backslashreplace").decode()


codecs.register_error(NEAREST_SPELLING, _respell)
