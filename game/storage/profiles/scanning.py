"""Finds the header and the answers in a log or an export, however it was saved again or damaged."""

import json
import re
from collections.abc import Iterator

import msgspec

from ...play.stepwise import Steps, finish
from ..formats.text import text_of
from ..formats.trees import NONSENSE, Tree
from .lines import LINES_A_STEP, is_answer, line_of

# Comments count as blank, and so do brackets that make one list of the whole file.
_BLANK = re.compile(r"(?:[\s,\ufeff]+|(?://|#)[^\r\n]*|\A\[(?=\s*\{)|\]\s*\Z)*")
_TRAILING_COMMA = re.compile(r",(?=\s*[\]}])")
_LINE = re.compile(r"[^\r\n]*")
_NEXT_BEGINNING = re.compile(r"\[\s*[0-9]+\s*,\s*\[|(?<=[\r\n])\{")
_LONGEST_HEADER, _LONGEST_ANSWER = 2_000_000, 5000
_decoder = json.JSONDecoder()


class Scan(msgspec.Struct):
    """`gaps` holds, for each damaged stretch, how many lines come before it and how long it is.

    `is_cut` if the last of them is merely the beginning of a line, as a kill leaves it.
    """

    header: dict[str, Tree] = {}
    lines: list[bytes] = []
    gaps: list[tuple[int, int]] = []
    is_cut: bool = False


def scan(data: bytes) -> Scan:
    return finish(scanning(data))


def scanning(data: bytes) -> Steps[Scan]:
    found, whole, done = Scan(), text_of(data), 0
    for count, (value, text) in enumerate(_values(whole), 1):
        done += len(text)
        if count % LINES_A_STEP == 0:
            yield done / len(whole)
        found.is_cut = False
        # Two files that were joined have two headers.
        if isinstance(value, dict) and ("version" in value or not (found.header or found.lines)):
            found.header = value | found.header
        elif is_answer(value):
            found.lines.append(line_of(value))
        else:
            found.gaps.append((len(found.lines), len(text)))
            found.is_cut = value is None and text[0] in "[{" and text.isprintable()
    return found


def _values(text: str) -> Iterator[tuple[Tree, str]]:
    """Each with the text that it came from. A stretch that is no JSON comes as None."""
    start, longest = _after_blanks(text, 0), _LONGEST_HEADER
    while start < len(text):
        try:
            value, end = _value_at(text, start, longest)
        except NONSENSE:
            beginning = _NEXT_BEGINNING.search(text, start + 1)
            value, end = None, beginning.start() if beginning else len(text)
        yield value, text[start:end]
        start, longest = _after_blanks(text, end), _LONGEST_ANSWER


def _value_at(text: str, start: int, longest: int) -> tuple[Tree, int]:
    line = _LINE.match(text, start, len(text) if text[start - 1] in "\r\n" else start + longest)
    assert line
    try:
        return msgspec.json.decode(line[0]), line.end()
    except NONSENSE:
        rest = _TRAILING_COMMA.sub(" ", text[start : start + longest])
        # Only the standard library can say where a value ends, but it lets through what JSON forbids.
        length = _decoder.raw_decode(rest)[1]
        return msgspec.json.decode(rest[:length]), start + length


def _after_blanks(text: str, start: int) -> int:
    blanks = _BLANK.match(text, start)
    return blanks.end() if blanks else start
