"""How EinStein is played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from ..grid import Cell
from ..protocol import Chance, Decision, Finished, IllegalAction
from . import notation
from .events import DieRolled, Event, GameWon, StoneCaptured, StoneMoved, StonesArranged
from .state import (
    BOARD,
    DARK,
    GOALS,
    HOMES,
    LIGHT,
    NO_STONES,
    NUMBERS,
    Action,
    Arrange,
    Move,
    Position,
    Roll,
    Squares,
    Stone,
)

_STEPS = (((1, -1), (0, -1), (1, 0)), ((-1, 1), (0, 1), (-1, 0)))
_ARRANGEMENTS = tuple(Arrange(numbers) for numbers in permutations(NUMBERS))
_DEAL = Chance[Action](tuple((arrangement, 1) for arrangement in _ARRANGEMENTS))
_DIE = Chance[Action](tuple((Roll(face), 1) for face in NUMBERS))


def movable_stones(position: Position) -> tuple[Stone, ...]:
    """Rules 4 and 5: the rolled stone, or else its nearest neighbours in number."""
    if position.roll is None:
        return ()
    left = [stone.number for stone, _ in position.stones() if stone.side == position.mover]
    lower = [number for number in left if number <= position.roll]
    higher = [number for number in left if number >= position.roll]
    return tuple(Stone(position.mover, number) for number in sorted({*lower[-1:], *higher[:1]}))


def targets(side: int, origin: Cell) -> tuple[Cell, ...]:
    """Rule 6: the squares one step toward the goal, the diagonal first."""
    cells = (Cell(origin.column + right, origin.row + down) for right, down in _STEPS[side])
    return tuple(cell for cell in cells if BOARD.holds(cell))


@dataclass(frozen=True)
class EinsteinRules:
    """With `arrange`, each player sets up their own stones; otherwise they are dealt."""

    starter: int = LIGHT
    arrange: bool = False

    def __post_init__(self) -> None:
        if self.starter not in (LIGHT, DARK):
            raise ValueError(f"the starter is light (0) or dark (1), not {self.starter}")

    def start(self) -> Position:
        return Position((NO_STONES, NO_STONES), self.starter, to_arrange=(self.starter, 1 - self.starter))

    def turn(self, state: Position) -> Decision | Chance[Action] | Finished:
        if state.to_arrange:
            return Decision(state.to_arrange[0]) if self.arrange else _DEAL
        return _outcome(state) or (_DIE if state.roll is None else Decision(state.mover))

    def actions(self, state: Position) -> Sequence[Action]:
        if not isinstance(self.turn(state), Decision):
            return ()
        if state.to_arrange:
            return _ARRANGEMENTS
        movable = movable_stones(state)
        origins = (cell for stone, cell in state.stones() if stone in movable)
        return [Move(origin, target) for origin in origins for target in targets(state.mover, origin)]

    def apply(self, state: Position, action: Action) -> tuple[Position, Sequence[Event]]:
        if isinstance(self.turn(state), Finished):
            raise IllegalAction("game_over")
        match action:
            case Arrange(numbers) if state.to_arrange and tuple(sorted(numbers)) == NUMBERS:
                return _arrange(state, numbers)
            case Roll(face) if not state.to_arrange and state.roll is None and face in NUMBERS:
                return replace(state, roll=face), [DieRolled(state.mover, face)]
            case Move() if state.roll is not None:
                return _move(state, action)
        raise IllegalAction("not_now")

    def parse(self, text: str) -> Action:
        return notation.parse_action(text)

    def notate(self, action: Action) -> str:
        return notation.format_action(action)


def _outcome(position: Position) -> Finished | None:
    """Rule 8."""
    for side in (LIGHT, DARK):
        at_goal = GOALS[side] in position.squares[side]
        if at_goal or position.squares[1 - side] == NO_STONES:
            return Finished((1, 2) if side == LIGHT else (2, 1), side, "goal" if at_goal else "captured_all")
    return None


def _arrange(position: Position, numbers: tuple[int, ...]) -> tuple[Position, list[Event]]:
    side = position.to_arrange[0]
    placed: Squares = tuple(HOMES[side][numbers.index(number)] for number in NUMBERS)
    squares = (placed, position.squares[DARK]) if side == LIGHT else (position.squares[LIGHT], placed)
    return replace(position, squares=squares, to_arrange=position.to_arrange[1:]), [StonesArranged(side)]


def _move(position: Position, move: Move) -> tuple[Position, list[Event]]:
    stone = _stone_to_move(position, move)
    events: list[Event] = [StoneMoved(stone, move.origin, move.target)]
    if captured := position.stone_at(move.target):
        events.append(StoneCaptured(captured, move.target))
    changes = {move.target: None, move.origin: move.target}
    light, dark = (tuple(cell and changes.get(cell, cell) for cell in side) for side in position.squares)
    after = Position((light, dark), 1 - position.mover)
    if _outcome(after):
        events.append(GameWon(position.mover))
    return after, events


def _stone_to_move(position: Position, move: Move) -> Stone:
    stone, movable = position.stone_at(move.origin), movable_stones(position)
    if stone is None:
        raise IllegalAction("no_stone")
    if stone.side != position.mover:
        raise IllegalAction("not_your_stone")
    if stone not in movable and len(movable) == 1:
        raise IllegalAction("must_move", number=movable[0].number)
    if stone not in movable:
        raise IllegalAction("must_move_either", lower=movable[0].number, higher=movable[1].number)
    if move.target not in targets(stone.side, move.origin):
        raise IllegalAction("one_step")
    return stone
