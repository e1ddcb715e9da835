"""How each kind of question looks on paper: with a blank to write in, or with circles to colour in."""

import re
from collections.abc import Sequence

from ...i18n import Translator
from ..facts import ADD, SUBTRACT
from ..pictures import Ruler
from ..questions import GAP, Part, Question
from ..questions.compare import Compare
from ..questions.dots import Dots
from ..questions.how_many import HowMany
from ..questions.split import Split
from ..questions.written import WrittenQuestion
from ..writing import ARROW, write
from .document import picture
from .drawings import MOST_PIPS, amount, counters, die, number_line

_BLANK = "<span></span>"
_LONGEST_IN_LARGE_PRINT = 20
# Such as "Round to tens: ". A German division has a space before its colon.
_INSTRUCTION = re.compile(r"^\D+\w\u00a0?: ")

TASK_STYLE = """
.tasks { display: grid; grid: repeat(12, 1fr) / 93mm 93mm; grid-auto-flow: column; font-size: 17pt }
.tasks > div { display: flex; align-items: center; gap: 1.6mm; min-height: 0; padding-right: 3mm }
.tasks small { flex: none; width: 6.5mm; font-size: 8pt; color: #555 }
.tasks p { margin: 0; line-height: 1.15 } .tasks em { display: block; font-size: 9pt; font-style: normal }
.tasks span { display: inline-block; width: 20mm; height: 1em; border-bottom: 1pt solid; flex: none }
.tasks .long { font-size: 12.5pt } .tasks [data-art] { width: 12.7mm; height: 14mm }
.pips > div { border-bottom: .5pt solid #bbb } .pips > div:nth-child(n+13) { padding-left: 2mm }
.pips > div:nth-child(-n+12) { border-right: .5pt solid #bbb } .pips small { width: 5mm }
.fill { margin-left: auto }
"""


def can_do_without_numerals(question: Question) -> bool:
    if isinstance(question, HowMany | Dots):
        return True
    if not isinstance(question, WrittenQuestion) or question.display.caption_key:
        return False
    return all(
        part <= MOST_PIPS if isinstance(part, int) else part in (ADD, SUBTRACT, "=")
        for part in question.solution
    )


def task_grid(questions: Sequence[Question], pips: bool, t: Translator) -> str:
    cells = (
        f"<div><small>{number})</small>{_in_pips(question, t) if pips else _in_numerals(question, t)}</div>"
        for number, question in enumerate(questions, 1)
    )
    return f'<div class="tasks{" pips" * pips}">{"".join(cells)}</div>'


def _in_numerals(question: Question, t: Translator) -> str:
    if isinstance(question, HowMany | Dots):
        takes_away = isinstance(question, Dots) and question.operation is SUBTRACT
        ask = t("paper.how_many_left" if takes_away else "paper.how_many")
        return f"{_shown(question)}<p><em>{ask}</em>{_BLANK}</p>"
    if isinstance(ruler := question.display.picture, Ruler):
        return number_line(ruler, t) + _BLANK
    if isinstance(question, Split):
        text = write(t, (question.whole, "=", question.part, ADD, GAP))
    elif isinstance(question, Compare):
        text = f"{question.written(t).removesuffix(GAP)} {ARROW} {GAP}"
    else:
        text = question.written(t)
    instruction = "".join(_INSTRUCTION.findall(text))
    task = text.removeprefix(instruction)
    size = ' class="long"' * (len(task) > _LONGEST_IN_LARGE_PRINT)
    return f"<p{size}>{instruction and f'<em>{instruction}</em>'}{task.replace(GAP, _BLANK)}</p>"


def _in_pips(question: Question, t: Translator) -> str:
    if not can_do_without_numerals(question):
        return _in_numerals(question, t)
    circles = counters(0, 10, step=5.8) if question.answer <= 10 else counters(0, MOST_PIPS)
    if not isinstance(question, WrittenQuestion):
        return f'{_shown(question)}<b class="fill">{ARROW}</b>{circles}'

    def drawn(part: Part) -> str:
        return amount(part) if isinstance(part, int) else circles if part == GAP else write(t, [part]).strip()

    return "".join(map(drawn, question.parts))


def _shown(question: Question) -> str:
    """The picture of a counting task."""
    if isinstance(question, Dots):
        if question.operation is ADD:
            return f"{die(question.left)}+{die(question.right)}"
        return counters(question.left, gone=question.right, step=6.5)
    assert isinstance(question, HowMany)
    count = question.count
    if question.look == "fingers":
        return picture("fingers/left-5") * (count > 5) + picture(f"fingers/right-{(count - 1) % 5 + 1}")
    if question.look == "pips":
        return die(count) if count <= 6 else die(5) + die(count - 5)
    return counters(count, step=6.5)
