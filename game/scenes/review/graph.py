"""EinStein's winning chance over the game, split into luck and skill, and the faces rolled."""

from itertools import accumulate

from ...i18n import Translator
from ...play.review import Review
from ...rules.einstein import NUMBERS
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.geometry import Box, around, columns, rows
from .. import figures


def draw_graph(canvas: Canvas, say: Translator, box: Box, review: Review, index: int) -> None:
    """From the first pupil's side. Luck and skill are running totals, drawn from the middle line."""
    seat, moments = min(review.pupils), review.moments
    sign = 1 if seat == 0 else -1
    chances = [0.5 + sign * ((moment.chance or 0) - 0.5) for moment in moments]
    luck = list(accumulate(sign * moment.luck for moment in moments))
    skill = list(accumulate(sign * moment.skill for moment in moments))
    plot = Box(box.x + 46, box.y, box.width - 76, box.height - 42)
    canvas.slab(plot.inflate(12, 0), theme.WHITE, 12)
    canvas.slab(around(plot.center, plot.width, 2), theme.SAND, 1)
    for shown, y in ((seat, plot.top + 19), (1 - seat, plot.bottom - 19)):
        figures.animal(canvas, review.game.setup.seats[shown].figure, around((box.x + 18, y), 38))
    step = plot.width / len(review.steps)
    canvas.slab(around((plot.x + step * (index + 1), plot.centery), 6, plot.height), theme.GOLD, 2)
    if not review.ready:
        return
    # Totals can pass 50 points; all three lines then shrink alike.
    reach = max(0.5, *map(abs, luck), *map(abs, skill))
    series = (
        ("luck", "clover", theme.LEAF, [0.5 + total for total in luck], f"{round(100 * luck[index]):+}"),
        ("skill", "hint", theme.VIOLET, [0.5 + total for total in skill], f"{round(100 * skill[index]):+}"),
        ("chance", "trophy", theme.EMBER, chances, f"{round(100 * chances[index])} %"),
    )
    legend = columns(Box(box.x, box.bottom - 36, box.width, 32), len(series), 4)
    for place, (name, icon, colour, values, figure), offset in zip(
        legend, series, (0.25, 0.5, 0.75), strict=True
    ):
        points = [
            (plot.x + step * at, plot.centery - (plot.height / 2 - 8) * (value - 0.5) / reach)
            for at, value in enumerate([0.5, *values])
        ]
        canvas.path(points, colour, 6 if name == "chance" else 3)
        # Each line carries its icon, so that it can be told without its colour.
        marker = points[round(offset * (len(points) - 1))]
        canvas.disc(marker, 24, colour)
        canvas.icon(icon, around(marker, 16), theme.WHITE)
        canvas.icon(icon, around((place.x + 14, place.centery), 26), colour)
        label = f"{say(f'review.{name}')} {figure}".replace("-", "−")
        canvas.text(
            label, Box(place.x + 32, place.y, place.width - 32, place.height), 19, colour, "body", "left"
        )


def draw_faces(canvas: Canvas, box: Box, review: Review) -> None:
    for seat, row in enumerate(rows(box, 2, 2)):
        figures.animal(canvas, review.game.setup.seats[seat].figure, around((row.x + 18, row.centery), 36))
        rolled = review.faces_rolled(seat)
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
