"""What the EinStein engine costs: loading, memory and the time of each kind of question. Not for Windows."""

import argparse
import resource
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from statistics import fmean

from game.rules.einstein import NUMBERS, EinsteinRules, Roll
from game.rules.protocol import Finished


def peak_mebibytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    seconds: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(name: str) -> Iterator[None]:
        began = time.thread_time()
        yield
        seconds[name].append(time.thread_time() - began)

    # The baseline for memory. It comes after `game`, which keeps its BLAS to one thread.
    import numpy  # noqa: F401

    baseline = peak_mebibytes()
    with timing("importing and loading"):
        from game.ai.einstein import EinsteinBot, EinsteinJudge
        from game.ai.einstein.network import shared_network

        shared_network()

    rules, rng = EinsteinRules(arrange=True), Random(arguments.seed)
    bot, judge = EinsteinBot(5), EinsteinJudge()
    for _ in range(arguments.games):
        position = rules.start()
        while position.to_arrange:
            with timing("arranging"):
                position, _ = rules.apply(position, bot.choose(position, rng))
        while not isinstance(rules.turn(position), Finished):
            rolled, _ = rules.apply(position, Roll(rng.choice(NUMBERS)))
            with timing("a move at level 5"):
                move = bot.choose(rolled, rng)
            with timing("reviewing a move"):
                judge.chance(position)
                judge.chance(rolled)
                judge.judge(rolled, move)
            position, _ = rules.apply(rolled, move)

    for name, samples in seconds.items():
        print(f"{name}: {1000 * fmean(samples):.0f} ms of CPU, at most {1000 * max(samples):.0f}")
    print(f"peak memory beyond numpy: {peak_mebibytes() - baseline:.1f} MiB")


if __name__ == "__main__":
    main()
