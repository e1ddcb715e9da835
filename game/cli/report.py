"""`report`: the children, with what they have practised and can do."""

from argparse import Namespace
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple
from unicodedata import combining, east_asian_width

from ..classes.assignment import Homework, topic_name
from ..classes.table import ClassRow, ClassTable
from ..i18n import Translator
from ..play.names import plain_name
from ..storage.profiles import Profile, Profiles
from ..storage.profiles.overviews import Overviews
from .arguments import translator
from .class_folder import children_of, opened_store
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
    with opened_store(args, say) as store:
        overviews = Overviews(store.folder)
        children = _chosen(store.profiles, args.child, args.group, say)
        for child in children:
            overviews.bring_up_to_date(child)
        rows = [overviews.row(child, None if args.json else say) for child in children]
        table = ClassTable(rows, date.today(), store.language)
        stars = {child.id: store.player(child.seat).journey.content.total for child in children}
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
    children = children_of(profiles, group, say)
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
        named = (f"{say(one.name_key)} ({len(one.children)})" for one in slips)
        lines.append(f"{say('class_table.slips')}: {', '.join(named)}")
    return ["", *lines] if lines else []


def _width(text: str) -> int:
    """In a terminal's cells."""
    return sum(0 if combining(char) else 1 + (east_asian_width(char) in "WF") for char in text)
