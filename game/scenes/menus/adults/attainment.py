"""What a child has attained: by topic, with advice, and fact by fact."""

from ....i18n import Translator
from ....learning import TABLES, Mastery, Strand
from ....learning.attainment import TopicState
from ....learning.report import MasteryTable, Report
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.geometry import Box, around, columns, grid
from ...kit import figures

_PALE_GREEN = theme.blend(theme.GREEN, theme.WHITE, 0.62)
# Each has a sign as well as a colour.
_LOOKS: dict[str, tuple[str, str | None]] = {
    Mastery.WEAK: (theme.ORANGE, "question"),
    Mastery.SLOW: (theme.GOLD, "history"),
    Mastery.LIKELY: (_PALE_GREEN, "dot"),
    Mastery.FLUENT: (theme.GREEN, "check"),
    TopicState.SECURE: (theme.GREEN, "check"),
    TopicState.BEGUN: (theme.SKY, "next"),
}
_LINE = 25.5


def draw_mark(canvas: Canvas, box: Box, state: Mastery | TopicState) -> None:
    colour, icon = _LOOKS.get(state, (theme.SAND, None))
    if state is TopicState.LATER:
        canvas.slab(box, theme.WHITE, 5, edge=theme.SAND, edge_width=2)
    else:
        canvas.slab(box, colour, 5)
    if icon:
        canvas.icon(icon, around(box.center, box.width * 0.74), theme.INK)


def _draw_line(
    canvas: Canvas, box: Box, state: Mastery | TopicState, words: str, colour: str = theme.INK
) -> Box:
    draw_mark(canvas, around((box.x + 12, box.centery), 22), state)
    return canvas.text(words, Box(box.x + 32, box.y, box.width - 32, box.height), 18, colour, "body", "left")


def draw_topics(canvas: Canvas, say: Translator, box: Box, report: Report) -> None:
    places = columns(box, len(Strand), 14)
    for strand, column in zip(Strand, places, strict=True):
        canvas.text(say(strand.name_key), Box(column.x, column.y - 6, column.width, 32), 25, align="left")
        for index, (name, state) in enumerate(report.topics_in(strand, say)):
            line = Box(column.x, column.y + 28 + index * _LINE, column.width, _LINE)
            _draw_line(canvas, line, state, name, theme.MUTED if state is TopicState.LATER else theme.INK)
    legend = Box(box.x, box.y + 174, 300, len(TopicState) * _LINE + 24)
    canvas.slab(legend, theme.WHITE, 16)
    for index, state in enumerate(reversed(TopicState)):
        line = Box(legend.x + 14, legend.y + 12 + index * _LINE, legend.width - 24, _LINE)
        _draw_line(canvas, line, state, say(state.name_key), theme.MUTED)
    advice = Box(box.x, box.y + 394, box.width, box.height - 390)
    canvas.slab(advice, theme.WHITE, 18, edge=theme.GOLD, edge_width=3)
    canvas.icon("hint", around((advice.x + 34, advice.centery), 38), theme.VIOLET)
    canvas.text(report.advice(say), advice.inflate(-90, -8).move(26, 0), 22, face="body", align="left")


def draw_tables(canvas: Canvas, say: Translator, box: Box, report: Report) -> None:
    for table, column in zip(report.tables, columns(box, len(report.tables), 18), strict=True):
        canvas.text(say(table.name_key), Box(column.x, column.y, column.width, 34), 26)
        _draw_table(canvas, say, Box(column.x, column.y + 36, column.width, column.width), table)
    left = box.x
    for mastery in reversed(Mastery):
        words = say("common.labelled", label=say(mastery.name_key), value=report.fact_counts[mastery])
        left = _draw_line(canvas, Box(left, box.y + 338, 300, 28), mastery, words).right + 30
    notes = f"{say('learning.report.fluency')} {say('adults.how_to_read')}"
    canvas.text(notes, Box(box.x, box.y + 380, box.width, 86), 18, theme.MUTED, "body", "left")


def _draw_table(canvas: Canvas, say: Translator, box: Box, table: MasteryTable) -> None:
    side = len(TABLES) + 1
    cells = grid(box, side, side, 2)
    canvas.icon(figures.operation_icon(say, table.operation), cells[0], theme.VIOLET)
    for number, row in zip(TABLES, table.rows, strict=True):
        for head in (cells[number], cells[number * side]):
            canvas.text(str(number), head, 16, theme.MUTED, "body")
        for place, (_, mastery) in zip(cells[number * side + 1 :], row, strict=False):
            draw_mark(canvas, place, mastery)
