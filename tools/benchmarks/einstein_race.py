"""Plays an EinStein level against full-width expectimax over the race evaluation."""

import argparse
import sys
from collections.abc import Sequence
from random import Random

from game.ai.einstein.choices import legal_choices
from game.ai.einstein.race import shared_race
from game.ai.einstein.rating import rate
from game.ai.einstein.search import Effort
from game.ai.protocol import LEVELS
from game.rules.einstein import Action, Position

from .einstein_games import Player, level_player, play_match


def race_player(depth: int) -> Player:
    """The player's own move counts as the first ply."""
    effort = Effort(nodes=sys.maxsize, plies=depth - 1, widest_ply=sys.maxsize)

    def choose(history: Sequence[Position], rng: Random) -> Action:
        choices = legal_choices(history[-1])
        chances = rate(choices, shared_race(), [effort])
        return choices[chances.index(max(chances))].move

    return choose


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=int, choices=LEVELS, default=5)
    parser.add_argument("--depth", type=int, default=6)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print(
        play_match(
            level_player(arguments.level), race_player(arguments.depth), arguments.games, arguments.seed
        )
    )


if __name__ == "__main__":
    main()
