"""Splits a line into runs of one typeface, script and direction, in the order in which they are seen.

The game's languages run to the right. A name that runs to the left keeps to itself within them.
"""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ...i18n.scripts import JOINERS, LATIN, runs_leftward, script_of
from ..pictures import Face
from .typefaces import Typeface, main_typeface, typeface_for

_WORDS = re.compile(r"\d+|[^\d\s!-&(-/:-@\[-`{-~]+|.", re.DOTALL)


class TextRun(NamedTuple):
    text: str
    typeface: Typeface
    script: str = LATIN
    leftward: bool = False


@lru_cache(maxsize=256)
def runs_of(line: str, face: Face) -> list[TextRun]:
    pieces = [piece for word in _WORDS.findall(line) for piece in _pieces(word, face)]
    letters = [index for index, piece in enumerate(pieces) if piece.script]
    runs: list[TextRun] = []
    for is_inside, indices in groupby(range(len(pieces)), lambda at: _runs_leftward(pieces, letters, at)):
        stretch = [pieces[index] for index in indices]
        runs += reversed(_joined(list(map(_turned, stretch)))) if is_inside else _joined(stretch)
    return runs


def _pieces(word: str, face: Face) -> list[TextRun]:
    """A word stays in one typeface, if one has all its letters."""
    visible = "".join(letter for letter in word if letter not in JOINERS and not letter.isspace())
    scripts = set(map(script_of, word)) - {""}
    typeface = typeface_for(face, visible)
    if len(word) > 1 and (typeface is None or len(scripts) > 1):
        parts = ["".join(run) for _, run in groupby(word, lambda letter: script_of(letter) or None)]
        parts = parts if len(parts) > 1 else list(word)
        return [piece for part in parts for piece in _pieces(part, face)]
    leftward = any(map(runs_leftward, word))
    return [TextRun(word, typeface or main_typeface(face), next(iter(scripts), ""), leftward)]


def _runs_leftward(pieces: list[TextRun], letters: list[int], at: int) -> bool:
    """What is no letter does between two such words, and anywhere in a line that has no others."""
    if letters and all(pieces[index].leftward for index in letters) and letters[0] <= at:
        return True
    before = next((pieces[index] for index in reversed(letters) if index <= at), None)
    after = next((pieces[index] for index in letters if index >= at), None)
    return bool(before and after and before.leftward and after.leftward)


def _turned(piece: TextRun) -> TextRun:
    """Numbers run to the right even there."""
    return piece._replace(leftward=not piece.text.isdecimal())


def _joined(pieces: list[TextRun]) -> list[TextRun]:
    runs: list[TextRun] = []
    for piece in pieces:
        last = runs[-1] if runs else None
        goes_on = last and (piece.text == " " or last.typeface is piece.typeface)
        if last and goes_on and last.leftward == piece.leftward and piece.script in ("", last.script):
            runs[-1] = last._replace(text=last.text + piece.text)
        else:
            runs.append(piece._replace(script=piece.script or LATIN))
    return runs
