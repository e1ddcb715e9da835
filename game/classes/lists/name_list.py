"""One way to read a sheet: what each column holds, and which rows are children."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from ...play.names import MAX_FULL_NAME_LENGTH, tidy_name
from . import words
from .sheets import Row


class ColumnRole(StrEnum):
    """`NAME` also takes `Müller, Anna`. `REVERSED` is `Müller Anna`."""

    FIRST = "first"
    LAST = "last"
    NAME = "name"
    REVERSED = "reversed"
    GROUP = "group"
    SKIP = "skip"


_SWAPPED = {
    ColumnRole.FIRST: ColumnRole.LAST,
    ColumnRole.LAST: ColumnRole.FIRST,
    ColumnRole.NAME: ColumnRole.REVERSED,
    ColumnRole.REVERSED: ColumnRole.NAME,
}


@dataclass(frozen=True)
class Listed:
    """`place` is its row and column. `written` is the name before it was shortened to fit."""

    place: tuple[int, int]
    name: str
    group: str
    written: str


@dataclass(frozen=True)
class NameList:
    """`rows` are those below the header. `headings` are the ones among them that seem to be no child.

    `toggled` are the places where somebody decided otherwise. `doubt` is the key of what to ask a person.
    """

    sheet: str
    rows: tuple[Row, ...]
    roles: tuple[ColumnRole, ...]
    header: Row = ()
    headings: frozenset[int] = frozenset()
    toggled: frozenset[tuple[int, int]] = frozenset()
    doubt: str = ""
    suggested_group: str = ""

    @property
    def children(self) -> list[Listed]:
        return [one for one in self.candidates if self.takes(one)]

    @property
    def left_out(self) -> list[Listed]:
        return [one for one in self.candidates if not self.takes(one)]

    def takes(self, listed: Listed) -> bool:
        return (listed.place[0] in self.headings) == (listed.place in self.toggled)

    def toggle(self, listed: Listed) -> "NameList":
        return replace(self, toggled=self.toggled ^ {listed.place})

    def swapped(self) -> "NameList":
        """First and last names the other way round."""
        return replace(self, roles=tuple(_SWAPPED.get(role, role) for role in self.roles))

    def with_role(self, column: int, role: ColumnRole) -> "NameList":
        """A column that had this role gives it up, except that several may hold whole names."""
        if {role, self.roles[column]} == {ColumnRole.FIRST, ColumnRole.LAST}:
            return self.swapped()
        is_shared = role in (ColumnRole.NAME, ColumnRole.REVERSED)
        roles = [ColumnRole.SKIP if other is role and not is_shared else other for other in self.roles]
        roles[column] = role
        return replace(self, roles=tuple(roles))

    @cached_property
    def candidates(self) -> list[Listed]:
        return [
            Listed((index, column), _fitted(name), group, name)
            for index, (row, group) in enumerate(zip(self.rows, self._groups(), strict=True))
            for column, name in self._names_in(row)
            if words.could_be_name(name)
        ]

    def _names_in(self, row: Row) -> list[tuple[int, str]]:
        cells = [(role, words.without_numbering(cell)) for role, cell in zip(self.roles, row, strict=True)]
        parts = [cell for part in (ColumnRole.FIRST, ColumnRole.LAST) for role, cell in cells if role is part]
        whole = [
            (column, words.first_name_first(cell, role is ColumnRole.REVERSED))
            for column, (role, cell) in enumerate(cells)
            if role in (ColumnRole.NAME, ColumnRole.REVERSED)
        ]
        return [(-1, " ".join(filter(words.could_be_name, parts))), *whole]

    def _groups(self) -> list[str]:
        """From the class column, or else from headings such as `Klasse 2a` if there are several."""
        if ColumnRole.GROUP in self.roles:
            named = [words.without_class_word(row[self.roles.index(ColumnRole.GROUP)]) for row in self.rows]
            # Only merged cells leave most of the column empty.
            if 2 * sum(map(bool, named)) > len(named):
                return [tidy_name(group) for group in named]
        else:
            named = [
                words.class_in(" ".join(row)) if index in self.headings else ""
                for index, row in enumerate(self.rows)
            ]
            if len(set(named) - {""}) < 2:
                return [""] * len(named)
        latest = ""
        return [latest := tidy_name(group) or latest for group in named]


def _fitted(name: str) -> str:
    """Too long a name loses its middle names to initials, before `tidy_name` drops any."""
    parts = name.split()
    for index in range(1, len(parts)):
        if len(" ".join(parts)) > MAX_FULL_NAME_LENGTH and parts[index][0].isupper():
            parts[index] = f"{parts[index][0]}."
    return tidy_name(" ".join(parts))
