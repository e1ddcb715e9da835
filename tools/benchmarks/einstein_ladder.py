"""Plays each EinStein level against the one below, and level 1 against random moves."""

import argparse

from game.ai.protocol import LEVELS

from .einstein_games import level_player, play_match, random_player


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--levels", type=int, nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for level in arguments.levels:
        below = level_player(level - 1) if level > 1 else random_player
        score = play_match(level_player(level), below, arguments.games, arguments.seed)
        print(f"level {level} against {level - 1 or 'random'}: {score}", flush=True)


if __name__ == "__main__":
    main()
