"""Time and memory of the arena's level 5 and judge: `python -m tools.benchmarks.arena_costs`.

All times are CPU times. Memory is read from /proc, so that part needs Linux.
"""

import argparse
import gc
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import thread_time
from types import FrameType
from typing import Any

from game.ai.arena import ArenaBot, ArenaJudge
from game.rules.arena import HAND_LIMIT, VARIANTS, ArenaRules, Board, Phase, Table, shortest_sums
from game.rules.arena.board import MAX_FIELDS_A_SIDE
from game.rules.protocol import Chance

from ..arena.games import builtin_rules, decisions


def forget_everything() -> None:
    """Empties every cache of the game, so that even the tables and weights must be loaded again."""
    for name, module in list(sys.modules.items()):
        if name.startswith("game."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def with_full_hands(rules: ArenaRules, table: Table, rng: Random) -> Table:
    """The hardest case: everyone holds all that they can, and the turn begins with an exchange."""
    digits = rng.sample(list(rules.start().number_supply.elements()), HAND_LIMIT * rules.seats)
    hundreds = rng.sample(list(rules.start().hundred_supply.elements()), rules.seats)
    for seat in table.remaining:
        player = replace(
            table.players[seat],
            tiles=tuple(digits[seat :: rules.seats]),
            hundred=hundreds[seat] if rules.variant.has_hundreds else None,
            bonus=rules.variant.has_bonus,
        )
        table = table.with_player(seat, player)
    return replace(table, phase=Phase.EXCHANGE, claims_made=0)


def hard_tables(rules: ArenaRules, count: int) -> Iterator[Table]:
    rng = Random("hard tables")
    for game in range(count):
        bots = [ArenaBot(rules, 3)] * rules.seats
        tables = [before for before, _, _ in decisions(rules, bots, f"costs {game}") if before.winner is None]
        yield with_full_hands(rules, rng.choice(tables), rng)


def play_turn(rules: ArenaRules, table: Table) -> None:
    bot, rng, number = ArenaBot(rules, 5), Random(0), table.turns_begun
    while table.turns_begun == number and table.phase is not Phase.OVER:
        if isinstance(turn := rules.turn(table), Chance):
            draws, weights = zip(*turn.outcomes, strict=True)
            table = rules.apply(table, rng.choices(draws, weights)[0])[0]
        else:
            table = rules.apply(table, bot.choose(table, rng))[0]


def seconds(work: Callable[[], object]) -> float:
    start = thread_time()
    work()
    return thread_time() - start


def longest_line(work: Callable[[], object]) -> float:
    """The most time between two lines of Python, which bounds how long one call can hold the GIL."""
    longest, last = 0.0, thread_time()

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal longest, last
        now = thread_time()
        longest, last = max(longest, now - last), now
        return trace

    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(None)
    return longest


def summary(times: list[float]) -> str:
    """In milliseconds: the mean with its 95% interval, and the worst."""
    return (
        f"{1000 * fmean(times):.0f} ± {1960 * stdev(times) / sqrt(len(times)):.0f} | {1000 * max(times):.0f}"
    )


def time_row(rules: ArenaRules, count: int) -> str:
    cold, lines = [], []
    for number, table in enumerate(hard_tables(rules, count)):
        forget_everything()
        cold.append(seconds(partial(play_turn, rules, table)))
        if number % 10 == 0:
            forget_everything()
            gc.collect()
            lines.append(longest_line(partial(play_turn, rules, table)))
    judge, verdicts = ArenaJudge(rules), list[float]()
    while len(verdicts) < 3 * count:
        game = decisions(rules, [ArenaBot(rules, 3)] * rules.seats, f"review {len(verdicts)}")
        verdicts += [seconds(partial(judge.judge, before, action)) for before, action, _ in game]
    return f"{summary(cold)} | {1000 * max(lines):.1f} | {summary(verdicts)}"


def largest_rules() -> ArenaRules:
    """Profi for four on the largest board that a level file may hold."""
    rng, side = Random("largest"), range(MAX_FIELDS_A_SIDE)
    return ArenaRules(
        VARIANTS["profi"], Board(tuple(tuple(rng.randint(1, 1000) for _ in side) for _ in side)), 4
    )


def resident_mib(field: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def memory_growth(all_rules: list[ArenaRules]) -> float:
    """How far the peak rises while bots, judge and solver fill their caches in one arena after another."""
    before = resident_mib("VmRSS")
    for rules in all_rules:
        judge = ArenaJudge(rules)
        for table, action, _ in decisions(rules, [ArenaBot(rules, 5)] * rules.seats, "memory"):
            judge.judge(table, action)
        for table in hard_tables(rules, 6):
            play_turn(rules, table)
            shortest_sums(rules.variant, table.player.held)
    return resident_mib("VmHWM") - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=40, help="for each row")
    options = parser.parse_args()
    all_rules = [*(builtin_rules(arena, seats) for arena in VARIANTS for seats in (2, 4)), largest_rules()]
    if sys.platform == "linux":
        print(f"Peak memory rises by {memory_growth(all_rules):.1f} MiB.\n")
    print("| Arena | Seats | Fields | Cold turn, ms | Worst | Longest call, ms | Verdict, ms | Worst |")
    print("|---" * 8 + "|")
    for rules in all_rules:
        setting = f"{rules.variant.id} | {rules.seats} | {rules.area.width} × {rules.area.height}"
        print(f"| {setting} | {time_row(rules, options.turns)} |", flush=True)


if __name__ == "__main__":
    main()
