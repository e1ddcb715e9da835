"""Finds the row that names the columns."""

import re
from collections.abc import Sequence
from functools import cache

from ...i18n.languages import LANGUAGES, language_of
from . import words
from .name_list import ColumnRole
from .sheets import Row

_ROWS_ABOVE = 20
# In capitals, nobody can tell which was meant.
_TURKISH_I = str.maketrans("\u0130\u0131", "ii")
_FIRST = r"vor ?namen?|rufname|first ?names?|first|given ?names?|forenames?|christian name|preferred name"
_LAST = r"nach ?namen?|familienname|zuname|last ?names?|last|surnames?|family ?name"
_CHILD = r"(?:schüler|schueler)(?: ?in(?:nen)?)?|sus|kind(?:er|es)?|child(?:ren)?|pupils?|students?"
_FILLER = re.compile(rf"\b(?:{_CHILD}|schülers|des|der|of|the|s|n|und|and|legal|full|voller|vollständiger)\b")
_PATTERNS = {
    ColumnRole.FIRST: _FIRST,
    ColumnRole.LAST: _LAST,
    ColumnRole.REVERSED: rf"(?:{_LAST}|name) (?:{_FIRST})",
    ColumnRole.NAME: rf"(?:schüler|kinder|full|student)?name[ns]?|(?:{_FIRST}|vor) (?:{_LAST}|name)|",
    ColumnRole.GROUP: r"klasse|kl|class|(?:lern)?gruppe|group|form|homeroom|class name|klassenname",
}


def find_header(rows: Sequence[Row]) -> tuple[int, list[ColumnRole]] | None:
    """Its index and its roles. Of a title such as `Schüler` and the real header, the wider wins."""
    found = [(index, roles) for index, row in enumerate(rows[:_ROWS_ABOVE]) if (roles := roles_in(row))]
    return max(found, key=lambda one: sum(map(bool, rows[one[0]])), default=None)


def roles_in(row: Row) -> list[ColumnRole] | None:
    """None unless the row is a header."""
    roles = [_role(cell) for cell in row]
    if not set(roles) - {ColumnRole.GROUP, ColumnRole.SKIP} or any(map(words.is_first_name, row)):
        return None
    # `Name` is whichever part the other column lacks, and needless beside both.
    parts = {ColumnRole.FIRST, ColumnRole.LAST} & set(roles)
    if parts:
        lacking = next(iter({ColumnRole.FIRST, ColumnRole.LAST} - parts), ColumnRole.SKIP)
        roles = [
            {ColumnRole.NAME: lacking, ColumnRole.REVERSED: ColumnRole.SKIP}.get(role, role) for role in roles
        ]
    return roles


@cache
def _in_other_languages() -> dict[str, ColumnRole]:
    listed = (entry for code in LANGUAGES for entry in language_of(code).list_headers.items())
    return {word.translate(_TURKISH_I): ColumnRole(role) for role, headers in listed for word in headers}


def _role(cell: str) -> ColumnRole:
    plain = " ".join(re.findall(r"[^\W_]+", cell.translate(_TURKISH_I).lower()))
    if role := _in_other_languages().get(plain):
        return role
    rest = " ".join(_FILLER.sub("", plain).split())
    if not rest and not re.search(_CHILD, plain):
        return ColumnRole.SKIP
    return next((role for role, pattern in _PATTERNS.items() if re.fullmatch(pattern, rest)), ColumnRole.SKIP)
