"""Plays EinStein matches and takes the luck of the dice out of the score."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean, stdev

import numpy as np

from game.ai.einstein import EinsteinBot
from game.ai.einstein.choices import RULES, legal_choices
from game.ai.einstein.moves import Moves
from game.ai.einstein.network import shared_network
from game.ai.einstein.opening import any_arrangement
from game.ai.einstein.packed import Floats, pack
from game.ai.einstein.search import static_values
from game.rules.einstein import DARK, LIGHT, Action, Position
from game.rules.protocol import Finished

Player = Callable[[Sequence[Position], Random], Action]
"""Gets every rolled position of the game so far, and moves in the last."""


@dataclass(frozen=True)
class Estimate:
    """A mean and the half-width of its 95% interval."""

    mean: float
    margin: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        return cls(fmean(samples), 1.96 * stdev(samples) / len(samples) ** 0.5)

    def percent(self, digits: int = 1) -> str:
        return f"{100 * self.mean:.{digits}f} ± {100 * self.margin:.{digits}f}"


@dataclass(frozen=True)
class Score:
    """The first player's results, and the CPU seconds of both players' moves."""

    wins: Estimate
    without_luck: Estimate
    seconds: tuple[list[float], list[float]]

    def __str__(self) -> str:
        first, second = (1000 * fmean(seconds) for seconds in self.seconds)
        return (
            f"won {self.wins.percent()}%, without luck {self.without_luck.percent()}%, "
            f"{first:.1f} ms a move (at most {1000 * max(self.seconds[0]):.0f}) against {second:.1f}"
        )


def level_player(level: int) -> Player:
    bot = EinsteinBot(level)
    return lambda history, rng: bot.choose(history[-1], rng)


def random_player(history: Sequence[Position], rng: Random) -> Action:
    return rng.choice(legal_choices(history[-1])).move


def deal(rng: Random) -> Position:
    position = RULES.start()
    while position.to_arrange:
        position, _ = RULES.apply(position, any_arrangement(rng))
    return position


def play_match(first: Player, second: Player, games: int, seed: int) -> Score:
    """Each deal is played twice, with the players swapping sides."""
    dice, slips = Random(seed), Random(f"slips {seed}")
    seconds: tuple[list[float], list[float]] = ([], [])
    first, second = _timed(first, seconds[0]), _timed(second, seconds[1])
    wins, without_luck = [], []
    for _ in range(games // 2):
        start = deal(dice)
        won_as_light, luck_as_light = _play_game(start, (first, second), dice, slips)
        lost_as_dark, bad_luck_as_dark = _play_game(start, (second, first), dice, slips)
        wins.append((won_as_light + 1 - lost_as_dark) / 2)
        without_luck.append(wins[-1] - (luck_as_light - bad_luck_as_dark) / 2)
    return Score(Estimate.of(wins), Estimate.of(without_luck), seconds)


def _play_game(
    position: Position, players: Sequence[Player], dice: Random, slips: Random
) -> tuple[bool, float]:
    """Whether light won, and light's luck.

    A roll's luck is its value less the mean of all six faces. That averages zero however poor the values
    are, so subtracting it narrows the interval without favouring anybody.
    """
    history, luck = [], 0.0
    while not isinstance(outcome := RULES.turn(position), Finished):
        faces, roll = _face_values(position), dice.randint(1, 6)
        luck += float(faces[roll - 1] - faces.mean()) * (-1 if position.mover == DARK else 1)
        history.append(replace(position, roll=roll))
        position, _ = RULES.apply(history[-1], players[position.mover](history, slips))
    return outcome.winner == LIGHT, luck


def _face_values(position: Position) -> Floats:
    moves = Moves(np.array([pack(position)]))
    return moves.best_by_face(1 - static_values(moves.children, shared_network()))[:, 0]


def _timed(player: Player, seconds: list[float]) -> Player:
    def timed_player(history: Sequence[Position], rng: Random) -> Action:
        began = time.thread_time()
        action = player(history, rng)
        seconds.append(time.thread_time() - began)
        return action

    return timed_player
