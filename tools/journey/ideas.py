"""Whether a puzzle really turns on the idea that its stop names."""

from dataclasses import replace

from game.journey.goals import CHILD, Idea
from game.journey.puzzles import ArenaPuzzle, MovePuzzle, Puzzle
from game.rules import Cell
from game.rules.arena import Operation, laid_tiles, steps_of
from game.rules.einstein import BOARD, DARK, LIGHT, EinsteinRules, Move, movable_stones, targets

_OPERATIONS = dict(zip((Idea.PLUS, Idea.MINUS, Idea.TIMES, Idea.DIVIDE), Operation, strict=True))


def turns_on(puzzle: Puzzle, idea: Idea) -> bool:
    return _shows(puzzle, idea) if isinstance(puzzle, MovePuzzle) else not _solvable_without(puzzle, idea)


def _solvable_without(puzzle: ArenaPuzzle, idea: Idea) -> bool:
    variant, child, solutions = puzzle.rules.variant, puzzle.start.player, puzzle.solutions(puzzle.start)
    match idea:
        case Idea.CHAIN:
            return any(all(len(laid_tiles(claim.sum)) == 2 for claim in claims) for claims in solutions)
        case Idea.PAIR:
            return any(len(claims) == 1 for claims in solutions)
        case Idea.TENS:
            variant = replace(variant, has_tens=False)
        case Idea.JOKER:
            child = replace(child, bonus=False)
        case Idea.HUNDRED:
            child = replace(child, hundred=None)
        case Idea.PLUS | Idea.MINUS:
            # The solver always adds and subtracts, so look at what it found instead.
            signs = (
                [step.operation for claim in claims for step in steps_of(claim.sum)] for claims in solutions
            )
            return any(_OPERATIONS[idea] not in used for used in signs)
        case _:
            kept = tuple(sign for sign in variant.operations if sign is not _OPERATIONS.get(idea))
            variant = replace(variant, operations=kept)
    start = puzzle.start.with_player(CHILD, child)
    return any(ArenaPuzzle(puzzle.goal, replace(puzzle.rules, variant=variant), start).solutions(start))


def _shows(puzzle: MovePuzzle, idea: Idea) -> bool:
    start, answer = puzzle.start, puzzle.answer
    moves = [move for move in EinsteinRules().actions(start) if isinstance(move, Move)]
    rivals = [cell for stone, cell in start.stones() if stone.side == DARK]
    diagonal, victim = targets(LIGHT, answer.origin)[0], start.stone_at(answer.target)

    faces_the_goal = answer.origin.column + answer.origin.row == BOARD.width - 1

    def is_attacked(cell: Cell) -> bool:
        return any(cell in targets(DARK, rival) for rival in rivals)

    return {
        Idea.DIAGONAL: answer.target == diagonal and faces_the_goal and len(moves) == 3,
        Idea.CAPTURE: answer.target in rivals and len(rivals) > 1,
        Idea.LAST: rivals == [answer.target],
        Idea.CHOOSE: len(movable_stones(start)) == 2,
        Idea.OWN: victim is not None and victim.side == LIGHT,
        Idea.DODGE: victim is None and is_attacked(diagonal) and not is_attacked(answer.target),
        Idea.SPARE: victim is None and any(move.target in rivals for move in moves),
    }.get(idea, False)
