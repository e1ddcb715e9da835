"""Turns text, CSV or a workbook into rows of tidy cells. It does not yet know what a name is."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from ...i18n.charsets import decoded
from ...i18n.languages import LANGUAGES, language_of
from .errors import MAX_LIST_BYTES, MAX_NAMES, MAX_UNPACKED_BYTES, ListError, too_many_names

Row = tuple[str, ...]

# Room for the most names, with headings between them.
_MOST_ROWS = 2 * MAX_NAMES
_MOST_COLUMNS, _LONGEST_CELL, _LAST_ROW_OF_EXCEL = 100, 200, 1_048_576
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_NO_PLAIN_TEXT = re.compile(r'[\x00-\x08\x0e-\x19]|\A\s*(<\?xml|<!doctype|<html|[\[{]\s*["{])', re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"))
# Excel saves CSV in these, for Windows, MS-DOS and the Mac. The wrong one puts odd signs into names.
_CODE_PAGES = ("cp1252", "cp850", "mac_roman")
_ODD_SPELLING = re.compile(
    r"\ufffd|\w[^\w\s\x00-\x7f’´–]\w|[a-z][À-ÞŠŽŸ]|\w[À-ÞŠŽŸ][a-z]|\b[ß-ÿšž][a-z]{2}|[^\Waeiou]š[^\Waeiou]|[€†…§™]"  # noqa: RUF001
    # Turkish and Cyrillic read as Western letters, and Western ones read as Cyrillic.
    r"|[ðýþÐÝÞ]|[À-ÿ]{3}|[A-Za-z][\u0400-\u04ff]|[\u0400-\u04ff][A-Za-z]"
)


@dataclass(frozen=True)
class ListSheet:
    """The rows are equally long, and no row or column is empty.

    `as_prose` says that the cells were set off by comma and space, as in `Müller, Anna`.
    """

    title: str
    rows: tuple[Row, ...]
    as_prose: bool = False


def sheets_of(content: bytes) -> list[ListSheet]:
    """Goes by the content, whatever the file is called."""
    if len(content) > MAX_LIST_BYTES:
        raise ListError("too_large", megabytes=MAX_LIST_BYTES // 10**6)
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content)
    readings = ("".join(decoded(iter([content]), page)) for page in _code_pages())
    text = min(readings, key=lambda reading: len(_ODD_SPELLING.findall(reading[:20_000])))
    if content.startswith(_OTHER_FORMATS) or _NO_PLAIN_TEXT.search(text := text.translate(_INVISIBLE)):
        raise ListError("other_format")
    return [_text_sheet(text)]


def _code_pages() -> Iterable[str]:
    return dict.fromkeys((*_CODE_PAGES, *(language_of(code).code_page for code in LANGUAGES)))


def _text_sheet(text: str) -> ListSheet:
    lines = list(islice((line for line in text.splitlines() if line.strip(" \t;,")), 4 * _MOST_ROWS + 1))
    if len(lines) > 4 * _MOST_ROWS:
        raise too_many_names()
    if lines and re.fullmatch('"?sep=.?"?[;,]*', lines[0].strip(), re.IGNORECASE):
        del lines[0]
    separator = _separator(lines)
    rows = _split(lines, separator) if separator else [re.split(r" {2,}", line.strip()) for line in lines]
    if len(rows) == 1 and len(rows[0]) > _MOST_COLUMNS:
        rows = [[cell] for cell in rows[0]]
    with_comma = [line for line in lines if "," in line]
    as_prose = separator == "," and all(", " in line for line in with_comma)
    return ListSheet("", _tidy(rows), as_prose)


def _separator(lines: Sequence[str]) -> str | None:
    """The one that most lines have, a comma coming last as it may be part of a name. None for wide gaps."""
    bare = [re.sub(r'"[^"]*"', "x", line[:2000]) for line in lines]

    def share(pattern: str) -> float:
        return sum(bool(re.search(pattern, line)) for line in bare) / max(1, len(bare))

    shares = {separator: share(re.escape(separator)) for separator in "\t;|,"}
    best = max(shares.values())
    if best < 0.5 and share(r"\S {3,}\S") >= 0.5:
        return None
    # A note beside a few names, or a long title above a few, still sets the columns.
    likely = (one for one, found in shares.items() if found >= 0.8 * best and found >= 0.4)
    return next(likely, ";" if shares[";"] > shares["\t"] else "\t")


def _split(lines: Sequence[str], separator: str) -> list[list[str]]:
    ended = [f"{line.rstrip(' ')}\n" for line in lines]
    try:
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        # A stray quotation mark must not swallow the lines after it.
        return [[re.sub(r'^\s*"(.*)"\s*$', r"\1", cell) for cell in line.split(separator)] for line in lines]


def _workbook(content: bytes) -> list[ListSheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # `zipfile` never unpacks more than an entry declares.
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ListError("unpacks_too_large", megabytes=MAX_UNPACKED_BYTES // 10**6)
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise ListError("other_format")
        return _visible_sheets(content)
    except (ListError, ImportError):
        raise
    except Exception as error:
        # openpyxl passes on whatever a damaged part happens to raise.
        raise ListError("damaged") from error


def _visible_sheets(content: bytes) -> list[ListSheet]:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
        sheets = []
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                rows = sheet.iter_rows(max_row=_LAST_ROW_OF_EXCEL, max_col=_MOST_COLUMNS, values_only=True)
                sheets.append(ListSheet(_tidy_cell(sheet.title), _tidy(filter(any, rows))))
    return sheets


def _tidy(rows: Iterable[Sequence[object]]) -> tuple[Row, ...]:
    tidied = ([_tidy_cell(cell) for cell in row[:_MOST_COLUMNS]] for row in rows)
    filled = list(islice(filter(any, tidied), _MOST_ROWS + 1))
    if len(filled) > _MOST_ROWS:
        raise too_many_names()
    used = sorted({index for row in filled for index, cell in enumerate(row) if cell})
    return tuple(tuple(row[index] if index < len(row) else "" for index in used) for row in filled)


def _tidy_cell(value: object) -> str:
    if value is None:
        return ""
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    words = text.replace("_x000D_", " ").strip()[:_LONGEST_CELL].translate(_INVISIBLE).split()
    return unicodedata.normalize("NFC", " ".join(words))
