"""How much winning chance level 5 gains by arranging its stones, as the judge sees it."""

import argparse
from random import Random

from game.ai.einstein import EinsteinBot, EinsteinJudge
from game.rules.einstein import DARK, LIGHT, EinsteinRules

from .einstein_games import Estimate


def lights_chance(starter: int, light: EinsteinBot, rng: Random) -> float:
    """Dark's stones are dealt at random. The starter sets up first."""
    rules, bots = EinsteinRules(starter, arrange=True), (light, EinsteinBot(1))
    position = rules.start()
    while position.to_arrange:
        position, _ = rules.apply(position, bots[position.to_arrange[0]].choose(position, rng))
    chance = EinsteinJudge().chance(position)
    assert chance is not None
    return chance


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = Random(arguments.seed)
    for starter, turn in ((LIGHT, "first"), (DARK, "second")):
        dealt, arranged = (
            Estimate.of([lights_chance(starter, EinsteinBot(level), rng) for _ in range(arguments.deals)])
            for level in (1, 5)
        )
        print(f"moving {turn}: {dealt.percent()}% when dealt, {arranged.percent()}% when arranged")


if __name__ == "__main__":
    main()
