"""Compares simulated Blitz players in every arena. Exits with 1 if a guesser gets a fifth of the score."""

import argparse
import sys
from statistics import mean

from game.catalog import PUBLISHED_ARENAS

from .blitz_players import GUESSERS, Player, fast_and_careful, play_round, slow_and_careful

LIMIT = 0.2


def mean_points(arena: str, player: Player, rounds: int, seed: int = 1) -> float:
    return mean(play_round(arena, player, seed + number).state.points for number in range(rounds))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print("arena", "fast", "slow", *GUESSERS, sep="\t")
    worst = 0.0
    for arena in PUBLISHED_ARENAS:
        fast, slow, *guessed = (
            mean_points(arena, player, arguments.rounds, arguments.seed)
            for player in (fast_and_careful, slow_and_careful, *GUESSERS.values())
        )
        shares = (f"{points:.0f} ({points / slow:.0%})" for points in guessed)
        print(arena, f"{fast:.0f}", f"{slow:.0f}", *shares, sep="\t", flush=True)
        worst = max(worst, max(guessed) / slow)
    return int(worst >= LIMIT)


if __name__ == "__main__":
    sys.exit(main())
