"""One page about a child, to hand over and talk through at a parents' evening."""

from html import escape

from ...i18n import Translator
from ...rules.arena import Operation
from ..attainment import TopicState
from ..facts import ADD, MULTIPLY, SUBTRACT
from ..mastery import Mastery
from .parts import REPORT_STYLE, fact_table, legend, slip_list, state_key, weeks_table
from .pupil import Pupil
from .report import WEEKS, Report, topic_heading

_GOING_WELL = (TopicState.SECURE, TopicState.LIKELY)
_UNDER_WAY = (TopicState.WEAK, TopicState.SLOW, TopicState.BEGUN)
_MOST_TOPICS = 7

PARENTS_STYLE = f"""{REPORT_STYLE}
.figures {{ display: flex; gap: 3mm; margin-top: 3mm; text-align: center; font-size: 8.5pt }}
.figures div {{ flex: 1; padding: 1mm; background: #f1eefb; border-radius: 3mm }}
.figures b {{ display: block; font-size: 16pt; line-height: 1.2 }}
.topics p {{ display: flex; align-items: center; margin: .6mm 0; font-size: 8.5pt; line-height: 1.15 }}
.topics i {{ margin-left: auto; padding-left: 2mm; font-size: 7.5pt; font-style: normal;
  white-space: nowrap }}
.facts td {{ height: 5.6mm; font-size: 6.5pt }} .facts b {{ font-size: 7pt; line-height: 1 }}
h2 {{ margin-top: 2.4mm }} li {{ font-size: 8pt; line-height: 1.2 }}
.advice {{ margin: 0; font-size: 9.5pt }} .weeks {{ font-size: 7.5pt; line-height: 1.15 }}
.page > .notes {{ flex: 1; min-height: 0; overflow: hidden }}
.notes p {{ height: 8mm; margin: 0; border-bottom: .5pt solid #999 }}
"""


def parents_page(pupil: Pupil, report: Report, t: Translator) -> str:
    year = "" if report.year is None else f" · {t(f'profiles.year_{report.year}')}"
    return f"""<section class="page">{pupil.heading(t("paper.report") + year, report.today, t)}
<div class="figures">{_figures(report, t)}</div>
<div class="pair topics">{_topics("going_well", _GOING_WELL, report, t)}
{_topics("under_way", _UNDER_WAY, report, t)}</div>
<h2>{t("paper.next_step")}</h2><p class="advice">{escape(report.advice(t))}</p>{_facts(report, t)}
<div class="pair"><section><h2>{t("learning.report.practice")}</h2>{weeks_table(report.weeks, t)}</section>
<section><h2>{t("learning.report.slips")}</h2>{slip_list(report, t)}</section></div>
<section class="notes"><h2>{t("paper.agreed")}</h2>{"<p></p>" * 8}</section>
<p class="note">{t("paper.no_mark")}</p></section>"""


def _figures(report: Report, t: Translator) -> str:
    tasks, known = (sum(getattr(week, name) for week in report.weeks) for name in ("tasks", "known"))
    figures = {
        "minutes": sum(week.minutes for week in report.weeks),
        "tasks": tasks,
        "known": t("working.share", percent=round(100 * known / tasks)) if tasks else "–",
        "fluent": report.fact_counts[Mastery.FLUENT],
    }
    return "".join(
        f"<div><b>{value}</b>{t(f'paper.figure.{name}', weeks=WEEKS)}</div>"
        for name, value in figures.items()
    )


def _topics(title: str, states: tuple[TopicState, ...], report: Report, t: Translator) -> str:
    """In the order of the states. First come the hardest that go well, and the earliest that do not yet."""
    lines = [
        f"<p>{state_key(state)}{topic_heading(topic, t)} <i>{t(state.name_key)}</i></p>"
        for state in states
        for topic in (reversed(report.topics) if state in _GOING_WELL else report.topics)
        if report.topics[topic] is state
    ]
    if len(lines) > _MOST_TOPICS:
        lines[_MOST_TOPICS - 1 :] = [f"<p>{t('paper.more_topics', count=len(lines) - _MOST_TOPICS + 1)}</p>"]
    nothing = f"<p>{t('paper.nothing_yet')}</p>"
    return f"<section><h2>{t(f'paper.{title}')}</h2>{''.join(lines) or nothing}</section>"


def _facts(report: Report, t: Translator) -> str:
    """Plus, and beside it times or else minus. Nothing for a child who has not begun to calculate."""
    begun: set[Operation] = {
        table.operation
        for table in report.tables
        if any(mastery is not Mastery.UNSEEN for row in table.rows for _, mastery in row)
    }
    shown = (ADD, MULTIPLY if MULTIPLY in begun else SUBTRACT)
    tables = "".join(fact_table(table, t) for table in report.tables if table.operation in shown)
    return f'<div class="pair">{tables}</div>{legend(t)}' if begun else ""
