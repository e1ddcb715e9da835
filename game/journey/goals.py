"""What a stop asks of the child, and whether an arena turn has achieved it."""

from enum import StrEnum

from ..rules import Cell
from ..rules.arena import ArenaRules, Table

CHILD, RIVAL = 0, 1


class Goal(StrEnum):
    ROW = "row"
    BLOCK = "block"
    FORK = "fork"
    TWO = "two"
    ALL = "all"
    MOVE = "move"
    MATCH = "match"
    RIVAL = "rival"
    DRAGON = "dragon"

    @property
    def is_match(self) -> bool:
        return self in (Goal.MATCH, Goal.RIVAL)

    @property
    def has_puzzles(self) -> bool:
        return not self.is_match and self is not Goal.DRAGON


class Idea(StrEnum):
    """What a stop's puzzles cannot be solved without."""

    PLUS = "plus"
    MINUS = "minus"
    TIMES = "times"
    DIVIDE = "divide"
    CHAIN = "chain"
    PAIR = "pair"
    TENS = "tens"
    JOKER = "joker"
    HUNDRED = "hundred"
    DIAGONAL = "diagonal"
    CAPTURE = "capture"
    LAST = "last"
    CHOOSE = "choose"
    OWN = "own"
    DODGE = "dodge"
    SPARE = "spare"


def gaps(rules: ArenaRules, table: Table, seat: int) -> set[Cell]:
    """The free fields that would each complete a row for the seat."""
    owners = table.owners
    nearly = (line for line in rules.lines if [*map(owners.get, line)].count(seat) == len(line) - 1)
    return {cell for line in nearly for cell in line if cell not in owners}


def is_met(goal: Goal, rules: ArenaRules, start: Table, table: Table) -> bool:
    """Whoever finds a row has solved the puzzle, whatever it asked."""
    if table.winner == CHILD:
        return True
    match goal:
        case Goal.BLOCK:
            return not gaps(rules, table, RIVAL)
        case Goal.FORK:
            return len(gaps(rules, table, CHILD)) >= 2
        case Goal.TWO:
            return len(table.chips) - len(start.chips) == 2
        case Goal.ALL:
            return not table.players[CHILD].held
    return False
