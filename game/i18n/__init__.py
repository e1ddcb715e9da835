"""Looks up messages by their keys. What a language lacks is said in English."""

from collections.abc import Iterator
from contextlib import contextmanager

from .catalogues import catalogue
from .languages import ENGLISH, LANGUAGES, Language, language_of, pick_language

__all__ = ["LANGUAGES", "Translator", "has_message", "messages", "pick_language"]


def has_message(key: str) -> bool:
    return key in catalogue(ENGLISH).texts


def messages(language: str) -> dict[str, str]:
    """Its own, each in its last plural form."""
    return {key: forms[-1] for key, forms in catalogue(language).texts.items()}


class Translator:
    def __init__(self, language: str) -> None:
        self.language = language

    @property
    def customs(self) -> Language:
        return language_of(self.language)

    @contextmanager
    def using(self, language: str) -> Iterator[None]:
        before, self.language = self.language, language
        try:
            yield
        finally:
            self.language = before

    def __call__(self, key: str, /, **values: object) -> str:
        """A `count` selects the plural form. A `sum` gets school signs."""
        if "sum" in values:
            values["sum"] = self.sum(str(values["sum"]))
        try:
            return catalogue(self.language).text(key, values.get("count")).format(**values)
        except (KeyError, ValueError):
            # It is not translated, or dates from before the English text got other placeholders.
            return catalogue(ENGLISH).text(key, values.get("count")).format(**values)

    def sum(self, text: str) -> str:
        """`3*4+2` as this language's schools print it, with spaces that do not break."""
        own = self.customs.signs
        signs = {"+": "+", "-": "−", "*": own.multiply, "/": own.divide}
        return "".join(f"\u00a0{signs[char]}\u00a0" if char in signs else char for char in text)
