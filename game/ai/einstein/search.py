"""Expectimax, a whole ply at a time, that follows the likely lines deeply and the unlikely ones briefly.

Each position has a weight: roughly the chance that the game gets there if both sides pick plausible
moves. A position keeps its static value if its weight times that value's likely error is too small to
matter. Where none does, the result is exact.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .moves import Moves
from .packed import FACES, LOST, STONES, Floats, Ints, count_stones, distinct

Evaluation = Callable[[Ints], Floats]

# The network's measured error in an even game, by stones on the board. Fewer stones make sharper play.
_ERRORS = np.minimum(0.04, 0.0075 * 1.25 ** (2 * STONES - np.arange(2 * STONES + 1))).astype(np.float32)
# A move that trails by this many likely errors gets half its weight.
_DOUBT = 1.3
# By face and set of faces.
_FACE_SHARES = ((np.arange(1 << FACES) >> np.arange(FACES)[:, None] & 1) / FACES).astype(np.float32)


@dataclass(frozen=True)
class Effort:
    """How many positions a search expands, and which."""

    nodes: int
    plies: int = 99
    # The weighted error that a position may keep.
    tolerance: float = 0.0
    # A ply of up to this many positions is expanded whatever their weights.
    full_width: int = 0
    # Bounds the memory.
    widest_ply: int = 800
    # Moves that trail the best by more likely errors than this are not searched again.
    margin: float = 1.0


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
        errors = likely_errors(positions)
        # The static value errs least where the game is all but decided.
        urgency = weights * errors * (2 * np.sqrt(values * (1 - values)) + 0.05)
        expanded = _most_urgent(positions, urgency, effort, nodes_left)
        if not len(expanded):
            break
        nodes_left -= len(expanded)
        moves = Moves(positions[expanded])
        positions, places = distinct(moves.children)
        plies.append(_Ply(values, expanded, moves, places))
        values = static_values(positions, evaluate)
        parents = expanded[moves.parents]
        shares = _shares(moves, 1 - values[places], _DOUBT * errors[parents])
        weights = np.bincount(places, shares * weights[parents]).astype(np.float32)
    for ply in reversed(plies):
        ply.values[ply.expanded] = ply.moves.best_by_face(1 - values[ply.child_places]).mean(axis=0)
        values = ply.values
    return values


def static_values(positions: Ints, evaluate: Evaluation) -> Floats:
    values = np.zeros(len(positions), dtype=np.float32)
    open_games = positions != LOST
    values[open_games] = evaluate(positions[open_games])
    return values


def likely_errors(positions: Ints) -> Floats:
    return _ERRORS.take(count_stones(positions))


def plausibility(gaps: Floats, doubts: Floats) -> Floats:
    """Falls off slowly, because now and then a static value misses a capture and is far out."""
    weights: Floats = 1 / (1 + np.square(gaps / doubts))
    return weights


def _most_urgent(positions: Ints, urgency: Floats, effort: Effort, nodes_left: int) -> Ints:
    wanted = positions != LOST
    if len(positions) > effort.full_width:
        wanted &= urgency >= effort.tolerance
    chosen = np.flatnonzero(wanted)
    # Half is kept back for the plies to come.
    room = min(nodes_left // 2, effort.widest_ply)
    if len(chosen) > room:
        chosen = np.sort(chosen[np.argsort(-urgency[chosen], kind="stable")[:room]])
    return chosen


def _shares(moves: Moves, chances: Floats, doubts: Floats) -> Floats:
    """How much of its position's weight each move passes on."""
    gaps = moves.best_by_face(chances).take(moves.parents, axis=1) - chances
    shares: Floats = (_FACE_SHARES.take(moves.faces, axis=1) * plausibility(gaps, doubts)).sum(axis=0)
    return shares
