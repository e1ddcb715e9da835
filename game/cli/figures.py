"""Figures in readable output."""

from ..i18n import Translator


def percent(share: float, say: Translator) -> str:
    return f"{share:.1%}".replace(".", say.customs.signs.decimal)
