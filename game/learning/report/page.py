"""The full report and a worksheet, on three sheets."""

from html import escape

from ...i18n import Translator
from ..skills import Strand
from ..writing import numeral
from .document import document, written_date
from .parts import REPORT_STYLE, fact_table, legend, slip_list, state_key, weeks_table
from .report import Report
from .tasks import TASK_STYLE, task_grid

_STYLE = f"""{REPORT_STYLE}{TASK_STYLE}
.strands {{ display: grid; grid-template-columns: 5fr 6fr; grid-template-rows: auto 1fr; gap: 0 6mm }}
.strands section:last-child {{ grid-area: 1 / 2 / 3 }}
.strands p {{ display: flex; align-items: center; margin: 1.4mm 0; font-size: 9.5pt }}
.strands i {{ margin-left: auto; padding-left: 2mm; white-space: nowrap; font-size: 8pt; color: #555;
  font-style: normal }}
.page > .tasks {{ flex: 1; min-height: 0 }}
.answers {{ border-top: 1pt dashed; font-size: 8.5pt }} .answers h2 {{ margin-top: 1mm; font-size: 9pt }}
.answers div {{ display: grid; grid-template-columns: repeat(8, 1fr) }} .answers small {{ color: #555 }}
"""


def printable_page(name: str, report: Report, t: Translator) -> str:
    name = name or t("learning.report.nameless")
    title = t("learning.report.title", name=name)
    year = "" if report.year is None else f"{t(f'profiles.year_{report.year}')} · "
    overview = f"""<section class="loose"><h1>{escape(title)}</h1>
<p>{year}Zahlenstein, {written_date(report.today, t)}</p>
<p class="advice">{escape(report.advice(t))}</p>
<div class="strands">{"".join(_strand(strand, report, t) for strand in Strand)}</div>
<p class="note">{t("learning.report.credit")}</p>
<div class="pair"><section><h2>{t("learning.report.practice")}</h2>{weeks_table(report.weeks, t)}</section>
<section><h2>{t("learning.report.slips")}</h2>{slip_list(report, t)}</section></div></section>"""
    facts = f"""<section class="loose"><h1>{t("learning.report.facts")}</h1>{legend(t, report.fact_counts)}
<div class="pair">{"".join(fact_table(table, t) for table in report.tables)}</div>
<p class="note">{t("learning.report.fluency")}</p></section>"""
    return document(title, _STYLE, (overview, facts, _worksheet(name, report, t)), t)


def _strand(strand: Strand, report: Report, t: Translator) -> str:
    lines = (
        f"<p>{state_key(state)}{name} <i>{t(state.name_key)}</i></p>"
        for name, state in report.topics_in(strand, t)
    )
    return f"<section><h2>{t(strand.name_key)}</h2>{''.join(lines)}</section>"


def _worksheet(name: str, report: Report, t: Translator) -> str:
    answers = "".join(
        f"<span><small>{number})</small> {numeral(t, question.answer)}</span>"
        for number, question in enumerate(report.worksheet, 1)
    )
    return f"""<section class="page"><h1>{escape(t("learning.report.worksheet", name=name))}</h1>
{f"<p>{t('paper.colour_in')}</p>" if report.pips else ""}{task_grid(report.worksheet, report.pips, t)}
<section class="answers"><h2>{t("learning.report.answers")}</h2><div>{answers}</div></section></section>"""
