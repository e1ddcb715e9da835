"""Name lists as teachers save them: bytes become sheets, and a sheet becomes names."""

from .errors import MAX_LIST_BYTES, MAX_NAMES, ListError
from .guessing import lists_in, lists_in_text
from .name_list import ColumnRole, Listed, NameList
from .words import class_in

__all__ = [
    "MAX_LIST_BYTES",
    "MAX_NAMES",
    "ColumnRole",
    "ListError",
    "Listed",
    "NameList",
    "class_in",
    "lists_in",
    "lists_in_text",
]
