"""One answer as a line of a log or an export.

Version 1 is `[time, [left, operation, right], given, try, help, seconds, mode, guessed]`.

In version 2, a question begins with its kind, any mode may appear, and further fields may follow. Its
readers keep each line that they do not understand, so new kinds, modes and trailing fields need no new
version. A trailing field must not change the meaning of the others: older readers count the line without it.
"""

from collections import Counter
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from ...learning import Attempt, Result
from ...rules.arena import Operation
from ..formats.trees import NONSENSE, Tree, fits, tree_of
from ..formats.versions import Migration, Versions

LINES_A_STEP = 100
"""Of long work on a log, between two frames."""

_Operand = Annotated[int, Meta(ge=0, le=1000)]
_FIRST_MODES = ("arena", "training", "journey", "blitz")
_DEFAULTS = tree_of(Attempt(0, Result(1, Operation.ADD, 1), 0))


class _FirstLine(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    """All that a reader of version 1 keeps, with the kind named."""

    time: int
    question: tuple[Literal["result"], _Operand, Literal["+", "-", "*", "/"], _Operand]
    given: Annotated[int, Meta(ge=0, le=99_999)]
    try_number: int = 1
    help: Literal[0, 1, 2, 3, 4] = 0
    seconds: Annotated[float, Meta(ge=0, le=3600)] = 0.0
    mode: str = "arena"
    guessed: bool = False

    def __post_init__(self) -> None:
        if self.mode not in _FIRST_MODES:
            raise ValueError(f"unknown mode {self.mode!r}")
        if Result(self.question[1], Operation(self.question[2]), self.question[3]).answer > 1000:
            raise ValueError("the result is beyond the arenas")


_FIRST_FIELDS = len(_FirstLine.__struct_fields__)


def _name_the_kind(row: Tree) -> Tree:
    """Lines of both versions share a file, so one that names its kind stays as it is."""
    return row if isinstance(row[1][0], str) else [row[0], [Result.kind, *row[1]], *row[2:]]


def _as_version_1(row: Tree) -> Tree | None:
    return [row[0], row[1][1:], *row[2:]] if fits(row, _FirstLine) else None


LOG_VERSIONS = Versions(Migration(_name_the_kind, _as_version_1))


def line_of(row: Tree) -> bytes:
    return msgspec.json.encode(row) + b"\n"


def encode(attempt: Attempt) -> bytes:
    """In the oldest version that holds all of it."""
    row = tree_of(attempt)
    while len(row) > _FIRST_FIELDS and row[-1] == _DEFAULTS[len(row) - 1]:
        row.pop()
    return line_of(LOG_VERSIONS.oldest_form(row)[1])


def decode(line: bytes) -> Attempt | None:
    """None unless this release understands it."""
    try:
        row = LOG_VERSIONS.upgraded(msgspec.json.decode(line), 1)
        attempt = msgspec.convert(row, Attempt)
    except NONSENSE:
        return None
    # A further field of the question could make it another question.
    return attempt if len(row[1]) <= 1 + len(attempt.question.__struct_fields__) else None


def version_of(line: bytes) -> int:
    """The first whose readers neither misread the line nor drop any of it."""
    try:
        stored = msgspec.json.decode(line)
        version, oldest = LOG_VERSIONS.oldest_form(LOG_VERSIONS.upgraded(stored, 1))
    except NONSENSE:
        return LOG_VERSIONS.latest
    return version if oldest == stored else LOG_VERSIONS.latest


def is_answer(row: Tree) -> bool:
    """Whether it is one, of this release or of a newer one, rather than damage."""
    if isinstance(row, dict):
        return bool(row)
    if not (isinstance(row, list) and len(row) > 2 and type(row[0]) is int and isinstance(row[1], list)):
        return False
    return _is_beyond_version_1(row) or decode(line_of(row)) is not None


def _is_beyond_version_1(row: list[Tree]) -> bool:
    """Only by a name or a further field. A number that is out of range is damage."""
    question, mode = row[1], row[6] if len(row) > 6 else None
    names_kind = bool(question) and isinstance(question[0], str)
    is_new_mode = isinstance(mode, str) and mode not in _FIRST_MODES
    return names_kind or is_new_mode or len(question) > 3 or len(row) > _FIRST_FIELDS


def united(own: list[bytes], other: list[bytes]) -> list[bytes]:
    """With the lines that only the other has. They are counted, as one answer can be given twice."""
    missing = Counter(other)
    missing.subtract(own)
    return sorted(own + new, key=time_of) if (new := list(missing.elements())) else own


def time_of(line: bytes) -> int:
    digits = line[1:21].partition(b",")[0]
    return int(digits) if digits.isdigit() else 0
