"""EinStein in review: the board, the winning chance split into luck and skill, and the faces rolled."""

from collections import Counter

from ....i18n import Translator
from ....level_files import Scenery
from ....play.game import Game
from ....play.review import Review
from ....rules.einstein import NUMBERS, DieRolled, Move, Stone
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.geometry import Box, Spot, around, columns, rows
from ...kit import figures
from ...kit.arena_board import BOARD_BOX
from .board_view import EinsteinBoardView

_SIDES = ("light", "dark")


class EinsteinReview:
    def __init__(self, review: Review, scenery: Scenery) -> None:
        self._review, self._scenery = review, scenery

    def draw_position(self, canvas: Canvas, index: int, colour: str, better: Move | None) -> None:
        step, board = self._review.steps[index], EinsteinBoardView(canvas, BOARD_BOX, self._scenery)
        board.draw_floor()
        board.draw_stones(step.before)
        board.draw_arrow(step.action, colour)
        if better:
            board.draw_arrow(better, theme.LEAF)
            canvas.sprite("pieces/star", around(board.box(better.target).move(-14, 14).topright, 44))

    def draw_spotlight(self, canvas: Canvas, box: Box, index: int) -> None:
        step, board = self._review.steps[index], EinsteinBoardView(canvas, box, self._scenery)
        board.draw_floor(with_backdrop=False)
        for cell in (step.action.origin, step.action.target):
            square = board.box(cell)
            canvas.sprite("pieces/rays", around(square.center, square.width * 1.9), tint=theme.GOLD)
            canvas.ring(square, theme.GOLD, square.width * 0.2, square.width * 0.07, halo=theme.WHITE)
        board.draw_stones(step.before)
        board.draw_arrow(step.action, theme.LEAF)

    def picture(self, index: int, action: Move) -> str:
        before = self._review.steps[index].before
        stone, taken = _word(before.stone_at(action.origin)), before.stone_at(action.target)
        effect = f"piece:impact {_word(taken)}" if taken else f"footsteps piece:flag-{_SIDES[before.mover]}"
        return f"die:{before.roll} next {stone} | {stone} {effect}"

    def draw_details(self, canvas: Canvas, say: Translator, box: Box, index: int) -> None:
        _draw_graph(canvas, say, Box(box.x, box.y, box.width, 208), self._review, index)
        _draw_faces(canvas, Box(box.x, box.y + 210, box.width, 78), self._review)

    def draw_badge(self, canvas: Canvas, centre: Spot, index: int) -> None:
        figures.die(canvas, self._review.steps[index].before.roll, centre, 54)


def _word(stone: Stone | None) -> str:
    assert stone is not None
    return f"{_SIDES[stone.side]}:{stone.number}"


def faces_rolled(game: Game, seat: int) -> Counter[int]:
    events = (event for step in game.match.steps for event in step.events)
    return Counter(event.face for event in events if isinstance(event, DieRolled) and event.side == seat)


def _draw_graph(canvas: Canvas, say: Translator, box: Box, review: Review, index: int) -> None:
    """From the first pupil's side: the chance as a line, and under it what each roll and move changed."""
    seat, moments = min(review.pupils), review.moments
    sign = 1 if seat == 0 else -1
    plot = Box(box.x + 46, box.y, box.width - 52, 100)
    step = plot.width / len(review.steps)
    canvas.slab(Box(plot.x - 6, plot.y, plot.width + 12, 172), theme.WHITE, 12)
    canvas.slab(Box(plot.x + step * index, plot.y, step, 172), theme.blend(theme.GOLD, theme.WHITE, 0.45), 3)
    canvas.slab(around(plot.center, plot.width, 2), theme.SAND, 1)
    for shown, y in ((seat, plot.top + 19), (1 - seat, plot.bottom - 19)):
        figures.animal(canvas, review.game.setup.seats[shown].figure, around((box.x + 18, y), 38))
    if not review.ready:
        return
    chances = [0.5 + sign * ((moment.chance or 0) - 0.5) for moment in moments]
    opening = chances[0] - sign * (moments[0].luck + moments[0].skill)
    heights = (plot.bottom - 5 - (plot.height - 10) * chance for chance in (opening, *chances))
    canvas.path([(plot.x + step * at, y) for at, y in enumerate(heights)], theme.EMBER, 5)
    legend = columns(Box(box.x, box.bottom - 34, box.width, 30), 3, 4)
    _label(
        canvas, legend[0], "trophy", theme.EMBER, f"{say('review.chance')} {round(100 * chances[index])} %"
    )
    parts = (
        ("luck", "clover", theme.LEAF, [sign * moment.luck for moment in moments]),
        ("skill", "hint", theme.VIOLET, [sign * moment.skill for moment in moments]),
    )
    largest = max(0.05, *(abs(change) for *_, changes in parts for change in changes))
    for number, (name, icon, colour, changes) in enumerate(parts):
        lane = Box(plot.x, plot.bottom + 35 * number, plot.width, 35)
        canvas.icon(icon, around((box.x + 18, lane.centery), 28), colour)
        for at, change in enumerate(changes):
            height = max(2, round(17 * abs(change) / largest))
            bar = Box(lane.x + step * at + 1, lane.centery - height * (change > 0), step - 2, height)
            canvas.slab(bar, colour, 1)
        total = f"{round(100 * sum(changes[: index + 1])):+}".replace("-", "−")
        _label(canvas, legend[number + 1], icon, colour, f"{say(f'review.{name}')} {total}")


def _label(canvas: Canvas, box: Box, icon: str, colour: str, words: str) -> None:
    canvas.icon(icon, around((box.x + 14, box.centery), 26), colour)
    canvas.text(words, Box(box.x + 32, box.y, box.width - 32, box.height), 19, colour, "body", "left")


def _draw_faces(canvas: Canvas, box: Box, review: Review) -> None:
    for seat, row in enumerate(rows(box, 2, 2)):
        figures.animal(canvas, review.game.setup.seats[seat].figure, around((row.x + 18, row.centery), 36))
        rolled = faces_rolled(review.game, seat)
        for face, place in zip(
            NUMBERS, columns(Box(row.x + 46, row.y, row.width - 46, row.height), 6, 2), strict=True
        ):
            figures.die(canvas, face, (place.x + 16, place.centery), 34)
            canvas.text(
                f"{rolled[face]}×",
                Box(place.x + 35, place.y, place.width - 35, place.height),
                19,
                face="body",
                align="left",
            )
