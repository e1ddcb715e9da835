"""`solve`: a shortest calculation for every number that some tiles reach."""

import json
from argparse import Namespace
from collections.abc import Sequence

from ..rules.arena import HAND_LIMIT, JOKER, VARIANTS, Variant, format_sum, shortest_sums
from ..rules.arena.sums import DIGITS, HUNDREDS
from .arguments import BadInput, translator

_TILES = {"joker": JOKER, **{str(tile): tile for tile in (*DIGITS, *HUNDREDS)}}


def run(args: Namespace) -> int:
    variant, say = VARIANTS[args.arena], translator(args)
    found = shortest_sums(variant, _hand(variant, args.tiles))
    sums = {str(number): format_sum(term, joker_mark="") for number, term in found.items()}
    if args.json:
        print(json.dumps({"sums": sums}))
    else:
        lines = [f"{number:>4} = {say.sum(text)}".replace("\u00a0", " ") for number, text in sums.items()]
        print("\n".join(lines) or say("cli.no_sums"))
    return 0


def _hand(variant: Variant, words: Sequence[str]) -> list[int]:
    for word in words:
        if word.lower() not in _TILES:
            raise BadInput(f"a tile is 1-9, 100-900 in hundreds, or joker, not {word!r}")
    tiles = [_TILES[word.lower()] for word in words]
    kinds = (
        ("number tiles", DIGITS, HAND_LIMIT),
        ("hundred-tile", HUNDREDS, int(variant.has_hundreds)),
        ("joker", (JOKER,), int(variant.has_bonus)),
    )
    for name, members, limit in kinds:
        count = sum(tile in members for tile in tiles)
        if count and not limit:
            raise BadInput(f"arena {variant.id} has no {name}")
        if count > limit:
            raise BadInput(f"a hand holds at most {limit} {name}, not {count}")
    return tiles
