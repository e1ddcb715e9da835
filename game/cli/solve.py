"""`solve`: a shortest calculation for every number that some tiles reach."""

from argparse import Namespace
from collections.abc import Sequence

from ..i18n import Translator
from ..rules.arena import HAND_LIMIT, JOKER, VARIANTS, Variant, format_sum, shortest_sums
from ..rules.arena.sums import DIGITS, HUNDREDS
from . import values
from .arguments import translator
from .errors import BadInput
from .streams import write, write_json

_TILES = {"joker": JOKER, **{str(tile): tile for tile in (*DIGITS, *HUNDREDS)}}


def run(args: Namespace) -> int:
    variant, say = VARIANTS[args.arena], translator(args)
    found = shortest_sums(variant, _hand(variant, args.tiles, say))
    sums = {str(number): format_sum(term, joker_mark="") for number, term in found.items()}
    if args.json:
        write_json({"sums": sums})
    else:
        lines = [f"{number:>4} = {say.sum(text)}".replace("\u00a0", " ") for number, text in sums.items()]
        write("\n".join(lines) or say("cli.no_sums"))
    return 0


def _hand(variant: Variant, words: Sequence[str], say: Translator) -> list[int]:
    for word in words:
        if values.word(word) not in _TILES:
            raise BadInput(say("cli.error.tile", word=values.quoted(word)))
    tiles = [_TILES[values.word(word)] for word in words]
    if any(tile in DIGITS and tile not in variant.digits for tile in tiles):
        raise BadInput(say("cli.error.small_tiles", arena=variant.id, highest=variant.digits[-1]))
    kinds = (
        ("digit", DIGITS, HAND_LIMIT),
        ("hundred", HUNDREDS, int(variant.has_hundreds)),
        ("joker", (JOKER,), int(variant.has_bonus)),
    )
    for name, members, limit in kinds:
        count = sum(tile in members for tile in tiles)
        if count and not limit:
            raise BadInput(say(f"cli.error.no_{name}", arena=variant.id))
        if count > limit:
            raise BadInput(say(f"cli.error.many_{name}s", limit=limit, given=count))
    return tiles
