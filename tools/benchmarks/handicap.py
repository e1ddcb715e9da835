"""How far Pro evens out a strong seat against a weak one: `python -m tools.benchmarks.handicap --help`."""

import argparse
from collections.abc import Iterator
from dataclasses import replace

from game.ai.arena import ArenaBot
from game.ai.arena.bot import StyledBot
from game.ai.arena.casual import CASUAL_LEVELS
from game.ai.protocol import LEVELS
from game.catalog import builtin_board
from game.rules.arena import VARIANTS, ArenaRules
from game.rules.arena.sums import MIN_TILES
from game.rules.arena.turns import Ration

from ..arena.games import Player, decisions
from .arena import share

STRONG_SEAT = 0


class ThreeTilesOnly(ArenaRules):
    """Pro's longer calculations without its smaller draws."""

    @property
    def rations(self) -> tuple[Ration, ...]:
        return ArenaRules(self.variant, self.board, self.seats).rations


def unpractised(rules: ArenaRules, level: int) -> Player:
    """Notices three tiles no more often than without Pro. The game's bots notice them as they did two."""
    style = CASUAL_LEVELS[level]
    notices = (*style.notices[rules.min_tiles(STRONG_SEAT) - MIN_TILES :], 0.0)
    return StyledBot(rules, replace(style, notices=(notices[0], notices[1], notices[2], notices[3])))


def strong_seats_wins(rules: ArenaRules, strong: Player, weak_level: int, games: int, seed: str) -> str:
    """Among the games with a winner. The seats take turns to begin."""
    wins = decided = 0
    weak = ArenaBot(rules, weak_level)
    openings = [replace(rules, starters=(seat,)) for seat in range(rules.seats)]
    for game in range(games):
        *_, (_, _, final) = decisions(openings[game % rules.seats], (strong, weak), f"{seed} {game}")
        wins += final.winner == STRONG_SEAT
        decided += final.winner is not None
    return share(wins, decided)


def report(arenas: list[str], strong: int, weak: int, games: int, seed: str) -> Iterator[str]:
    yield "| Arena | Normal | Three tiles only | Pro | Pro, unpractised |"
    yield "|---" * 5 + "|"
    for arena in arenas:
        normal = ArenaRules(VARIANTS[arena], builtin_board(arena))
        pro = replace(normal, pro_seats=frozenset({STRONG_SEAT}))
        three_tiles = ThreeTilesOnly(pro.variant, pro.board, pro_seats=pro.pro_seats)
        columns: list[tuple[ArenaRules, Player | None]] = [
            (normal, ArenaBot(normal, strong)),
            (three_tiles, ArenaBot(three_tiles, strong) if three_tiles.rations != pro.rations else None),
            (pro, ArenaBot(pro, strong)),
            (pro, unpractised(pro, strong) if strong in CASUAL_LEVELS else None),
        ]
        cells = [strong_seats_wins(rules, bot, weak, games, seed) if bot else "–" for rules, bot in columns]
        yield f"| {' | '.join([arena, *cells])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="The strong seat's wins in percent, with 95% intervals.")
    parser.add_argument("--arenas", nargs="+", choices=list(VARIANTS), default=list(VARIANTS))
    parser.add_argument("--strong", type=int, choices=LEVELS, default=4, help="the level that plays as a Pro")
    parser.add_argument("--weak", type=int, choices=LEVELS, default=2)
    parser.add_argument("--games", type=int, default=600, help="for each figure")
    parser.add_argument("--seed", default="handicap")
    options = parser.parse_args()
    for line in report(options.arenas, options.strong, options.weak, options.games, options.seed):
        print(line, flush=True)


if __name__ == "__main__":
    main()
