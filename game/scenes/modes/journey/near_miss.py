"""A puzzle's try with a right sum that did not reach the goal, and a picture of what would."""

from dataclasses import dataclass

from ....journey.puzzles import ArenaPuzzle
from ....level_files import Scenery
from ....play.game import Game
from ....rules import Cell
from ....rules.arena import Claim
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.geometry import Box
from ...kit.arena_board import ArenaBoardView


@dataclass(frozen=True)
class NearMiss:
    puzzle: ArenaPuzzle
    game: Game
    scenery: Scenery
    taken: frozenset[Cell]
    wanted: frozenset[Cell]

    @classmethod
    def of(cls, puzzle: object, game: Game, scenery: Scenery) -> "NearMiss | None":
        """None if the child took no field."""
        taken = frozenset(step.action.cell for step in game.match.steps if isinstance(step.action, Claim))
        if not taken or not isinstance(puzzle, ArenaPuzzle):
            return None
        ways = (frozenset(claim.cell for claim in solution) for solution in puzzle.solutions(puzzle.start))
        wanted = max(ways, key=lambda cells: (len(cells & taken), -len(cells)))
        return cls(puzzle, game, scenery.fitted_to(puzzle.rules.area), taken, wanted)

    @property
    def title_key(self) -> str:
        return "journey.other_sum" if self.taken <= self.wanted else "journey.other_field"

    def draw(self, canvas: Canvas, box: Box) -> None:
        rules = self.puzzle.rules
        board = ArenaBoardView.of(canvas, self.scenery, rules, self.game.setup.seats, box)
        board.draw_inset()
        board.draw_fields(self.puzzle.start.owners)
        for cell in self.taken - self.wanted:
            board.mark(cell, theme.MUTED)
        for cell in self.wanted:
            board.recommend(cell)
