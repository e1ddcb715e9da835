"""What the words in a German or English list look like."""

import re

from ...play.names import plain_name
from .first_names import FIRST_NAMES

_NUMBERING = re.compile(
    r"^(?:(?:#|nr\.? ?|no\.? ?)?\(?\d{1,3}(?:[.):]+ ?| [-–] | )|[-–*+] |[•·▪●◦☐□\uf0b7] ?)", re.I
)
_DATE = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{2,4}"
_TRAILING_DATE = re.compile(rf",? \(?(?:geb\.? |\* ?)?{_DATE}\)?$")
_FIGURES = re.compile(r"[\d\W_]*")
_CLASS = r"\d{1,2}[ /-]?[^\W\d_]"
_CLASS_WORD = r"(?:klasse|kl\.|class|gruppe|group|year|grade)"
_NAMED_CLASS = re.compile(rf"\b{_CLASS_WORD}:? ?({_CLASS}|\d)\b|(?<![^\W_])(\d[a-z])(?![^\W_])", re.I)
_NO_NAME = re.compile(
    rf"{_CLASS}|{_CLASS_WORD} .*|.+@.+\..+|.*\d{{4}}.*|[mwfdxjny]|ja|nein|yes|no|true|false|wahr|falsch"
    r"|männlich|weiblich|divers|male|female|junge|mädchen|boy|girl",
    re.I,
)
_HEADING = re.compile(
    rf".*:$|[#] |//|{_CLASS}$|(die|unsere|meine|the|our|my|frau|herr|mrs|mr|ms|miss)\.? "
    r"|(stand|datum|date|seite|page|summe|gesamt|insgesamt|anzahl|total|count|jungen|mädchen|boys|girls)\b"
    r"|\d+ (kinder|schüler\w*|children|pupils|students)$"
    r"|.*\b(\w*klassen?|\w*liste|\w*schule|schuljahr|\w*gruppe|\w*lehrer(in)?|lehrkraft|klassenleitung|jahrgang"
    r"|class|list|roster|register|school|teacher|year|grade|group|export\w*|erstellt|gedruckt|generated|printed)\b",
    re.I,
)
_PERSON = r"[^\W\d_]+(?:[ .'’-]+[^\W\d_]+)*\.?"


def could_be_name(text: str) -> bool:
    """Anything but figures and signs. What looks like a formula is somebody's idea of a name."""
    return not _FIGURES.fullmatch(text) or (text.startswith("=") and any(map(str.isdigit, text)))


def looks_like_name(text: str) -> bool:
    """Stricter, for telling a column of names from one of classes, dates or addresses."""
    return could_be_name(text) and not _NO_NAME.fullmatch(text)


def is_first_name(text: str) -> bool:
    """Whether it begins with a common one."""
    return re.split("[ ,-]", plain_name(text))[0] in FIRST_NAMES


def is_class(text: str) -> bool:
    return bool(re.fullmatch(rf"{_CLASS}|{_CLASS_WORD} .{{1,12}}", text, re.I))


def is_heading(text: str) -> bool:
    """A title, a class's name, a total or a sentence. `Anna Schule` is a child."""
    return len(text.split()) > 7 or (bool(_HEADING.match(text)) and not is_first_name(text))


def is_numbered(text: str) -> bool:
    return text.rstrip(".)").isdigit() or bool(_NUMBERING.match(text))


def class_in(text: str) -> str:
    """`2b` for `Namensliste Klasse 2 b`, and empty if it names none."""
    found = _NAMED_CLASS.search(text)
    return (found[1] or found[2]).replace(" ", "") if found else ""


def without_class_word(text: str) -> str:
    return re.sub(rf"^{_CLASS_WORD} (?={_CLASS}$)", "", text, flags=re.I)


def without_numbering(text: str) -> str:
    """Also without a date of birth or a separator at its end."""
    return _TRAILING_DATE.sub("", _NUMBERING.sub("", text)).rstrip(",; ")


def first_name_first(text: str, reversed_without_comma: bool) -> str:
    if apart := re.fullmatch(rf"({_PERSON}) ?, ?({_PERSON})", text):
        return f"{apart[2]} {apart[1]}"
    last, _, first = text.rpartition(" ")
    return f"{first} {last}".strip() if reversed_without_comma else text
