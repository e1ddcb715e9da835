"""Trains level 5's network by self-play: `python -m tools.arena.train`."""

import argparse
from collections import deque
from functools import cache
from pathlib import Path
from random import Random
from time import process_time

import numpy as np

from game.ai.arena.features import FEATURES
from game.ai.arena.fields import fields_of
from game.ai.arena.lens import Lens
from game.ai.arena.network import WEIGHTS, ArenaNetwork
from game.ai.arena.outlook import Floats
from game.catalog import PUBLISHED_ARENAS

from .fitting import Fitter
from .games import builtin_rules
from .selfplay import Example, play_for_examples

# Seats, and the share of each arena's games that they get.
_TABLES = ((2, 0.8), (3, 0.12), (4, 0.08))
_PRO_SEATS = 0.06
_ROUNDS_REMEMBERED = 12
_EXAMPLES_PER_STEP = 16
_CACHE_BYTES = 30_000_000


@cache
def _roomy_lens(arena: str, seats: int) -> Lens:
    return Lens(fields_of(builtin_rules(arena, seats)), _CACHE_BYTES)


def play_round(network: ArenaNetwork, games: int, rng: Random) -> tuple[Floats, Floats]:
    examples: list[Example] = []
    for arena in PUBLISHED_ARENAS:
        for seats, share in _TABLES:
            for _ in range(round(games * share / len(PUBLISHED_ARENAS))):
                pro_seats = frozenset(seat for seat in range(seats) if rng.random() < _PRO_SEATS)
                rules = builtin_rules(arena, seats, pro_seats)
                examples += play_for_examples(
                    rules, network, _roomy_lens(arena, seats), f"training {rng.random()}"
                )
    features, targets = zip(*examples, strict=True)
    return np.array(features), np.array(targets, np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--games", type=int, default=600, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()

    rng = Random(options.seed)
    start = ArenaNetwork.load(options.start) if options.start else None
    network, fitter = start or ArenaNetwork([np.zeros((FEATURES + 1, 1), np.float32)]), None
    memory: deque[tuple[Floats, Floats]] = deque(maxlen=_ROUNDS_REMEMBERED)
    for number in range(options.rounds):
        features, targets = play_round(network, options.games, rng)
        error = np.sqrt(np.mean((network(features) - targets) ** 2))
        memory.append((features, targets))
        # Early rounds are soon out of date.
        recent = list(memory)[-1 - number // 2 :]
        fitter = fitter or Fitter(features, rng, start)
        fitter.fit(
            np.concatenate([features for features, _ in recent]),
            np.concatenate([targets for _, targets in recent]),
            steps=len(targets) // _EXAMPLES_PER_STEP,
            rate=0.003 if number < options.rounds * 0.7 and not start else 0.001,
        )
        network = fitter.network()
        network.save(options.out)
        print(f"round {number + 1}: error {error:.4f} on new games, {process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()
