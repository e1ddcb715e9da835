"""The players' cards beside the EinStein board, each with the die and the stones it has lost."""

from ....rules.einstein import LIGHT, NUMBERS, DieRolled, Position, Stone, StoneCaptured, movable_stones
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import bounce, ease_out, phase
from ....ui.focus import Node
from ....ui.geometry import Box, around, columns
from ...kit import figures
from ...kit.player_cards import card_plate, challenge_badge, clock_badge
from ...table.scene import TableScene
from .beats import Shaking
from .layout import DieLayout, TableLayout

DIE = "die"


def captured_box(layout: TableLayout, stone: Stone) -> Box:
    shelf = layout.cards[stone.side].shelf
    return around(columns(shelf, len(NUMBERS), 2)[stone.number - 1].center, shelf.height)


def draw_card(
    canvas: Canvas, table: TableScene[Position], layout: TableLayout, side: int, arranging: bool
) -> None:
    seat, active, card = table.seats[side], side == table.seat_shown(), layout.cards[side]
    ink = card_plate(canvas, card.plate, table.player_of(side), active)
    figures.animal(canvas, seat.figure, card.animal, table.mood_of(side))
    if not table.chatter.talks(side):
        canvas.text(table.name_of(side), card.name, card.name.height * 0.73, ink)
        if seat.level:
            widgets.stars(canvas, card.stars, seat.level)
    challenge_badge(canvas, seat, card.challenge, card.animal.width * 0.32)
    clock_badge(canvas, table.clock.seconds_left(side), card.clock, min(40, card.plate.height * 0.36))
    has_die = active and (table.playback.shown.roll or isinstance(table.playback.cue, DieRolled | Shaking))
    if layout.tray or not (has_die or (active and arranging)):
        _draw_goal(canvas, card.goal, side, theme.MUTED if active else theme.LILAC)
    if layout.tray and active and not table.is_over:
        canvas.slab(layout.tray, theme.CREAM, 22, edge=table.colour_of(side), edge_width=5)
    if has_die:
        _draw_die(canvas, table, layout.dice[side])
    _draw_captured(canvas, table, layout, side)
    table.chatter.draw(canvas, side, card.bubble)


def _draw_goal(canvas: Canvas, area: Box, side: int, ink: str) -> None:
    """Reminds a player which stones are theirs, and which flag."""
    size, shade = area.height, "light" if side == LIGHT else "dark"
    stone, goal = (around((x, area.centery), size) for x in (area.x + size / 2, area.right - size / 2))
    canvas.sprite(f"pieces/stone-{shade}", stone)
    canvas.icon("next", around(area.center, min(size * 0.62, area.width - 2 * size)), ink)
    canvas.disc(goal.center, size * 1.09, theme.LILAC, edge=ink)
    canvas.sprite(f"pieces/flag-{shade}", around(goal.center, size * 0.82))


def _draw_die(canvas: Canvas, table: TableScene[Position], layout: DieLayout) -> None:
    position, spot, size = table.playback.shown, layout.die.center, layout.die.width
    if isinstance(rolled := table.playback.cue, DieRolled):
        progress = table.playback.progress_on(canvas)
        settled = ease_out(phase(progress, 0, 0.8))
        face = (rolled.face + int((1 - settled) * 8) * 5 - 1) % 6 + 1
        at = (spot[0] + layout.throw * (1 - settled), spot[1] - 60 * bounce(phase(progress, 0, 0.85)))
        figures.die(canvas, face, at, size, angle=-540 * (1 - settled) // 15 * 15)
    elif isinstance(table.playback.cue, Shaking):
        # Any press rolls it, before a node could act.
        canvas.add_node(Node(DIE, layout.die, table.say("einstein.roll"), table.playback.hurry, sound=None))
        canvas.sprite(
            "pieces/die-unrolled", layout.die.move(0, -5 * abs(canvas.wave(6))), angle=8 * canvas.wave(6)
        )
    elif position.roll:
        figures.die(canvas, position.roll, spot, size)
        stones, beside = movable_stones(position), layout.stones
        if stones[0].number == position.roll:
            figures.stone(canvas, stones[0], beside.center, 76)
            return
        gone = table.say("einstein.gone", number=position.roll)
        canvas.text(gone, Box(beside.x, beside.y + 12, beside.width, 32), 21, theme.MUTED, "body")
        for stone, place in zip(stones, columns(beside.move(0, 18), len(stones), 2), strict=True):
            figures.stone(canvas, stone, place.center, min(56, place.width))


def _draw_captured(canvas: Canvas, table: TableScene[Position], layout: TableLayout, side: int) -> None:
    flying = table.playback.cue.stone if isinstance(table.playback.cue, StoneCaptured) else None
    for stone in (Stone(side, number) for number in NUMBERS):
        if (
            side not in table.playback.shown.to_arrange
            and not table.playback.shown.square_of(stone)
            and stone != flying
        ):
            box = captured_box(layout, stone)
            figures.stone(canvas, stone, box.center, box.width)
