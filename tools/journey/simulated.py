"""Two simulated puzzle solvers. They are assumptions, and were never compared with children."""

from collections import defaultdict
from random import Random

from game.ai.arena.casual import CASUAL_LEVELS
from game.journey.puzzles import ArenaPuzzle
from game.rules.arena import Table, laid_tiles, reachable, tile_sets

_LIKING_BY_TILES = {2: 1.0, 3: 0.4, 4: 0.15, 5: 0.05}
_NOTICES = CASUAL_LEVELS[3].notices


def blind_chance(puzzle: ArenaPuzzle, table: Table) -> float:
    """The chance that one try of the tinkerer solves the puzzle.

    The tinkerer picks up some tiles, rather few than many, makes any one of the numbers they can make,
    and takes the most useful field with that number. If the turn goes on, so does the tinkerer.
    """
    chances: dict[tuple[int, ...], dict[int, float]] = defaultdict(dict)
    for claim in puzzle.claims(table):
        after, number = puzzle.rules.apply(table, claim)[0], puzzle.rules.board.number_at(claim.cell)
        by_number = chances[tuple(sorted(laid.tile for laid in laid_tiles(claim.sum)))]
        chance = 1 if puzzle.is_solved(after) else blind_chance(puzzle, after)
        by_number[number] = max(chance, by_number.get(number, 0))
    if not chances:
        return 0
    return sum(
        _LIKING_BY_TILES[len(tiles)] * sum(by_number.values()) / len(reachable(puzzle.rules.variant, tiles))
        for tiles, by_number in chances.items()
    ) / sum(_LIKING_BY_TILES[len(tiles)] for tiles in tile_sets(table.player.held))


def tries_needed(puzzle: ArenaPuzzle) -> float:
    """The tinkerer's mean number of tries."""
    return 1 / blind_chance(puzzle, puzzle.start)


def miss_rate(puzzle: ArenaPuzzle, rng: Random, looks: int) -> float:
    """How often the glancer sees no solution. It notices calculations as computer level 3 does."""
    number_at = puzzle.rules.board.number_at
    solutions = sorted(
        {
            tuple(sorted((number_at(claim.cell), len(laid_tiles(claim.sum))) for claim in claims))
            for claims in puzzle.solutions(puzzle.start)
        }
    )
    calculations = sorted({calculation for solution in solutions for calculation in solution})
    misses = 0
    for _ in range(looks):
        seen = {(number, tiles) for number, tiles in calculations if rng.random() < _NOTICES[tiles - 2]}
        misses += not any(seen.issuperset(solution) for solution in solutions)
    return misses / looks
