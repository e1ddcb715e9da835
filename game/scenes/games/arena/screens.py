"""The arena on screen."""

from collections.abc import Sequence

from ....i18n import Translator
from ....level_files import Scenery
from ....play.game import Game
from ....play.review import Review
from ....rules.arena import VARIANTS
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.geometry import Box, around, centred_row
from ...kit import figures
from ...kit.screen import Screen
from ...kit.shell import Shell
from ...table.lesson import Lesson
from ...table.mode import TableMode
from ...table.tools import TableTools
from ..screens import GameScreens, ReviewView
from . import lessons


class ArenaScreens(GameScreens):
    def table(self, shell: Shell, tools: TableTools, game: Game, mode: TableMode, scenery: Scenery) -> Screen:
        from .pips.scene import PipScene
        from .scene import ArenaScene

        scene = PipScene if VARIANTS[game.setup.game].pips else ArenaScene
        return scene(shell, tools, game, mode, scenery)

    def review(self, review: Review, scenery: Scenery) -> ReviewView:
        from .review import ArenaReview

        return ArenaReview(review, scenery)

    def lessons(self, course: str) -> Sequence[Lesson]:
        return lessons.COURSES[course]

    def rules(self, say: Translator, game: str) -> list[tuple[str, str]]:
        variant, pictures = VARIANTS[game], dict(lessons.RULES)
        if variant.house:
            return [
                (say(f"rule_six.{name}", top=variant.top), shown)
                for name, shown in lessons.RULES_OF_SIX.items()
            ]
        for feature, extra in lessons.RULES_BY_FEATURE.items():
            pictures |= extra if getattr(variant, feature) else {}
        return [(say(f"rule.arena.{name}", top=variant.top), picture) for name, picture in pictures.items()]

    def draw_contents(self, canvas: Canvas, say: Translator, game: str, box: Box) -> None:
        operations = VARIANTS[game].operations
        for operation, place in zip(operations, centred_row(box, len(operations), 36, 5), strict=True):
            canvas.slab(place, theme.TEAL, 9)
            canvas.icon(figures.operation_icon(say, operation), around(place.center, 28), theme.INK)


SCREENS = ArenaScreens()
