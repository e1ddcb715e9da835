"""Calculations in words that a voice reads correctly."""

import re

from ..rules.arena import Operation, Term, Variant, evaluate, steps_of
from . import Translator

_SIGNS = {
    "+": "add",
    "−": "subtract",
    "·": "multiply",
    "×": "multiply",
    ":": "divide",
    "÷": "divide",
    "=": "is",
    "≈": "about",
}
_REMAINDER = "R"
# Spaces on both sides tell a sign from punctuation.
_ANY_SIGN = f"[{''.join(_SIGNS)}{_REMAINDER}]"
_SIGN = re.compile(rf"(?<=[\d)?])\s({_ANY_SIGN})\s(?=[\d(?])")
_GAP = re.compile(rf"\?(?=\s{_ANY_SIGN}\s)|(?<=[\d)?]\s{_ANY_SIGN}\s)\?|(?<=^{_ANY_SIGN}\s)\?")
_BRACKETS = re.compile(r"\((\d+ [^()]+ \d+)\)")


def spoken_step(t: Translator, left: int, operation: Operation, right: int, result: int | None = None) -> str:
    """`9 plus 7 ist 16`, or the question if there is no result."""
    words = in_words(t, t.sum(f"{left}{operation}{right}"))
    if result is None:
        return t("learning.speech.question", words=words)
    return f"{words} {t('learning.sign.is')} {result}"


def spoken_sum(t: Translator, variant: Variant, term: Term) -> str:
    """Step by step, as players say it, which needs no brackets."""
    return ", ".join(
        spoken_step(
            t,
            evaluate(variant, step.left),
            step.operation,
            evaluate(variant, step.right),
            evaluate(variant, step),
        )
        for step in steps_of(term)
    )


def _word_for(t: Translator, sign: str) -> str:
    return t(f"learning.sign.{_SIGNS.get(sign, 'rest')}")


def in_words(t: Translator, text: str) -> str:
    """Spells out the signs in any text from the screen."""
    signs = t.customs.signs
    text = re.sub(rf"(?<=[\d?]\s){re.escape(signs.remainder)}(?=\s[\d?])", _REMAINDER, text)
    # A voice would read thousands that are set off by a space as two numbers.
    text = re.sub(r"(?<=\d)\u00a0(?=\d{3}(?!\d))", "", text)
    # Brackets tell the gap in an equation from the end of a question.
    text = _GAP.sub("(?)", text)
    text = _SIGN.sub(lambda found: f" {_word_for(t, found[1])} ", text)
    text = text.replace("(?)", t("learning.speech.gap"))
    text = _BRACKETS.sub(lambda found: t("learning.speech.brackets", words=found[1]), text)
    # One that stands alone names the button. French sets off a question's by a space that does not break.
    text = re.sub(r"(?<= )\?(?=\s|$)", t("learning.speech.question_mark"), text)
    for written, spoken in t.customs.spoken:
        text = re.sub(written, spoken, text)
    return text
