"""The small part of a profile: who it is, and what was chosen and earned."""

import unicodedata
from typing import Any

import msgspec
from msgspec import Struct

from ...learning import Choices
from ...play.seats import MAX_NAME_LENGTH, Seat

ID_PATTERN = r"\A[0-9a-f]{16}\Z"
MAX_EXTRAS_BYTES = 200_000
_MAX_EXTRAS_DEPTH = 16


class Card(Struct, frozen=True):
    animal: str
    name: str = ""
    choices: Choices = Choices()
    extras: dict[str, Any] = {}

    def __post_init__(self) -> None:
        Seat(self.animal)
        if len(self.name) > MAX_NAME_LENGTH or not all(map(_is_text, self.name)):
            raise ValueError("the name is too long or holds control characters")
        if (
            _depth(self.extras) > _MAX_EXTRAS_DEPTH
            or len(msgspec.json.encode(self.extras)) > MAX_EXTRAS_BYTES
        ):
            raise ValueError("the extras are too large")


def tidy_name(name: str) -> str:
    text = "".join(filter(_is_text, unicodedata.normalize("NFC", name)))
    return text.strip()[:MAX_NAME_LENGTH].strip()


def merged_extras(own: Any, other: Any) -> Any:
    """Keeps what was earned on either side: every key and list item, and the higher number."""
    if isinstance(own, dict) and isinstance(other, dict):
        return other | {key: merged_extras(value, other.get(key)) for key, value in own.items()}
    if isinstance(own, list) and isinstance(other, list):
        return own + [item for item in other if item not in own]
    if isinstance(own, int | float) and isinstance(other, int | float):
        return max(own, other)
    return other if own is None else own


def _is_text(char: str) -> bool:
    return unicodedata.category(char) not in ("Cc", "Cs", "Zl", "Zp")


def _depth(value: object) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + max(map(_depth, inner), default=0)
