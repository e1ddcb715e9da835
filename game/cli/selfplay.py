"""`selfplay`: computer against computer."""

import json
import os
from argparse import Namespace
from collections import Counter

from tqdm import tqdm

from ..match import derive_seed
from ..play.game import Game, Record
from ..play.seats import seats_from_levels
from ..play.setup import Setup
from .arguments import BadInput, translator


def run(args: Namespace) -> int:
    if None in args.seats:
        raise BadInput("argument --seats: selfplay takes levels from 1 to 5, not human")
    seats, say = seats_from_levels(args.seats), translator(args)
    seed = int.from_bytes(os.urandom(6)) if args.seed is None else args.seed
    winners: Counter[int | None] = Counter()
    for number in tqdm(range(args.games), unit=say("cli.game"), leave=False):
        setup = Setup(args.game, seats, starters=(number % len(seats),))
        winners[Game(Record(setup, derive_seed(seed, number))).play_out().winner] += 1
    wins = [winners[seat] for seat in range(len(seats))]
    if args.json:
        print(json.dumps({"wins": wins, "no_winner": winners[None]}))
        return 0
    for number, (level, won) in enumerate(zip(args.seats, wins, strict=True), 1):
        print(say("cli.wins", seat=number, level=level, count=won, share=f"{won / args.games:.1%}"))
    print(say("cli.no_winner", count=winners[None]))
    return 0
