"""Wordings that the pages about a class share."""

from collections.abc import Sequence
from datetime import date

from ....i18n import Translator


def month_of(say: Translator, day: date) -> str:
    return say("adults.months").split()[day.month - 1]


def day_in_words(say: Translator, day: date, today: date) -> str:
    if (ago := (today - day).days) in (0, 1):
        return say("class_table.yesterday" if ago else "class_table.today")
    if not 0 < ago < 300:
        return f"{month_of(say, day)} {day.year}"
    return day_and_month(say, day)


def day_and_month(say: Translator, day: date) -> str:
    return say("class_table.day", day=day.day, month=month_of(say, day))


def some_names(say: Translator, names: Sequence[str], letters: int) -> str:
    """As many as fit into about that many letters, and how many more there are."""
    count = len(names)
    if sum(len(name) + 2 for name in names) <= letters + 2:
        return ", ".join(names)
    while count > 1 and sum(len(name) + 2 for name in names[:count]) > letters - 12:
        count = min(count - 1, letters // 3)
    shown = ", ".join(names[:count])
    return say("class_table.and_more", names=shown, count=len(names) - count) if names[count:] else shown


def group_name(say: Translator, group: str | None) -> str:
    return say("class_table.everybody") if group is None else group or say("class_table.no_group")
