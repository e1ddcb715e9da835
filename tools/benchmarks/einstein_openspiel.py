"""Plays an EinStein level against OpenSpiel's Monte Carlo tree search. Needs `pip install open_spiel`."""

import argparse
import re
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import Any

import pyspiel

from game.ai.einstein.choices import legal_choices
from game.ai.protocol import LEVELS
from game.rules.einstein import LIGHT, Action, Position

from .einstein_games import level_player, play_match

_Board = frozenset[tuple[str, int, int]]
_EXPLORATION = 2.0
_MEMORY_MB = 1000


class OpenSpielPlayer:
    """Finds OpenSpiel's actions by comparing boards, which also checks its rules against ours.

    Its white always begins, from the bottom right: that is our light, mirrored.
    """

    def __init__(self, simulations: int, seed: int) -> None:
        self._game = pyspiel.load_game("einstein_wurfelt_nicht")
        self._rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        self._bot = pyspiel.MCTSBot(
            self._game, self._rollouts, _EXPLORATION, simulations, _MEMORY_MB, True, seed, False
        )
        empty = self._game.new_initial_state()
        self._black_setups = _actions_by_board(empty)
        white_setups = _actions_by_board(empty.child(0))
        self._white_setups = {_only("w", board): action for board, action in white_setups.items()}

    def __call__(self, history: Sequence[Position], rng: Random) -> Action:
        state = self._replay(history)
        moves = {_our_board(choice.after): choice.move for choice in legal_choices(history[-1])}
        if moves.keys() != _actions_by_board(state).keys():
            raise RuntimeError(f"OpenSpiel allows other moves than we do in\n{state}")
        return moves[_their_board(state.child(self._bot.step(state)))]

    def _replay(self, history: Sequence[Position]) -> Any:
        state, start = self._game.new_initial_state(), _our_board(history[0])
        state.apply_action(self._black_setups[_only("b", start)])
        state.apply_action(self._white_setups[_only("w", start)])
        for before, after in pairwise(history):
            _roll(state, before)
            state.apply_action(_actions_by_board(state)[_our_board(after)])
        _roll(state, history[-1])
        return state


def _roll(state: Any, position: Position) -> None:
    assert position.roll
    state.apply_action(position.roll - 1)


def _actions_by_board(state: Any) -> dict[_Board, int]:
    return {_their_board(state.child(action)): action for action in state.legal_actions()}


def _their_board(state: Any) -> _Board:
    squares = re.findall(r"\|(\w\w)\|", str(state))
    return frozenset((name, *divmod(index, 5)) for index, name in enumerate(squares) if name != "__")


def _our_board(position: Position) -> _Board:
    return frozenset(
        (f"{'w' if stone.side == LIGHT else 'b'}{stone.number}", cell.row, 4 - cell.column)
        for stone, cell in position.stones()
    )


def _only(colour: str, board: _Board) -> _Board:
    return frozenset(stone for stone in board if stone[0].startswith(colour))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=int, choices=LEVELS, default=5)
    parser.add_argument("--simulations", type=int, default=10_000)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    opponent = OpenSpielPlayer(arguments.simulations, arguments.seed)
    score = play_match(level_player(arguments.level), opponent, arguments.games, arguments.seed)
    print(score)
    if fmean(score.seconds[1]) < fmean(score.seconds[0]):
        raise SystemExit("OpenSpiel had less time than we did: raise --simulations")


if __name__ == "__main__":
    main()
