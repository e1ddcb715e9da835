"""What the value network is told about one side. Nothing here depends on the other side."""

import numpy as np
from numpy.typing import NDArray

from .die import FACE_BITS, stones_left
from .packed import SQUARES, STONES, Floats, Ints, squares_of
from .race import DISTANCES, PLACE_VALUES, paces_after_step, shared_race

_PLANES = 5
_RACE_TURNS = 9
_STONE_ROWS = _PLANES * SQUARES
_RACE_ROWS = _STONE_ROWS + 4 * STONES
FEATURES = _RACE_ROWS + _RACE_TURNS + 2


def describe(sides: Ints) -> tuple[Floats, Ints]:
    """The inputs by feature and side, and each side's pace."""
    race, count = shared_race(), len(sides)
    squares = squares_of(sides)
    distances = DISTANCES.take(squares)
    paces = PLACE_VALUES @ distances
    turns = race.mean_turns.take(paces)
    faces = FACE_BITS.take(stones_left(squares), axis=1)
    without_stone = paces - distances * PLACE_VALUES[:, None]
    turns_without = np.where(without_stone == 0, turns + 4, race.mean_turns.take(without_stone))

    inputs = np.zeros((FEATURES, count), dtype=np.float32)
    planes = inputs[:_STONE_ROWS].reshape(_PLANES, SQUARES * count)
    occupied, mobility, cost_of_loss, gain_of_step, reach = planes
    places = squares * count + np.arange(count)
    occupied[places] = 1
    mobility[places] = np.bitwise_count(faces) * np.float32(1 / 3)
    cost_of_loss[places] = (turns_without - turns) / 2
    gain_of_step[places] = (turns - race.mean_turns.take(paces_after_step(paces, distances))) / 2
    planes[:, :count] = 0  # Captured stones were written to square 0.
    reach[:] = _faces_reaching(places, faces) * np.float32(1 / 3)

    by_distance = inputs[_STONE_ROWS:_RACE_ROWS].reshape(4, STONES, count)
    by_distance[:] = distances == np.arange(1, 5)[:, None, None]
    inputs[_RACE_ROWS:-2] = race.on_the_way.take(paces, axis=0)[:, 1 : _RACE_TURNS + 1].T
    inputs[-2] = turns / 2 - 2
    inputs[-1] = 1
    return inputs, paces


def _faces_reaching(places: Ints, faces: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """For each square and side, how many faces of the die let a stone step there."""
    board = np.zeros((5, 5, places.shape[1]), dtype=np.uint8)
    board.put(places, faces)
    reaching = np.zeros_like(board)
    reaching[:-1] = board[1:]
    reaching[:, :-1] |= board[:, 1:]
    reaching[:-1, :-1] |= board[1:, 1:]
    return np.bitwise_count(reaching).ravel()
