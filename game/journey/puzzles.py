"""The two kinds of puzzle: one arena turn with a goal, and one EinStein move."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..rules import Decision
from ..rules.arena import ArenaRules, Claim, Table, laid_tiles
from ..rules.einstein import Move, Position
from .goals import CHILD, Goal, is_met

Solution = tuple[Claim, ...]


@dataclass(frozen=True)
class ArenaPuzzle:
    goal: Goal
    rules: ArenaRules
    start: Table

    def is_solved(self, table: Table) -> bool:
        return is_met(self.goal, self.rules, self.start, table)

    def claims(self, table: Table) -> list[Claim]:
        """What the child can still take in this turn."""
        if self.rules.turn(table) != Decision(CHILD):
            return []
        return [action for action in self.rules.actions(table) if isinstance(action, Claim)]

    def solutions(self, table: Table) -> Iterator[Solution]:
        for claim in self.claims(table):
            after = self.rules.apply(table, claim)[0]
            if self.is_solved(after):
                yield (claim,)
            else:
                yield from ((claim, *rest) for rest in self.solutions(after))

    def shortest_solution(self, table: Table) -> Solution | None:
        return min(self.solutions(table), key=tiles_in, default=None)


@dataclass(frozen=True)
class MovePuzzle:
    start: Position
    answer: Move


Puzzle = ArenaPuzzle | MovePuzzle


def tiles_in(solution: Solution) -> int:
    return sum(len(laid_tiles(claim.sum)) for claim in solution)
