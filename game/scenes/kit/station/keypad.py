"""The controls under the calculation: the hand, the operations and the number pad."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from ....i18n import Translator
from ....rules.arena import HAND_LIMIT, JOKER, Laid
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import overshoot
from ....ui.focus import Node
from ....ui.geometry import Box, Spot, around, columns, grid
from .. import figures
from .builder import SumBuilder
from .draft import Operand
from .layout import StationLayout
from .sum_panel import draw_operand

Attempt = Callable[[Callable[[], object]], None]
"""Runs a press on the builder, with the scene's sound, refusal and focus."""


def wiggle(canvas: Canvas, slot: int) -> Spot:
    """How far a tile is off its place while it asks to be taken. At rest it stays raised."""
    return 5 * canvas.wave(16, slot), -12 - 4 * abs(canvas.wave(8, slot))


def draw_hand(
    canvas: Canvas,
    layout: StationLayout,
    hand: Sequence[Operand | None],
    press: Callable[[int], object],
    raised: Container[int] = (),
    arriving: tuple[int, float] | None = None,
    wiggles: bool = False,
) -> None:
    """`arriving` is the slot of a tile that is being dealt, and how far it has come."""
    for box in layout.slots(max(len(hand), HAND_LIMIT)):
        canvas.slab(box, theme.NIGHT, 18)
    for slot, (operand, box) in enumerate(zip(hand, layout.slots(len(hand)), strict=True)):
        if operand is None:
            continue
        label = "?" if isinstance(operand.term, Laid) and operand.value == JOKER else str(operand.value)
        dealt = overshoot(arriving[1]) if arriving and arriving[0] == slot else 1
        shift = ((theme.STAGE.right + 60 - box.x) * (1 - dealt), -12 if slot in raised else 0)
        with (
            canvas.pressable(
                Node(
                    f"tile:{slot}",
                    box,
                    label,
                    partial(press, slot),
                    group="tiles",
                    sound=None,
                    draggable=True,
                )
            ),
            canvas.moved(by=wiggle(canvas, slot) if wiggles and slot in raised else shift),
        ):
            if slot in raised:
                canvas.slab(box.inflate(10, 10), theme.WHITE, 22)
            draw_operand(canvas, box, operand)


def draw_operations(
    canvas: Canvas, say: Translator, layout: StationLayout, builder: SumBuilder, attempt: Attempt
) -> None:
    variant = builder.draft.variant
    row = Box(*layout.operations.topleft, layout.operations.width - 86, layout.operations.height)
    places = columns(row, len(variant.operations) + variant.has_tens, 9)
    for operation, box in zip(variant.operations, places, strict=False):
        press = partial(attempt, partial(builder.press_operation, operation))
        with canvas.pressable(
            Node(f"operation:{operation}", box, operation, press, group="operations", sound=None)
        ):
            canvas.slab(box, theme.TEAL, 20, widgets.LIP, gloss=True)
            canvas.icon(
                figures.operation_icon(say, operation), around(widgets.face_of(box).center, 52), theme.INK
            )
    if variant.has_tens:
        node = Node(
            "tens", places[-1], "0", partial(attempt, builder.press_tens), group="operations", sound=None
        )
        with canvas.pressable(node):
            draw_tens_mat(canvas, node.box, builder.draft.tens_waiting)
    erase = Box(layout.operations.right - 77, row.y, 77, row.height)
    _draw_erase(canvas, say, erase, partial(attempt, builder.back), "operations")


def draw_tens_mat(canvas: Canvas, box: Box, waiting: bool = False) -> None:
    """An empty place for a tile, followed by a printed zero."""
    canvas.slab(box, theme.VIOLET, 20, widgets.LIP, gloss=True, edge=theme.GOLD if waiting else None)
    place, zero = columns(around(widgets.face_of(box).center, 64, 42), 2, 0)
    canvas.slab(place, theme.GOLD, 7)
    canvas.text("0", zero.inflate(4, 10), 44, theme.CREAM)


def draw_number_pad(
    canvas: Canvas,
    say: Translator,
    box: Box,
    enter: Callable[[str], object],
    erase: Callable[[], object],
    submit: Callable[[], object] | None,
) -> None:
    """Two rows of five, as on a ten-frame. Without `submit` it is the joker's, which has no zero."""
    places = grid(box, 6, 2, 9)
    for digit, place in zip("1234567890" if submit else "123456789", places[:5] + places[6:], strict=False):
        node = Node(f"digit:{digit}", place, digit, partial(enter, digit), group="pad", sound=None)
        with canvas.pressable(node):
            figures.number_plate(canvas, place, digit, theme.SKY if submit else theme.GOLD)
    _draw_erase(canvas, say, places[5], erase, "pad")
    if submit:
        node = Node("submit", places[11], say("common.done"), submit, group="pad", sound=None)
        widgets.button(canvas, node, "check", theme.GREEN)


def _draw_erase(canvas: Canvas, say: Translator, box: Box, erase: Callable[[], object], group: str) -> None:
    widgets.button(canvas, Node("erase", box, say("arena.erase"), erase, group=group, sound=None), "erase")
