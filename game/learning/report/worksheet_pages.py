"""A child's worksheets as pages, and their answer keys."""

from collections.abc import Sequence
from datetime import date
from html import escape
from random import Random
from typing import NamedTuple

from ...i18n import Translator
from ..attainment import ANSWERS_TO_JUDGE, Attainment
from ..learner import Expectations
from ..writing import ARROW, numeral
from .document import heading, written_date
from .drawings import counters, die
from .pupil import Pupil
from .tasks import TASK_STYLE, can_do_without_numerals, task_grid
from .worksheet import Tasks, pressing_tasks, two_versions

VERSIONS = "AB"

WORKSHEET_STYLE = f"""{TASK_STYLE}
.page > .tasks {{ flex: 1; min-height: 0 }}
.version {{ font-size: 24pt; width: 15mm; line-height: 14mm; text-align: center; border: 1.5pt solid;
  border-radius: 3mm }}
.example {{ display: flex; align-items: center; gap: 3mm; margin-top: 1.5mm; padding: 1mm 3mm;
  background: #f1eefb; border-radius: 3mm }}
.score {{ margin: 1mm 0 0; text-align: right; color: #444 }}
.solutions {{ break-inside: avoid }} .solutions h2 {{ margin: 4mm 0 1mm }}
.solutions div {{ display: grid; grid-template-columns: repeat(6, 1fr); border: .5pt solid #999;
  border-radius: 2mm; padding: 1mm 2mm; font-weight: 600 }}
.solutions small {{ display: inline-block; width: 7mm; font-weight: 400; color: #555 }}
"""


class Worksheet(NamedTuple):
    pupil: Pupil
    version: str
    tasks: Tasks
    pips: bool


def worksheets_of(pupil: Pupil, today: date) -> list[Worksheet]:
    """One of each version. They are the same again on the same day, until the child practises."""
    learner, progress = pupil.learner, pupil.learner.progress
    if learner.year is None and progress.turn < ANSWERS_TO_JUDGE:
        # Paper cannot adapt, and most who are handed a worksheet go to school.
        learner = learner._replace(year=1)
    child = Expectations(learner, progress.time or 0)
    rng = Random(f"{pupil.id} {today} {progress.turn}")
    both = two_versions(child, pressing_tasks(child, Attainment(progress)), rng)
    pips = child.needs_pips and all(map(can_do_without_numerals, both[0]))
    return [Worksheet(pupil, version, tasks, pips) for version, tasks in zip(VERSIONS, both, strict=True)]


def worksheet_page(sheet: Worksheet, today: date, t: Translator) -> str:
    head = sheet.pupil.heading(t("paper.worksheet"), today, t, f'<b class="version">{sheet.version}</b>')
    solved = f"{die(3, 11)}<b>{ARROW}</b>{counters(3, 10, step=5)}"
    example = f'<div class="example">{solved}{t("paper.colour_in")}</div>'
    score = f'<p class="score">{t("paper.score", total=len(sheet.tasks))}</p>'
    tasks = task_grid(sheet.tasks, sheet.pips, t)
    return f'<section class="page">{head}{example if sheet.pips else ""}{tasks}{score}</section>'


def answer_keys(sheets: Sequence[Worksheet], today: date, t: Translator) -> str:
    """On pages of their own, which the teacher keeps."""
    head = heading(t("paper.keys"), ("Zahlenstein", written_date(today, t)))
    return f'<section class="loose">{head}{"".join(_key(sheet, t) for sheet in sheets)}</section>'


def _key(sheet: Worksheet, t: Translator) -> str:
    answers = "".join(
        f"<span><small>{number})</small>{numeral(t, question.answer)}</span>"
        for number, question in enumerate(sheet.tasks, 1)
    )
    parts = (sheet.pupil.called(t), sheet.pupil.group, t("paper.version", version=sheet.version))
    title = " · ".join(f"<bdi>{escape(part)}</bdi>" for part in parts if part)
    return f'<section class="solutions"><h2>{title}</h2><div>{answers}</div></section>'
