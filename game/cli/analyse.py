"""`analyse`: rates EinStein moves."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from random import Random

from ..ai.einstein import EinsteinBot
from ..match import derive_seed
from ..rules import Finished, NotationError
from ..rules.einstein import EinsteinRules, Position, format_position, parse_position
from .arguments import BadInput, translator

_RULES = EinsteinRules()


def run(args: Namespace) -> int:
    bot, say = EinsteinBot(args.level), translator(args)
    # Positions on the command line are all checked before any is answered.
    positions: Iterable[Position] = [_parse(text) for text in _regroup(args.positions)] or (
        _parse(line.lstrip("\ufeff")) for line in sys.stdin if line.strip()
    )
    for position in positions:
        text = format_position(position)
        move, chances = bot.analyse(position, Random(derive_seed(args.seed or 0, text)))
        rated = {
            _RULES.notate(option): round(float(chances[option]), 7)
            for option in sorted(chances, key=lambda option: -chances[option])
        }
        if args.json:
            print(json.dumps({"position": text, "move": _RULES.notate(move), "chances": rated}), flush=True)
        else:
            lines = [text, *(f"  {option}  {chance:6.1%}" for option, chance in rated.items())]
            print(*lines, say("cli.plays", level=args.level, move=_RULES.notate(move)), sep="\n", flush=True)
    return 0


def _regroup(words: Sequence[str]) -> list[str]:
    """A position that was not quoted arrives as three words."""
    texts: list[str] = []
    for word in words:
        if texts and "/" not in word and len(texts[-1].split()) < 3:
            texts[-1] += f" {word}"
        else:
            texts.append(word)
    return texts


def _parse(text: str) -> Position:
    try:
        position = parse_position(text)
        if position.roll is None:
            raise NotationError("the roll is missing")
        if isinstance(_RULES.turn(position), Finished):
            raise NotationError("the game is already over")
    except NotationError as error:
        raise BadInput(f"position {text.strip()[:60]!r}: {str(error)[:120]}") from error
    return position
