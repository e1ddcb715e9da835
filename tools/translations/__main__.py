"""`update` brings the PO files in line with the template, and begins new ones. `check` lists faults."""

import argparse
import sys
from collections.abc import Iterator

from babel.messages import Catalog

from game.i18n import LANGUAGES
from game.i18n.catalogues import COUNTS_TABULATED, source_of
from game.i18n.languages import ENGLISH, language_of
from game.i18n.po_files import faults_of, forms_of, is_translated, plural_table

from .files import TEMPLATE, read, write


def update(code: str) -> None:
    """A translation whose English text has changed is kept, and marked as fuzzy."""
    path = source_of(code)
    catalog = (
        read(path)
        if path.exists()
        else Catalog(locale=code, header_comment=f"# Zahlenstein in {language_of(code).name}.")
    )
    earlier = {message.context: message for message in catalog if message.context}
    for key, message in earlier.items():
        catalog.delete(message.id, key)
    for wanted in filter(lambda message: message.context, read(TEMPLATE)):
        old = earlier.get(wanted.context or "")
        forms = forms_of(old.string) if old else ("",)
        text = (
            (forms + forms[-1:] * catalog.num_plurals)[: catalog.num_plurals]
            if wanted.pluralizable
            else forms[-1]
        )
        is_fuzzy = old and any(forms) and (old.fuzzy or forms_of(old.id) != forms_of(wanted.id))
        notes = old.user_comments if old else ()
        flags = ["fuzzy"] if is_fuzzy else []
        catalog.add(wanted.id, text, (), flags, wanted.auto_comments, notes, context=wanted.context)
    write(path, catalog)


def faults(code: str) -> Iterator[str]:
    """Those that no file may have."""
    catalog, english = read(source_of(code)), {one.context: forms_of(one.id) for one in read(TEMPLATE)}
    table = plural_table(catalog, COUNTS_TABULATED)
    for message in catalog:
        if message.context and is_translated(message, catalog):
            if english.get(message.context) != forms_of(message.id):
                yield f"{message.context}: the English text has changed; run `update`"
            yield from (f"{message.context}: {fault}" for fault in faults_of(message, table))


def untranslated(code: str) -> list[str]:
    catalog = read(source_of(code))
    done = {message.context for message in catalog if is_translated(message, catalog)}
    return [message.context for message in read(TEMPLATE) if message.context and message.context not in done]


def main(arguments: list[str]) -> int:
    translated = [code for code in LANGUAGES if code != ENGLISH]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=("update", "check"))
    parser.add_argument("codes", nargs="*", metavar="CODE", help="by default, all")
    options, failed = parser.parse_args(arguments), False
    for code in options.codes or translated:
        try:
            if code not in translated:
                raise ValueError(f"there is no assets/locale/{code}.toml")
            language_of(code)
            if options.command == "update":
                update(code)
            lines, missing = list(faults(code)), untranslated(code)
        except (ValueError, OSError) as error:
            lines, missing = [str(error)], []
        failed |= bool(lines)
        lines += [f"{len(missing)} messages fall back on English, first {missing[0]}"] if missing else []
        print("\n".join(f"{code}: {line}" for line in lines or ["complete"]))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
