"""The arena in review: a past decision on its board, with an arrow for the better move."""

from ....i18n import Translator
from ....level_files import Scenery
from ....play.review import Review
from ....rules.arena import Action, ArenaRules, Claim, Exchange
from ....ui import effects, theme
from ....ui.canvas import Canvas
from ....ui.geometry import Box, Spot, around, centred_row
from ...kit import figures
from ...kit.arena_board import BOARD_BOX, ArenaBoardView
from ...kit.station.draft import stages
from ...kit.station.sum_panel import draw_sum
from .move_pictures import picture_of, telling_line


class ArenaReview:
    def __init__(self, review: Review, scenery: Scenery) -> None:
        rules = review.game.match.rules
        assert isinstance(rules, ArenaRules)
        self._review, self._rules, self._scenery = review, rules, scenery.fitted_to(rules.area)

    def draw_position(self, canvas: Canvas, index: int, colour: str, better: Action | None) -> None:
        step, rules = self._review.steps[index], self._rules
        board = ArenaBoardView.of(canvas, self._scenery, rules, self._review.game.setup.seats)
        board.draw_floor()
        board.draw_fields(step.before.owners)
        if isinstance(step.action, Claim):
            board.mark(step.action.cell, colour)
            played = board.box(step.action.cell)
            figures.animal(
                canvas,
                self._review.game.setup.seats[step.before.mover].figure,
                around(played.move(-8, 8).topright, 50),
            )
        if isinstance(better, Claim):
            field = board.box(better.cell)
            board.recommend(better.cell)
            side = 1 if field.centerx < BOARD_BOX.centerx else -1
            tip = (field.centerx + side * field.width * 0.36, field.centery - field.height * 0.36)
            effects.arrow(canvas, (tip[0] + side * 56, tip[1] - 44), tip, theme.LEAF, 24)

    def draw_spotlight(self, canvas: Canvas, box: Box, index: int) -> None:
        step, rules, seats = self._review.steps[index], self._rules, self._review.game.setup.seats
        table, cell = step.before, step.action.cell
        board = ArenaBoardView.of(canvas, self._scenery, rules, seats, box)
        board.draw_inset()
        board.draw_fields(table.owners)
        board.dim_fields()
        seat, line = telling_line(rules, table, cell)
        for other in line:
            board.draw_chip(other, seat)
        board.draw_row([cell], table.mover, 1)

    def picture(self, index: int, action: Action) -> str:
        review = self._review
        return picture_of(self._rules, review.game.setup.seats, review.steps[index].before, action)

    def draw_details(self, canvas: Canvas, say: Translator, box: Box, index: int) -> None:
        """The tiles that were held, and what was done with them."""
        step = self._review.steps[index]
        held = step.before.player.held
        for tile, place in zip(
            held, centred_row(Box(box.x, box.y, box.width, 52), len(held), 62, 6), strict=True
        ):
            figures.tile(canvas, place, tile)
        below = Box(box.x, box.y + 58, box.width, box.height - 58)
        if isinstance(step.action, Claim):
            *_, draft = stages(self._rules.variant, held, step.action.sum)
            draw_sum(canvas, say, below, draft, closed=True)
            return
        if isinstance(step.action, Exchange):
            icon, key = "swap", "review.swapped" if step.action.tiles else "review.kept"
        else:
            icon, key = "pass", "review.ended" if step.before.claims_made else "review.passed"
        canvas.icon(icon, around((below.centerx, below.y + 80), 90), theme.MUTED)
        canvas.text(say(key), Box(below.x, below.y + 134, below.width, 50), 32)

    def draw_badge(self, canvas: Canvas, centre: Spot, index: int) -> None:
        """The arena has nothing like a roll to show."""
