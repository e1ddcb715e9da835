"""The likeliest reading of a sheet, and whether a person should check it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from . import words
from .errors import MAX_NAMES, ListError, too_many_names
from .headers import find_header, roles_in
from .name_list import ColumnRole, NameList
from .sheets import ListSheet, Row, sheets_of

Column = list[str]
Item = TypeVar("Item")


def lists_in(content: bytes) -> list[NameList]:
    """One for each sheet with names, those with a header first. Raises `ListError`."""
    found = [one for one in map(_read, sheets_of(content)) if one.children]
    if not found:
        raise ListError("no_names")
    if any(len(one.children) > MAX_NAMES for one in found):
        raise too_many_names()
    return sorted(found, key=lambda one: not one.header)


def lists_in_text(text: str) -> list[NameList]:
    return lists_in(text.encode("utf-8", "replace"))


def _read(sheet: ListSheet) -> NameList:
    start, labelled = find_header(sheet.rows) or (-1, [])
    header, rows = sheet.rows[start] if labelled else (), sheet.rows[start + 1 :]
    headings = _headings(rows, below_header=bool(header))
    body = [row for index, row in enumerate(rows) if index not in headings]
    # A lone `Name` says nothing of the columns that `Müller, Anna` falls into.
    if _width(header) > 1 or (header and not sheet.as_prose and _fills(body, labelled)):
        roles, doubt = _once_each(labelled)
    else:
        roles, doubt = _by_content(body, len(rows[0]) if rows else 0, sheet.as_prose)
    titles = [*sheet.rows[: max(0, start)], *(rows[index] for index in sorted(headings)), (sheet.title,)]
    group = next(filter(None, (words.class_in(" ".join(row)) for row in titles)), "")
    return NameList(sheet.title, rows, tuple(roles), header, headings, doubt=doubt, suggested_group=group)


def _width(row: Row) -> int:
    return sum(map(bool, row))


def _fills(body: Sequence[Row], roles: Sequence[ColumnRole]) -> bool:
    column = next(index for index, role in enumerate(roles) if role is not ColumnRole.SKIP)
    return _share([row[column] for row in body], words.could_be_name) > 0.5


def _headings(rows: Sequence[Row], below_header: bool) -> frozenset[int]:
    """Titles, totals and repeated headers."""
    firsts = [next(filter(None, row)) for row in rows]
    is_table = _share(rows, lambda row: _width(row) > 1) > 0.5
    is_numbered = _share(firsts, words.is_numbered) > 0.5
    found: set[int] = set()
    is_at_top = not below_header
    for index, (row, first) in enumerate(zip(rows, firsts, strict=True)):
        is_lone = _width(row) == 1
        stands_out = (is_table and is_lone) or (is_numbered and not words.is_numbered(first))
        is_at_top = is_at_top and not any(map(words.is_first_name, row))
        names = [cell for cell in row if words.looks_like_name(cell)]
        says_so = words.is_heading(first) and (is_lone or first.endswith(":") or names in ([], [first]))
        is_child_with_notes = words.is_numbered(first) and not words.is_heading(
            words.without_numbering(first)
        )
        if (is_at_top and stands_out) or (says_so and not is_child_with_notes) or roles_in(row):
            found.add(index)
        else:
            is_at_top = False
    return frozenset(found)


def _once_each(labelled: Sequence[ColumnRole]) -> tuple[list[ColumnRole], str]:
    """A second `Name` may be another child's or a parent's."""
    roles = [ColumnRole.SKIP if role in labelled[:index] else role for index, role in enumerate(labelled)]
    repeated = {role for role, kept in zip(labelled, roles, strict=True) if role is not kept}
    return roles, "columns" if repeated - {ColumnRole.GROUP} else ""


def _by_content(body: Sequence[Row], width: int, as_prose: bool) -> tuple[list[ColumnRole], str]:
    columns = [[words.without_numbering(row[index]) for row in body] for index in range(width)]
    roles = [ColumnRole.SKIP] * width
    if classes := [index for index, column in enumerate(columns) if _share(column, words.is_class) > 0.5]:
        roles[classes[0]] = ColumnRole.GROUP
    named = [index for index, column in enumerate(columns) if _holds_names(column)]
    if width == 1 or not named:
        named = [index for index, column in enumerate(columns) if any(map(words.could_be_name, column))][:1]
    found, doubt = _name_roles([columns[index] for index in named], as_prose) if named else ([], "")
    for index, role in zip(named, found, strict=False):
        roles[index] = role
    return roles, doubt


def _holds_names(column: Column) -> bool:
    """Notes are few or repeat themselves."""
    names = list(filter(words.looks_like_name, column))
    varies = 3 * len(set(names)) > len(names) or any(map(words.is_first_name, names))
    return varies and 2 * len(names) >= len(column) > 0


def _name_roles(columns: Sequence[Column], as_prose: bool) -> tuple[list[ColumnRole], str]:
    """For the first few of the columns that hold names."""
    firsts = [_share(column, words.is_first_name) for column in columns]
    are_whole = [_share(column, lambda cell: " " in cell) > 0.6 for column in columns]
    is_one_line = len(columns[0]) == 1
    if len(columns) == 1:
        return [_whole_name_role(columns[0])], ""
    if (is_one_line and len(columns) > 2) or min(firsts) > 0.5:
        return [ColumnRole.NAME] * len(columns), "" if is_one_line else "columns"
    if are_whole[0] and (firsts[0] > firsts[1] or are_whole[1]):
        return [_whole_name_role(columns[0])], "columns" if firsts[1] > 0.3 else ""
    lead = firsts[0] - firsts[1]
    is_clear = abs(lead) >= 0.2 or (as_prose and lead <= 0)
    first_comes_first = lead > 0 if is_clear or lead else not as_prose
    roles = [ColumnRole.FIRST, ColumnRole.LAST] if first_comes_first else [ColumnRole.LAST, ColumnRole.FIRST]
    return roles, "columns" if max(firsts[2:], default=0) > max(firsts[:2]) else "" if is_clear else "order"


def _whole_name_role(column: Column) -> ColumnRole:
    ends = _share(column, lambda cell: " " in cell and words.is_first_name(cell.rpartition(" ")[2]))
    is_reversed = len(column) > 2 and ends > 0.4 and _share(column, words.is_first_name) < ends / 4
    return ColumnRole.REVERSED if is_reversed else ColumnRole.NAME


def _share(items: Sequence[Item], holds: Callable[[Item], object]) -> float:
    return sum(bool(holds(item)) for item in items) / max(1, len(items))
