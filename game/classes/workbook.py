"""The class table as an xlsx workbook. openpyxl is slow to load, so import this only when it is asked for."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from io import BytesIO

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from ..i18n import Translator
from ..learning.attainment import TopicState
from .assignment import topic_name
from .table import ClassRow, ClassTable

_Value = str | int | date | TopicState | None
_COLOURS = {
    TopicState.SECURE: "A5DCB0",
    TopicState.LIKELY: "E2F4E5",
    TopicState.BEGUN: "D5ECFB",
    TopicState.SLOW: "FFE98F",
    TopicState.WEAK: "F6AB8E",
}
_FILLS = {state: PatternFill("solid", fgColor=colour) for state, colour in _COLOURS.items()}
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_NARROWEST, _WIDEST = 12, 60
_CHILD_COLUMNS = "name group answers fluent slow weak recent minutes last_day homework until solved goal"


def class_workbook(table: ClassTable, t: Translator) -> bytes:
    """Among its properties stand the children's ids, so that it can be erased with any of them."""
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Zahlenstein"
    book.properties.identifier = " ".join(row.id for row in table.rows)

    def add(title: str, columns: str, rows: Iterable[Sequence[_Value]], more: Iterable[str] = ()) -> None:
        heads = [*(t(f"workbook.column.{column}") for column in columns.split()), *more]
        _add_sheet(book, t(f"workbook.{title}"), [heads, *rows], t)

    topics = table.topics
    children = ([*_child(row, table.today, t), *map(row.state_in, topics)] for row in table.rows)
    add("children", _CHILD_COLUMNS, children, (topic_name(topic, t) for topic in topics))
    add("needs", "topic needs_practice is_slow facts", _needs(table, t))
    slips = ((t(one.name_key), len(one.children), _names(one.children)) for one in table.slips())
    add("slips", "slip count names", slips)
    content = BytesIO()
    book.save(content)
    return content.getvalue()


def _child(row: ClassRow, today: date, t: Translator) -> Iterator[_Value]:
    yield from (row.name, row.group)
    if seen := row.overview:
        yield from (seen.answers, seen.fluent, seen.slow, seen.weak)
        yield from (seen.recent_minutes(today), seen.minutes, seen.last_day)
    else:
        yield from [None] * 7
    if row.homework:
        assignment, solved = row.homework
        yield from (assignment.title(t), assignment.until, solved, assignment.goal)
    else:
        yield from [None] * 4


def _needs(table: ClassTable, t: Translator) -> Iterator[Sequence[_Value]]:
    for need in table.needs():
        facts = ", ".join(question.label(t) for question in need.questions)
        yield topic_name(need.topic, t), _names(need.weak), _names(need.slow), facts


def _names(children: Iterable[ClassRow]) -> str:
    return ", ".join(child.name for child in children)


def _add_sheet(book: Workbook, title: str, rows: Sequence[Sequence[_Value]], t: Translator) -> None:
    sheet = book.create_sheet(title)
    for column, values in enumerate(zip(*rows, strict=True), 1):
        width = _NARROWEST
        for row, value in enumerate(values, 1):
            cell = sheet.cell(row, column)
            if isinstance(value, TopicState):
                cell.fill, value = _FILLS[value], t(value.name_key)
            if isinstance(value, date):
                cell.value, cell.number_format = value, t("workbook.date_format")
            elif not isinstance(value, str):
                cell.value = value
            elif value:
                cell.value = ILLEGAL_CHARACTERS_RE.sub("", value)
                # Or a name such as =1+1 would be a formula: at once, or when somebody edits the cell.
                cell.data_type, cell.number_format, cell.alignment = "s", "@", _WRAPPED
                width = max(width, len(value) + 2 if row > 1 else max(map(len, value.split())) + 5)
        sheet.cell(1, column).font = Font(name="Calibri", size=11, bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = min(width, _WIDEST)
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions
    sheet.print_title_rows, sheet.print_title_cols = "1:1", "A:A"
    sheet.page_setup.orientation = "landscape"
