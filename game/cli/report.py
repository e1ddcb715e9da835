"""`report`: the children, with what they have practised and can do."""

import os
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from datetime import date
from typing import NamedTuple
from unicodedata import combining, east_asian_width

from ..classes.assignment import Homework, topic_name
from ..classes.table import ClassRow, ClassTable
from ..i18n import Translator
from ..platform.desktop.files import DesktopFiles
from ..play.names import plain_name
from ..storage.folder import DataFolder, default_data_dir
from ..storage.profiles import Profile, Profiles
from ..storage.profiles.overviews import Overviews
from ..storage.store import Store
from .arguments import translator
from .errors import BadInput
from .streams import complain, write, write_json
from .values import quoted

_COLUMNS = (
    "name",
    "group",
    "answers",
    "stars",
    "fluent",
    "slow",
    "weak",
    "minutes",
    "last_day",
    "assignment",
)
_NAMED_SLIPS = 3


class _Entry(NamedTuple):
    row: ClassRow
    stars: int

    def fields(self) -> dict[str, object]:
        """The figures are None if the child's answers cannot be read."""
        row, overview = self.row, self.row.overview
        last_day = overview.last_day if overview else None
        return {
            "name": row.name,
            "group": row.group,
            "answers": overview and overview.answers,
            "stars": self.stars,
            "fluent": overview and overview.fluent,
            "slow": overview and overview.slow,
            "weak": overview and overview.weak,
            "minutes": overview and overview.minutes,
            "last_day": last_day and last_day.isoformat(),
            "assignment": row.homework and _assignment_fields(row.homework),
            "topics": overview and {topic: standing.state for topic, standing in overview.topics.items()},
        }


def run(args: Namespace) -> int:
    say = translator(args)
    if args.data_dir and os.path.isfile(args.data_dir):  # noqa: PTH113  Path.is_file can raise.
        raise BadInput(say("cli.error.not_a_folder", path=args.data_dir))
    with closing(DataFolder(args.data_dir or default_data_dir(), DesktopFiles())) as folder:
        store, overviews = Store(folder), Overviews(folder)
        children = _chosen(store.profiles, args.child, args.group, say)
        for child in children:
            overviews.bring_up_to_date(child)
        table = ClassTable([overviews.row(child) for child in children], date.today())
        stars = {child.id: store.player(child.seat).journey.content.total for child in children}
    # Reading is no harm while the game is open, or in a folder that takes nothing.
    for notice in folder.notices:
        if notice != folder.obstacle:
            complain(f"zahlenstein: {notice.text(say)}")
    entries = [_Entry(row, stars[row.id]) for row in table.rows]
    if args.json:
        write_json({"children": [entry.fields() for entry in entries]})
    else:
        write(*_in_words(entries, say), *_findings(table, say))
    unreadable = [row.name for row in table.rows if row.overview is None]
    if unreadable:
        complain(f"zahlenstein: {say('cli.report.unreadable', names=', '.join(unreadable))}")
    return 1 if unreadable else 0


def _chosen(profiles: Profiles, name: str | None, group: str | None, say: Translator) -> list[Profile]:
    children = list(profiles) if group is None else profiles.in_group(group)
    if group and not children:
        key = "cli.report.unknown_group" if profiles.groups else "cli.report.no_groups"
        raise BadInput(say(key, word=quoted(group), groups=", ".join(profiles.groups)))
    if name is None:
        return children
    if named := [child for child in children if plain_name(child.name) == plain_name(name)]:
        return named
    key = "cli.report.not_in_group" if group else "cli.report.unknown_child"
    raise BadInput(say(key, word=quoted(name), group=quoted(group or "")))


def _assignment_fields(homework: Homework) -> dict[str, object]:
    assignment = homework.assignment
    return {
        "tables": assignment.tables,
        "topics": assignment.topics,
        "until": assignment.until.isoformat(),
        "goal": assignment.goal,
        "solved": homework.solved,
        "done": homework.is_done,
    }


def _in_words(entries: Sequence[_Entry], say: Translator) -> list[str]:
    if not entries:
        return [say("cli.report.nobody")]
    lines = [[say(f"cli.report.column.{column}") for column in _COLUMNS]]
    for entry in entries:
        homework = entry.row.homework
        fields = entry.fields() | {
            "assignment": homework and f"{homework.fraction} {homework.assignment.title(say)}"
        }
        lines.append(["-" if fields[column] in (None, "") else str(fields[column]) for column in _COLUMNS])
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]

    def padded(column: str, text: str, width: int) -> str:
        room = " " * (width - _width(text))
        return text + room if column in ("name", "group", "last_day", "assignment") else room + text

    return ["  ".join(map(padded, _COLUMNS, line, widths)).rstrip() for line in lines]


def _findings(table: ClassTable, say: Translator) -> list[str]:
    lines = []
    for need in table.needs():
        for state, rows in (("weak", need.weak), ("slow", need.slow)):
            if rows:
                names = ", ".join(row.name for row in rows)
                lines.append(f"{topic_name(need.topic, say)} ({say(f'learning.mastery.{state}')}): {names}")
    if slips := table.slips()[:_NAMED_SLIPS]:
        named = (f"{say(f'learning.slip_name.{one.slip}')} ({len(one.children)})" for one in slips)
        lines.append(f"{say('class_table.slips')}: {', '.join(named)}")
    return ["", *lines] if lines else []


def _width(text: str) -> int:
    """In a terminal's cells."""
    return sum(0 if combining(char) else 1 + (east_asian_width(char) in "WF") for char in text)
