"""Writes catalogues in one layout, so that their history shows only real changes."""

import re
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from game.i18n.catalogues import TEMPLATE
from game.i18n.po_files import forms_of
from game.i18n.po_files import read_catalog as read

__all__ = ["TEMPLATE", "read", "write"]

# Babel fills these with dates and made-up addresses.
_NOISE = re.compile(
    r'^"(Report-Msgid-Bugs-To|POT-Creation-Date|PO-Revision-Date|Last-Translator|Language-Team|Generated-By):.*\n',
    re.MULTILINE,
)


def write(path: Path, catalog: Catalog) -> None:
    catalog.project, catalog.version, catalog.fuzzy = "Zahlenstein", "", False
    for message in catalog:
        message.flags -= {"python-format", "python-brace-format"}
        # Poedit and Weblate then check the placeholders themselves. A singular may rightly lack its count.
        if not message.pluralizable and message.context and "{" in forms_of(message.id)[0]:
            message.flags.add("python-brace-format")
    content = BytesIO()
    write_po(content, catalog, width=0, ignore_obsolete=True)
    path.write_text(_NOISE.sub("", content.getvalue().decode()).rstrip() + "\n", "utf-8", newline="\n")
