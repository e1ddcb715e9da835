"""Reads gettext's files. A message's key is its context, and the template's ids are the English texts."""

from collections.abc import Iterator, Sequence
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po


def read_catalog(path: Path) -> Catalog:
    """Raises `ValueError`, naming the file."""
    try:
        with path.open("rb") as file:
            # Notepad begins a file with a byte order mark.
            file.seek(3 if file.read(3) == b"\xef\xbb\xbf" else 0)
            return read_po(file, abort_invalid=True)
    except (PoFileError, UnicodeError, LookupError, ValueError) as error:
        raise ValueError(f"{path.name}: {error}") from error


def forms_of(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def placeholders(text: str) -> set[str]:
    """Raises `ValueError` for a stray brace."""
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def faults_of(message: Message, form_of_count: bytes) -> Iterator[str]:
    """What would make its translation fail or mislead. A form for one count alone may leave the count out."""
    singular, wanted = (placeholders(forms_of(message.id)[index]) for index in (0, -1))
    for index, text in enumerate(forms_of(message.string)):
        try:
            found = placeholders(text)
        except ValueError:
            yield "a brace is unmatched"
            continue
        is_singular = message.pluralizable and form_of_count.count(index) == 1
        spare = {"count", *(wanted - singular)} if is_singular else set()
        yield from (f"{{{name}}} is missing" for name in sorted(wanted - found - spare))
        yield from (f"{{{name}}} is unknown" for name in sorted(found - wanted))


def plural_table(catalog: Catalog, counts: int) -> bytes:
    form = c2py(catalog.plural_expr)
    return bytes(min(form(count), catalog.num_plurals - 1) for count in range(counts))


def is_translated(message: Message, catalog: Catalog) -> bool:
    forms = forms_of(message.string)
    return (
        all(forms)
        and not message.fuzzy
        and len(forms) == (catalog.num_plurals if message.pluralizable else 1)
    )


def usable_texts(path: Path, counts: int) -> tuple[dict[str, tuple[str, ...]], bytes]:
    """By key, and the plural form of each count. What is unfinished or faulty is left to the English."""
    catalog = read_catalog(path)
    table = plural_table(catalog, counts)
    if path.suffix == ".pot":
        return {message.context: forms_of(message.id) for message in catalog if message.context}, table
    sound = (one for one in catalog if is_translated(one, catalog) and not any(faults_of(one, table)))
    return {message.context: forms_of(message.string) for message in sound if message.context}, table
