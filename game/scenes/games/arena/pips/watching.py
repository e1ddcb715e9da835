"""The panel and the hand of the arena with pips, while an animation plays or the computer thinks."""

from collections.abc import Callable

from .....rules.arena import Laid, Passed, Phase, RowCompleted, TileDrawn
from .....ui.canvas import Canvas
from ....kit.station.draft import Draft, Operand
from .. import animations, cards
from ..beats import Claiming, Laying
from ..table import ArenaTable
from .panel import LAYOUT, ShownSum, draw_pip_hand, draw_pip_sum


def _laid(draft: Draft) -> list[Operand]:
    sides = [*(side for line in draft.lines for side in (line.left, line.right)), draft.left, draft.right]
    return [side for side in sides if side and isinstance(side.term, Laid)]


def tiles_laid(draft: Draft) -> list[int]:
    return [operand.value for operand in _laid(draft)]


def draw_watched_sum(canvas: Canvas, table: ArenaTable, press: Callable[[int], object]) -> None:
    cue, shown = table.playback.cue, table.playback.shown
    hand: list[int | None] = list(shown.player.held)
    if shown.phase is Phase.OPENING:
        cards.draw_opening(canvas, table, LAYOUT.sum, pips=True)
        hand = []
    elif isinstance(cue, Laying | Claiming):
        tiles, used = tiles_laid(cue.draft), {operand.slot for operand in _laid(cue.draft)}
        draw_pip_sum(
            canvas, ShownSum(tiles, max(2, len(tiles)), sum(tiles) if isinstance(cue, Claiming) else None)
        )
        hand = [None if slot in used else tile for slot, tile in enumerate(cue.draft.held)]
    elif isinstance(cue, Passed) and not table.rules.can_claim(shown):
        draw_pip_sum(canvas, ShownSum(shown.player.held, len(hand), 0))
        hand = []
    else:
        animations.draw_portrait(canvas, table)
    if isinstance(cue, RowCompleted):
        animations.draw_trophy(canvas)
        return
    arriving = animations.arrival(canvas, table, cue.tile) if isinstance(cue, TileDrawn) and hand else None
    draw_pip_hand(canvas, hand, table.rules.variant.hand_limit, press, arriving=arriving)
