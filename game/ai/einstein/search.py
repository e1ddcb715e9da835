"""Expectimax, a whole ply at a time, that follows the likely lines deeply and the unlikely ones briefly.

Each position has a weight: roughly the chance that the game gets there if both sides pick plausible
moves. Positions that weigh too little keep their static value. Where none do, the result is exact.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .moves import Moves
from .packed import FACES, LOST, Floats, Ints, distinct

Evaluation = Callable[[Ints], Floats]


@dataclass(frozen=True)
class Effort:
    """`nodes` limits the positions expanded. A ply of up to `full_width` positions is expanded whole."""

    nodes: int
    plies: int = 99
    least_weight: float = 0.0
    full_width: int = 0
    # A move that looks this much worse than the best one gets 1/e of its weight.
    doubt: float = 0.02


@dataclass(frozen=True)
class _Ply:
    values: Floats
    expanded: Ints
    moves: Moves
    child_places: Ints


def search(positions: Ints, weights: Floats, evaluate: Evaluation, effort: Effort) -> Floats:
    """The mover's winning chance in each position, before the roll."""
    plies: list[_Ply] = []
    nodes_left = effort.nodes
    values = static_values(positions, evaluate)
    while len(plies) < effort.plies:
        expanded = _worth_expanding(positions, values, weights, effort, nodes_left)
        if not len(expanded):
            break
        nodes_left -= len(expanded)
        moves = Moves(positions[expanded])
        positions, places = distinct(moves.children)
        plies.append(_Ply(values, expanded, moves, places))
        values = static_values(positions, evaluate)
        shares = _shares(moves, 1 - values[places], effort.doubt) * weights[expanded][moves.parents]
        weights = np.bincount(places, shares).astype(np.float32)
    for ply in reversed(plies):
        ply.values[ply.expanded] = ply.moves.best_by_face(1 - values[ply.child_places]).mean(axis=0)
        values = ply.values
    return values


def static_values(positions: Ints, evaluate: Evaluation) -> Floats:
    values = np.zeros(len(positions), dtype=np.float32)
    open_games = positions != LOST
    values[open_games] = evaluate(positions[open_games])
    return values


def _worth_expanding(
    positions: Ints, values: Floats, weights: Floats, effort: Effort, nodes_left: int
) -> Ints:
    # The static value errs least where the game is all but decided.
    urgency = weights * (2 * np.sqrt(values * (1 - values)) + 0.05)
    wanted = positions != LOST
    if len(positions) > effort.full_width:
        wanted &= urgency >= effort.least_weight
    chosen = np.flatnonzero(wanted)
    # Half is kept back for the plies to come.
    room = nodes_left // 2
    if len(chosen) > room:
        chosen = np.sort(chosen[np.argsort(-urgency[chosen], kind="stable")[:room]])
    return chosen


def _shares(moves: Moves, chances: Floats, doubt: float) -> Floats:
    """How much of its position's weight each move passes on."""
    gaps = moves.best_by_face(chances).take(moves.parents, axis=1) - chances
    allowed = moves.faces >> np.arange(FACES, dtype=np.uint8)[:, None] & 1
    shares: Floats = (allowed * np.exp(np.abs(gaps).clip(max=30 * doubt) / -doubt)).mean(axis=0)
    return shares
