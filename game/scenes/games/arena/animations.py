"""Draws the arena's beats: on the board, in the crowd, in the panel and in the hand."""

from collections.abc import Iterator
from functools import partial

from ....rules import Cell
from ....rules.arena import (
    JOKER,
    BonusEarned,
    Eliminated,
    Phase,
    RowCompleted,
    Table,
    TileDrawn,
    TilesReturned,
)
from ....ui import effects
from ....ui.canvas import Canvas
from ....ui.easing import phase
from ....ui.geometry import around
from ....ui.preloader import Drawing
from ...kit import figures
from ...kit.arena_board import ArenaBoardView
from ...kit.station import keypad
from ...kit.station.draft import Draft, slots_of
from ...kit.station.layout import BESIDE_BOARD, StationLayout
from ...kit.station.station import AnswerStation
from ...kit.station.sum_panel import draw_sum
from ...table.scene import TableScene
from . import cards
from .beats import CHIP_FALL_SHARE, Claiming, Laying

_LAYOUT = StationLayout.within(BESIDE_BOARD)
_PORTRAIT, _TROPHY = around(_LAYOUT.sum.center, 200), around(_LAYOUT.tray.center, 150)


def crowd_mood(cue: object, row_length: int) -> str:
    match cue:
        case RowCompleted():
            return "cheer"
        case Claiming(_, chip) if chip.run >= row_length - 1:
            return "gasp"
    return "idle"


def celebration_pieces(canvas: Canvas, table: TableScene[Table], board: ArenaBoardView) -> Iterator[Drawing]:
    """What the mover's chip, and a row, would show."""
    seat, cell = table.seat_shown(), Cell(0, 0)
    yield partial(board.draw_chip, cell, seat, "cheer")
    for frame in range(0, 30, 2):
        yield partial(board.draw_landing, cell, seat, frame / 30)
    yield from board.crowd_moods()
    yield board.dim_fields
    yield partial(draw_trophy, canvas)
    yield partial(board.draw_row, [cell], seat, 0)
    yield partial(figures.animal, canvas, table.seats[seat].figure, _PORTRAIT, "cheer")
    for other in range(len(table.seats)):
        yield partial(
            cards.draw_face, canvas, table, other, "cheer" if other == seat else table.mood_of_loser(other)
        )
    for tenth in range(20, 30):
        yield partial(effects.confetti, canvas, tenth / 10)


def draw_chips(canvas: Canvas, table: TableScene[Table], board: ArenaBoardView) -> None:
    owners, progress = table.playback.shown.owners, table.playback.progress_on(canvas)
    match table.playback.cue:
        case Claiming(_, chip):
            board.draw_fields(owners, hidden=[chip.cell])
            board.draw_landing(chip.cell, chip.seat, phase(progress, 0, CHIP_FALL_SHARE))
        case RowCompleted(seat, cells):
            board.draw_fields(owners)
            board.dim_fields()
            board.draw_row(sorted(cells), seat, progress)
        case Eliminated(seat):
            leaving = [cell for cell in owners if owners[cell] == seat]
            board.draw_fields(owners, hidden=leaving)
            with canvas.moved(alpha=1 - phase(progress, 0.4, 1)):
                for cell in leaving:
                    board.draw_chip(cell, seat, table.mood_of_loser(seat))
        case _:
            board.draw_fields(owners)


def draw_portrait(canvas: Canvas, table: TableScene[Table]) -> None:
    seat = table.seat_shown()
    figures.animal(canvas, table.seats[seat].figure, _PORTRAIT, table.mood_of(seat))


def draw_trophy(canvas: Canvas) -> None:
    canvas.sprite("pieces/trophy", _TROPHY)


def arrival(canvas: Canvas, table: TableScene[Table], tile: int) -> tuple[int, float]:
    """The place in the hand of the tile that is being dealt, and how far it has come."""
    held = table.playback.shown.player.held
    return len(held) - 1 - held[::-1].index(tile), table.playback.progress_on(canvas)


def draw_watched_station(canvas: Canvas, table: TableScene[Table], station: AnswerStation) -> None:
    """The panel and the hand while an animation plays or the computer thinks."""
    cue, held = table.playback.cue, table.playback.shown.player.held
    draft = cue.draft if isinstance(cue, Laying | Claiming) else Draft(station.builder.draft.variant, held)
    hand, arriving, raised = draft.hand, None, []
    if table.playback.shown.phase is Phase.OPENING:
        cards.draw_opening(canvas, table, _LAYOUT.sum)
        hand = []
    elif isinstance(cue, Laying | Claiming):
        draw_sum(canvas, table.say, _LAYOUT.sum, draft, closed=draft.just_solved)
    else:
        draw_portrait(canvas, table)
    if isinstance(cue, RowCompleted):
        draw_trophy(canvas)
        return
    if isinstance(cue, TileDrawn | BonusEarned) and hand:
        arriving = arrival(canvas, table, cue.tile if isinstance(cue, TileDrawn) else JOKER)
    elif isinstance(cue, TilesReturned):
        raised = slots_of(cue.tiles, held)
    keypad.draw_hand(canvas, _LAYOUT, hand, station.press_slot, raised, arriving)
    with canvas.moved(alpha=0.45):
        station.draw_operations(canvas)
