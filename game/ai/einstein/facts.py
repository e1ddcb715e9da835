"""Things a child can check on the board, which the reasons are made from."""

from dataclasses import replace

from ...rules.einstein import GOALS, NUMBERS, Position, Stone, movable_stones, targets
from ...rules.grid import Cell


def stones_of(position: Position, side: int) -> dict[Stone, Cell]:
    return {stone: cell for stone, cell in position.stones() if stone.side == side}


def steps_to_goal(position: Position, stone: Stone) -> int:
    cell, goal = stones_of(position, stone.side)[stone], GOALS[stone.side]
    return max(abs(cell.column - goal.column), abs(cell.row - goal.row))


def lead(position: Position, side: int) -> int:
    """The steps that the side's front stone still needs."""
    return min(steps_to_goal(position, stone) for stone in stones_of(position, side))


def faces_moving(position: Position, stone: Stone) -> set[int]:
    rolled = (replace(position, mover=stone.side, roll=face) for face in NUMBERS)
    return {state.roll for state in rolled if state.roll and stone in movable_stones(state)}


def danger(position: Position, stone: Stone) -> int:
    """How many faces of the die would let the other side capture the stone."""
    cell = position.square_of(stone)
    enemies = stones_of(position, 1 - stone.side)
    attackers = (enemy for enemy, origin in enemies.items() if cell in targets(enemy.side, origin))
    return len({face for attacker in attackers for face in faces_moving(position, attacker)})


def threatened_by(position: Position, stone: Stone) -> list[Stone]:
    """The other side's stones that this one could capture next, the nearest to its goal first."""
    reach = targets(stone.side, stones_of(position, stone.side)[stone])
    victims = [enemy for enemy, cell in stones_of(position, 1 - stone.side).items() if cell in reach]
    return sorted(victims, key=lambda victim: steps_to_goal(position, victim))
