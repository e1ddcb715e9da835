"""The pieces of a printed report."""

from collections.abc import Mapping

from ...i18n import Translator
from ..attainment import TopicState
from ..mastery import Mastery
from ..questions import Question
from .document import written_date
from .report import MasteryTable, Report, Week

# Signs as well as colours, for black-and-white printers and for colour-blind readers.
MARKS = {"fluent": "✓", "secure": "✓", "likely": "(✓)", "slow": "…", "begun": "○", "weak": "!"}

REPORT_STYLE = """
.advice { border: 1.5pt solid #4b3fa7; border-radius: 2mm; padding: 2mm 3mm; font-weight: 600 }
.pair { display: grid; grid-template-columns: 90mm 90mm; gap: 0 6mm }
table { border-collapse: collapse; width: 100% }
.facts { table-layout: fixed; font-size: 7pt; line-height: 1.1; text-align: center }
.facts td { border: .5pt solid #999; height: 9mm; padding: 0; white-space: nowrap; vertical-align: top }
.facts b { display: block; font-size: 8pt }
.secure, .fluent { background: #a5dcb0 } .likely { background: #e2f4e5 } .begun { background: #d5ecfb }
.slow { background: #ffe98f } .weak { background: #f6ab8e } .unseen, .later { color: #666 }
.key { display: inline-block; width: 6mm; height: 4.4mm; margin-right: 1.5mm; border: .5pt solid #999;
  font-size: 8pt; line-height: 4.2mm; text-align: center; vertical-align: middle; flex: none }
.key.later { border-style: dotted } .unchecked { background: #eee }
.legend span { margin-right: 3mm; white-space: nowrap } .legend { font-size: 8pt }
.weeks { font-size: 8pt; text-align: right } .weeks td { border-top: .5pt solid #ccc; padding: 0 0 0 2mm }
.weeks th { padding-left: 2mm } .weeks td:last-child { width: 16mm } .weeks tr { white-space: nowrap }
.bar { background: #4b3fa7; height: 2mm } ul { margin: 0; padding-left: 5mm }
"""


def state_key(state: Mastery | TopicState) -> str:
    return f'<b class="key {state}">{MARKS.get(state, "")}</b>'


def legend(t: Translator, counts: Mapping[Mastery, int] | None = None) -> str:
    entries = (
        f"<span>{state_key(one)}{t(one.name_key)}{f': {counts[one]}' if counts else ''}</span>"
        for one in reversed(Mastery)
    )
    return f'<p class="legend">{" ".join(entries)}</p>'


def fact_table(table: MasteryTable, t: Translator) -> str:
    rows = "".join(f"<tr>{''.join(_cell(*cell, t) for cell in row)}</tr>" for row in table.rows)
    return f'<section><h2>{t(table.name_key)}</h2><table class="facts">{rows}</table></section>'


def _cell(question: Question, mastery: Mastery, t: Translator) -> str:
    tight = "".join(question.label(t).split())
    return f'<td class="{mastery}" title="{t(mastery.name_key)}">{tight}<b>{MARKS.get(mastery, "")}</b></td>'


def weeks_table(weeks: tuple[Week, ...], t: Translator) -> str:
    most = max(week.tasks for week in weeks) or 1
    heads = (t(f"learning.report.{head}") for head in ("week", "minutes", "known", "guesses", "tasks"))
    rows = [f"<tr>{''.join(f'<th>{head}</th>' for head in heads)}</tr>"]
    for week in weeks:
        known = t("working.share", percent=round(100 * week.known / week.tasks)) if week.tasks else "–"
        bar = f'<div class="bar" style="width:{week.tasks / most:.0%}"></div>'
        cells = (written_date(week.monday, t), week.minutes, known, week.guesses, week.tasks, bar)
        rows.append(f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>")
    return f'<table class="weeks">{"".join(rows)}</table>'


def slip_list(report: Report, t: Translator) -> str:
    items = [
        t(
            "learning.report.slip",
            name=t(slip.name_key),
            count=tally.count,
            question=tally.latest.question.label(t),
            given=tally.latest.given,
        )
        for slip, tally in report.slips
    ]
    if not items:
        return f"<p>{t('learning.report.no_slips')}</p>"
    return f"<ul>{''.join(f'<li>{item}</li>' for item in items)}</ul>"
