"""Writes the tables of what each set of tiles can make: `python -m tools.arena.tabulate`."""

import numpy as np

from game.ai.arena.tile_table import all_tile_sets, table_path
from game.rules.arena import VARIANTS, Variant, reachable


def tabulate(variant: Variant) -> bytes:
    sets = list(all_tile_sets(variant))
    makes = np.zeros((variant.top + 1, len(sets)), np.bool_)
    for column, tiles in enumerate(sets):
        if len(tiles) > 1:
            makes[list(reachable(variant, tiles)), column] = True
    return np.packbits(makes, axis=1).tobytes()


if __name__ == "__main__":
    for variant in VARIANTS.values():
        table_path(variant).write_bytes(tabulate(variant))
        print(table_path(variant))
