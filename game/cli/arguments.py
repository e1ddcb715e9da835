"""Parses the command line."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from .. import __version__
from ..ai.protocol import LEVELS
from ..catalog import ARENAS, GAMES, seat_counts
from ..i18n import LANGUAGES, Translator, pick_language

_SMALLEST_SIZE, _LARGEST_SIZE = (640, 360), (8192, 8192)


class BadInput(Exception):
    """Its message becomes the one line on standard error."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(message)


def translator(args: Namespace) -> Translator:
    return Translator(args.lang or pick_language())


def parse(arguments: Sequence[str] | None) -> Namespace:
    parser = _Parser(prog="zahlenstein", description="EinStein würfelt nicht! and the arithmetic arenas.")
    parser.add_argument("--version", action="version", version=f"zahlenstein {__version__}")
    _add_shared_options(parser)
    commands = parser.add_subparsers(
        dest="command", metavar="COMMAND", help="without one, the title menu opens"
    )

    def command(name: str, summary: str) -> ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        _add_shared_options(subparser)
        return subparser

    play = command("play", "open straight into a game")
    play.add_argument("game", choices=GAMES)
    play.add_argument(
        "--seats", type=_seats, default=(None, 3), help="human or a level from 1 to 5, as in human,3"
    )
    play.add_argument("--board", type=Path, metavar="FILE", help="a Tiled map")
    analyse = command("analyse", "rate EinStein moves")
    analyse.add_argument("--level", type=int, choices=LEVELS, default=LEVELS[-1])
    analyse.add_argument(
        "positions", nargs="*", metavar="POSITION", help="without one, standard input is read"
    )
    solve = command("solve", "give a shortest calculation for every number that the tiles reach")
    solve.add_argument("arena", choices=ARENAS)
    solve.add_argument("tiles", nargs="+", metavar="TILE", help="1-9, 100-900 or joker")
    selfplay = command("selfplay", "play computer against computer")
    selfplay.add_argument("game", choices=GAMES)
    selfplay.add_argument("--seats", type=_seats, default=(1, 3), help="levels from 1 to 5, as in 1,3")
    selfplay.add_argument("--games", type=_positive, default=100, metavar="N")
    command("check-level", "check a board").add_argument("file", type=Path, metavar="FILE")
    self_test = command("self-test", "check that the game works on this computer")
    self_test.add_argument("--screenshots", type=Path, metavar="DIR", help="save a picture of each scene")

    args = parser.parse_args(arguments, Namespace(data_dir=None, lang=None, size=None, seed=None, json=False))
    if "seats" in args and len(args.seats) not in (counts := seat_counts(args.game)):
        wanted = str(counts[0]) if len(counts) == 1 else f"{counts[0]} to {counts[-1]}"
        raise BadInput(f"argument --seats: {args.game} takes {wanted} seats, not {len(args.seats)}")
    return args


def _add_shared_options(parser: ArgumentParser) -> None:
    """They may stand before or after the command."""
    parser.add_argument(
        "--data-dir", type=Path, default=SUPPRESS, metavar="DIR", help="where settings and games are kept"
    )
    parser.add_argument("--lang", choices=LANGUAGES, default=SUPPRESS)
    parser.add_argument("--size", type=_size, default=SUPPRESS, metavar="WxH", help="the window's size")
    parser.add_argument(
        "--seed", type=int, default=SUPPRESS, metavar="N", help="makes dice and draws repeatable"
    )
    parser.add_argument("--json", action="store_true", default=SUPPRESS, help="print JSON alone")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch("([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not found:
        raise ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    size = int(found[1]), int(found[2])
    if not all(
        low <= side <= high for low, side, high in zip(_SMALLEST_SIZE, size, _LARGEST_SIZE, strict=True)
    ):
        raise ArgumentTypeError(
            "{} is not between {}x{} and {}x{}".format(text, *_SMALLEST_SIZE, *_LARGEST_SIZE)
        )
    return size


def _seats(text: str) -> tuple[int | None, ...]:
    seats = {"human": None, **{str(level): level for level in LEVELS}}
    words = [word.strip().lower() for word in text.split(",")]
    for word in words:
        if word not in seats:
            raise ArgumentTypeError(f"a seat is human or a level from 1 to 5, not {word!r}")
    return tuple(seats[word] for word in words)


def _positive(text: str) -> int:
    if not re.fullmatch("0*[1-9][0-9]{0,8}", text):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to 999999999")
    return int(text)
