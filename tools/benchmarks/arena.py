"""Matches between the arena's computer players: `python -m tools.benchmarks.arena --help`."""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import sqrt

from game.ai.arena import ArenaBot, ReferenceBot
from game.ai.arena.bot import StyledBot
from game.ai.arena.casual import CasualPlayer
from game.rules.arena import VARIANTS, ArenaRules

from ..arena.games import Player, builtin_rules, decisions

Entrant = Callable[[ArenaRules], Player]
# Stands for a small child: adds two tiles at most, never blocks, and takes every other field at random.
_BEGINNER = CasualPlayer((0.8, 0, 0, 0), blocks=0, seeks_second=0, picks_at_random=0.5, noise=0.7)


@dataclass
class Tally:
    """`outright` counts the wins that came before anybody ran out of chips."""

    decided: int = 0
    wins: int = 0
    outright: int = 0
    decided_outright: int = 0
    turns: int = 0
    ended_by_passing: int = 0


def share(successes: int, trials: int) -> str:
    """In percent, with Wilson's 95% interval."""
    if not trials:
        return "none"
    z = 1.96
    middle = (successes + z * z / 2) / (trials + z * z)
    half = z * sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return f"{100 * successes / trials:.1f} ({100 * (middle - half):.1f}–{100 * (middle + half):.1f})"


def play_match(rules: ArenaRules, one: Entrant, others: Entrant, games: int, seed: str) -> Tally:
    """`one` takes each seat in turn, and `others` fill the rest. The opening draw decides who begins."""
    tally = Tally()
    for game in range(games):
        seat = game % rules.seats
        bots = [(one if at == seat else others)(rules) for at in range(rules.seats)]
        for before, _, after in decisions(rules, bots, f"{seed} {rules.variant.id} {game}"):
            if before.winner is None and after.winner is not None:
                outright = len(before.remaining) == rules.seats
                tally.decided += 1
                tally.wins += after.winner == seat
                tally.decided_outright += outright
                tally.outright += outright and after.winner == seat
        tally.turns += after.turns_begun
        tally.ended_by_passing += after.ending == "all_passed"
    return tally


def entrant(name: str) -> Entrant:
    if name == "beginner":
        return partial(StyledBot, style=_BEGINNER)
    if name in ("reference", "plain"):
        return partial(ReferenceBot, saves=name == "reference")
    return partial(ArenaBot, level=int(name))


def report(pairings: list[str], arenas: list[str], seats: int, games: int, seed: str) -> Iterator[str]:
    yield "| Match | Arena | Decided | Wins % | With nobody out % | Turns each | Ended by passing % |"
    yield "|---" * 7 + "|"
    for pairing in pairings:
        one, others = map(entrant, pairing.split(":"))
        for arena in arenas:
            tally = play_match(builtin_rules(arena, seats), one, others, games, f"{seed} {pairing}")
            cells = [
                pairing,
                arena,
                f"{tally.decided} of {games}",
                share(tally.wins, tally.decided),
                share(tally.outright, tally.decided_outright),
                f"{tally.turns / games / seats:.1f}",
                f"{100 * tally.ended_by_passing / games:.1f}",
            ]
            yield f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "pairings",
        nargs="*",
        default=["2:1", "3:2", "4:3", "5:4", "5:reference"],
        metavar="ONE:OTHERS",
        help="each a level, `beginner`, `reference`, or `plain` for the reference without saving",
    )
    parser.add_argument("--arenas", nargs="+", choices=list(VARIANTS), default=list(VARIANTS))
    parser.add_argument("--seats", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--games", type=int, default=1000, help="for each pairing in each arena")
    parser.add_argument("--seed", default="benchmark")
    options = parser.parse_args()
    for line in report(options.pairings, options.arenas, options.seats, options.games, options.seed):
        print(line, flush=True)


if __name__ == "__main__":
    main()
