"""What all printed pages share: one HTML file that needs nothing else, and fits both A4 and Letter."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from datetime import date
from html import escape
from pathlib import Path

from ...i18n import Translator
from ...resources import art

CHILDREN_MARK = "zahlenstein-children"
"""Stands before the ids of the children whom a file names, so that it can be erased with any of them."""
_PICTURE = re.compile(r'data-art="([\w/-]+)"')

# A page is as wide as A4 and as high as Letter allow.
_STYLE = """
@page { margin: 12mm }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { font: 10pt/1.3 system-ui, sans-serif; color: #1d1b33; width: 186mm; margin: 0 auto }
h1 { font-size: 18pt; margin: 0 } h2 { font-size: 11pt; margin: 3mm 0 1mm } p { margin: 1.5mm 0 }
h1, h2, header p { overflow-wrap: anywhere } svg, [data-art] { flex: none; display: block }
.page { height: 252mm; display: flex; flex-direction: column } .page, .loose { break-after: page }
.page:last-child, .loose:last-child { break-after: auto } .page > * { flex: none }
header { display: flex; align-items: center; gap: 4mm; padding-bottom: 2mm;
  border-bottom: 1.5pt solid #4b3fa7 }
header [data-art] { width: 19mm; height: 19mm } header div { flex: 1; min-width: 0 }
header h1 { line-height: 1.15 } header p { margin: .8mm 0 0; color: #444 }
h1 { unicode-bidi: plaintext; text-align: left }
.note { font-size: 8pt; color: #555 }
nav { position: sticky; top: 0; z-index: 1; padding: 3mm 0; text-align: center }
nav button { font: 700 13pt system-ui, sans-serif; color: #fff; background: #23884a; padding: 3mm 12mm;
  border: 0; border-radius: 3mm; cursor: pointer }
@media print { nav { display: none } }
@media screen { html { background: #e9e5f7 }
  .page, .loose { box-sizing: content-box; background: #fff; padding: 12mm; margin: 0 -12mm 8mm } }
"""


def document(
    title: str, style: str, pages: Iterable[str], t: Translator, children: Sequence[str] = ()
) -> str:
    """`title` is plain text. `children` are the ids of those named in it."""
    body = "\n".join(pages)
    pictures = "\n".join(map(_picture_rule, sorted(set(_PICTURE.findall(body)))))
    return f"""<!DOCTYPE html><!-- {CHILDREN_MARK} {" ".join(children)} -->
<html lang="{t.language}"><head><meta charset="utf-8"><title>{escape(title)}</title>
<style>{_STYLE}{style}{pictures}</style></head>
<body><nav><button onclick="print()">{t("paper.print")}</button></nav>
{body}</body></html>
"""


def picture(name: str) -> str:
    """From the game's art. The file holds each picture once, however many pages show it."""
    return f'<i data-art="{name}"></i>'


def heading(title: str, details: Iterable[str], emblem: str = "", aside: str = "") -> str:
    """`title` and `details` are plain text."""
    line = " · ".join(f"<bdi>{escape(detail)}</bdi>" for detail in details if detail)
    words = f"<div><h1>{escape(title)}</h1><p>{line}</p></div>"
    return f"<header>{emblem and picture(emblem)}{words}{aside}</header>"


def written_date(day: date, t: Translator) -> str:
    return t("learning.report.date", day=day.day, month=day.month, year=day.year)


def _picture_rule(name: str) -> str:
    source = b64encode(Path(art(name)).read_bytes()).decode()
    return f'[data-art="{name}"] {{ content: url(data:image/svg+xml;base64,{source}) }}'
