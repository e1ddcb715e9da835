"""How much winning chance an EinStein level gives away on exactly solved positions."""

import argparse
import json
import time
from pathlib import Path
from random import Random

from game.ai.einstein import EinsteinBot
from game.ai.einstein.choices import RULES
from game.ai.protocol import LEVELS
from game.rules.einstein import Action, Position, parse_position

from .einstein_games import Estimate

SOLVED = Path(__file__).resolve().parents[2] / "tests" / "data" / "einstein-solved.jsonl"
Solved = tuple[Position, dict[Action, float]]


def read_solved(path: Path = SOLVED) -> list[Solved]:
    """Positions, each with the mover's exact chance after every move."""
    cases = map(json.loads, path.read_text("utf-8").splitlines())
    return [
        (
            parse_position(case["position"]),
            {RULES.parse(move): value for move, value in case["moves"].items()},
        )
        for case in cases
    ]


def measure(level: int, cases: list[Solved]) -> tuple[Estimate, Estimate]:
    """The regret, and the error of the chance stated for the chosen move."""
    bot, rng = EinsteinBot(level), Random(1)
    regrets, errors = [], []
    for position, exact in cases:
        move, chances = bot.analyse(position, rng)
        regrets.append(max(exact.values()) - exact[move])
        errors.append(abs(chances[move] - exact[move]))
    return Estimate.of(regrets), Estimate.of(errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--solved", type=Path, default=SOLVED)
    arguments = parser.parse_args()
    cases = read_solved(arguments.solved)
    for level in arguments.levels:
        began = time.thread_time()
        regret, error = measure(level, cases)
        milliseconds = 1000 * (time.thread_time() - began) / len(cases)
        print(
            f"level {level}: regret {regret.percent(4)} points, chance off by {error.percent(3)} points, "
            f"{milliseconds:.1f} ms a move"
        )


if __name__ == "__main__":
    main()
