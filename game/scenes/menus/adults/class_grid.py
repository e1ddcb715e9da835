"""Draws the class table's heads and rows."""

import re
from collections.abc import Sequence
from datetime import date

from ....classes.assignment import Homework, topic_name
from ....classes.overview import Overview
from ....classes.table import ClassRow, Column
from ....i18n import Translator
from ....learning.attainment import TopicState
from ....learning.topics import Topic
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, around
from ....ui.text import fit
from ...kit import figures
from ...kit.assignment import draw_bar
from .attainment import draw_mark
from .class_words import day_in_words

HEADS = Box(116, 102, 1048, 58)
ROW_HEIGHT, ROWS = 55.25, 8
TOPIC_SLOTS = 8
_NAME_WIDTH, _NARROWEST_TOPIC, _WIDEST_TOPIC = 216, 67, 134
_WIDTHS = {Column.HOMEWORK: 88, Column.RECENT: 64, Column.MINUTES: 64, Column.LAST_DAY: 80}
TOPICS_BOX = Box(HEADS.x + _NAME_WIDTH, HEADS.y, TOPIC_SLOTS * _NARROWEST_TOPIC, HEADS.height)
MORE_TOPICS = Box(TOPICS_BOX.right - _NARROWEST_TOPIC, HEADS.y, _NARROWEST_TOPIC, HEADS.height)
_KEY = (TopicState.SECURE, TopicState.LIKELY, TopicState.BEGUN, TopicState.SLOW, TopicState.WEAK)

Heads = dict[Column | Topic, Box]


def heads_for(topics: Sequence[Topic], has_more: bool) -> Heads:
    heads: Heads = {Column.NAME: Box(HEADS.x, HEADS.y, _NAME_WIDTH, HEADS.height)}
    room = TOPICS_BOX.width - has_more * MORE_TOPICS.width
    width = min(_WIDEST_TOPIC, room // max(1, len(topics)))
    for index, topic in enumerate(topics):
        heads[topic] = Box(TOPICS_BOX.x + index * width, HEADS.y, width, HEADS.height)
    left = TOPICS_BOX.right
    for column, own_width in _WIDTHS.items():
        heads[column] = Box(left, HEADS.y, own_width, HEADS.height)
        left += own_width
    return heads


def row_box(place: int) -> Box:
    return Box(HEADS.x, HEADS.bottom + 2 + place * ROW_HEIGHT, HEADS.width, ROW_HEIGHT)


def column_name(say: Translator, column: Column | Topic) -> str:
    return topic_name(column, say) if isinstance(column, Topic) else say(f"class_table.column.{column}")


def draw_head(canvas: Canvas, node: Node, order: int) -> None:
    """`order` is 1 or -1 in the column that sorts, and else 0."""
    box = node.box
    with canvas.pressable(node):
        canvas.slab(box.inflate(-3, 0), theme.GOLD if order else theme.SAND, 10)
        size = 24 if box.width >= _NAME_WIDTH else 18 if box.width > 100 else 16
        # A number stays with the word before it: "Plus" above "to 20".
        words = re.sub(r"(?<= )(\w{1,3}) (?=\d)", "\\1\u00a0", node.label)
        canvas.text(words, box.inflate(-6, -10).move(0, -2), size, face="body")
        if order:
            tip = around((box.centerx, box.bottom - 6), 12)
            canvas.sprite("icons/play", tip, tint=theme.INK, angle=-90 * order)


def draw_row(
    canvas: Canvas,
    say: Translator,
    box: Box,
    heads: Heads,
    row: ClassRow,
    figure: str,
    group: str,
    today: date,
) -> None:
    for column, head in heads.items():
        cell = Box(head.x, box.y, head.width, box.height)
        if isinstance(column, Topic):
            if state := row.state_in(column):
                draw_mark(canvas, around(cell.center, 36), state)
        elif column is Column.NAME:
            draw_child(canvas, cell, figure, row.name, group)
        elif column is Column.HOMEWORK and row.homework:
            _draw_homework(canvas, cell, row.homework, today)
        else:
            words = _figure(say, column, row.overview, today) if row.overview else "…"
            canvas.text(words, cell.inflate(-6, -26), 18, face="body")


def draw_child(canvas: Canvas, box: Box, figure: str, name: str, group: str = "") -> None:
    """Without a `figure`, the name is crossed off."""
    if figure:
        figures.animal(canvas, figure, around((box.x + 27, box.centery), 46))
    else:
        canvas.icon("close", around((box.x + 27, box.centery), 26), theme.MUTED)
    room = Box(box.x + 54, box.y + 3, box.width - 58, box.height - 6)
    if group:
        below = Box(room.x, room.bottom - 16, room.width, 16)
        canvas.text(showable(group, 22), below, 14, theme.MUTED, "body", "left")
        room = Box(room.x, room.y - 2, room.width, room.height - 14)
    # A long name may break at its hyphens, too, and is cut only as a last resort.
    ways = (name, name.replace("-", "-\n", 1), showable(name, 18))
    size, pixels = round(20 * canvas.scale), canvas.pixels(room)
    name = next(
        (way for way in ways if fit(canvas.fonts, way, "body", size, *pixels).fits), showable(name, 10)
    )
    canvas.text(name, room, 20, face="body", align="left")


def draw_key(canvas: Canvas, say: Translator, box: Box) -> None:
    left = box.x
    for state in _KEY:
        draw_mark(canvas, around((left + 9, box.centery), 18), state)
        words = say("learning.mastery.fluent" if state is TopicState.SECURE else state.name_key)
        room = Box(left + 23, box.y, 170, box.height)
        left = canvas.text(words, room, 16, theme.MUTED, "body", "left").right + 16


def _figure(say: Translator, column: Column, overview: Overview, today: date) -> str:
    if column is Column.HOMEWORK or overview.last_day is None:
        return "–"
    if column is Column.LAST_DAY:
        return day_in_words(say, overview.last_day, today)
    return str(overview.recent_minutes(today) if column is Column.RECENT else overview.minutes)


def _draw_homework(canvas: Canvas, cell: Box, homework: Homework, today: date) -> None:
    if homework.is_done:
        widgets.tick(canvas, cell.center, 36)
        return
    words, bar = Box(cell.x + 4, cell.y + 6, cell.width - 8, 26), Box(cell.x + 10, cell.y + 36, 68, 10)
    if homework.is_over(today):
        canvas.icon("warning", around((cell.x + 12, words.centery), 18), theme.EMBER)
        words = Box(words.x + 18, words.y, words.width - 18, words.height)
    canvas.text(homework.fraction, words, 18, face="body")
    draw_bar(canvas, bar, homework.share)
