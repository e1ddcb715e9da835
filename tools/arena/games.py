"""Plays seeded games between bots, through the real rules."""

from collections.abc import Iterator, Sequence
from random import Random

from game.ai.protocol import Bot
from game.catalog import builtin_board
from game.rules.arena import VARIANTS, Action, ArenaRules, Table
from game.rules.protocol import Chance, Finished

Player = Bot[Table, Action]


def builtin_rules(arena: str, seats: int = 2, pro_seats: frozenset[int] = frozenset()) -> ArenaRules:
    return ArenaRules(VARIANTS[arena], builtin_board(arena), seats, pro_seats=pro_seats)


def decisions(rules: ArenaRules, bots: Sequence[Player], seed: str) -> Iterator[tuple[Table, Action, Table]]:
    """Each decision of one game, with the table before and after it. The bots never see the draws' source."""
    luck, slips = Random(f"draws {seed}"), Random(f"slips {seed}")
    table = rules.start()
    while not isinstance(turn := rules.turn(table), Finished):
        if isinstance(turn, Chance):
            draws, weights = zip(*turn.outcomes, strict=True)
            table = rules.apply(table, luck.choices(draws, weights)[0])[0]
        else:
            action = bots[turn.seat].choose(table, slips)
            before, table = table, rules.apply(table, action)[0]
            yield before, action, table
