"""The commands and their arguments."""

from argparse import SUPPRESS, Namespace
from collections.abc import Sequence
from itertools import pairwise

from .. import __version__
from ..ai.protocol import LEVELS
from ..catalog import ARENAS, GAMES, seat_counts
from ..i18n import LANGUAGES, Translator, pick_language
from ..play.seats import MAX_SEATS
from ..rules.party_games import PARTY_GAMES
from . import values
from .errors import BadInput
from .parser import CommandParser

_SWITCHES = ("--help", "--json", "--merge", "--version")


def translator(args: Namespace) -> Translator:
    return Translator(args.lang or pick_language())


def early_translator(words: Sequence[str]) -> Translator:
    """For the help, and for the errors that parsing finds, wherever --lang stands."""
    parts = [part for word in words for part in word.split("=", 1)]
    codes = [
        values.language_code(value)
        for option, value in pairwise(parts)
        if len(option) > 2 and "--lang".startswith(option.lower())
    ]
    return Translator(pick_language(code for code in reversed(codes) if code in LANGUAGES))


def parse(words: Sequence[str], say: Translator) -> Namespace:
    defaults = Namespace(data_dir=None, lang=None, size=None, seed=None, json=False)
    args = _parser(say).parse_args(_in_lower_case(words), defaults)
    if "seats" in args and len(args.seats) not in (counts := _seat_counts(args.game)):
        key = "cli.error.seat_count" if len(counts) == 1 else "cli.error.seat_range"
        raise BadInput(say(key, game=args.game, low=counts[0], high=counts[-1], given=len(args.seats)))
    return args


def _seat_counts(game: str) -> Sequence[int]:
    return range(1, MAX_SEATS + 1) if game in PARTY_GAMES else seat_counts(game)


def _parser(say: Translator) -> CommandParser:
    parser = CommandParser("zahlenstein", say, "zahlenstein")
    parser.add_version(f"zahlenstein {__version__}")
    _add_shared_options(parser, say)
    commands = parser.add_subparsers(
        title=say("cli.help.commands"),
        prog=parser.prog,
        dest="command",
        metavar=say("cli.word.command"),
        help=say("cli.help.no_command"),
    )

    def command(name: str) -> CommandParser:
        subparser = commands.add_parser(name, help=say(f"cli.help.{name}"), say=say, summary=name)
        _add_shared_options(subparser, say)
        return subparser

    file, folder, seats = (say(f"cli.word.{name}") for name in ("file", "folder", "seats"))
    play = command("play")
    play.add("game", "game", values.playable, (*GAMES, *PARTY_GAMES), metavar=say("cli.word.game"))
    play.add("--seats", "seats", values.seats, default=(None, 3), metavar=seats)
    play.add("--board", "map", values.path, metavar=file)
    analyse = command("analyse")
    analyse.add("--level", "level", values.level, default=LEVELS[-1], metavar="N")
    analyse.add("positions", "positions", nargs="*", default=(), metavar=say("cli.word.position"))
    solve = command("solve")
    solve.add("arena", "arena", values.arena, ARENAS, metavar=say("cli.word.arena"))
    solve.add("tiles", "tiles", nargs="+", metavar=say("cli.word.tile"))
    selfplay = command("selfplay")
    selfplay.add("game", "game", values.game, GAMES, metavar=say("cli.word.game"))
    selfplay.add("--seats", "levels", values.seats, default=(1, 3), metavar=seats)
    selfplay.add("--games", "games", values.amount, default=100, metavar="N")
    drill = command("drill")
    drill.add("--child", "child", values.child_name, metavar="NAME")
    drill.add("--year", "year", values.school_year, metavar="0-4")
    drill.add("--tables", "tables", values.tables, metavar="7,8")
    _add_class_actions(command("class"), say)
    report = command("report")
    report.add("--child", "report_child", values.child_name, metavar="NAME")
    report.add("--group", "report_group", metavar="NAME")
    command("check-level").add("file", "map", values.path, metavar=file)
    command("self-test").add("--screenshots", "screenshots", values.path, metavar=folder)
    return parser


def _add_class_actions(parser: CommandParser, say: Translator) -> None:
    actions = parser.add_actions()

    def action(name: str) -> CommandParser:
        summary = f"class_{name}"
        subparser: CommandParser = actions.add_parser(
            name, help=say(f"cli.help.{summary}"), say=say, summary=summary
        )
        _add_shared_options(subparser, say)
        subparser.add("file", f"{summary}_file", values.path, metavar=say("cli.word.file"))
        return subparser

    add = action("add")
    add.add("--group", "class_group", values.child_name, metavar="NAME")
    add.add("--year", "class_year", values.school_year, metavar="0-4")
    add.add("--columns", "class_columns", values.words, metavar="last,first")
    add.add("--sheet", "class_sheet", metavar="NAME")
    action("export").add("--group", "report_group", metavar="NAME")
    action("import").add("--merge", "class_merge", action="store_true")


def _add_shared_options(parser: CommandParser, say: Translator) -> None:
    """They may stand before or after the command."""
    parser.add("--data-dir", "data_dir", values.path, default=SUPPRESS, metavar=say("cli.word.folder"))
    parser.add("--lang", "lang", values.language, default=SUPPRESS, metavar="|".join(LANGUAGES))
    parser.add("--size", "size", values.size, default=SUPPRESS, metavar=say("cli.word.size"))
    parser.add("--seed", "seed", values.whole_number, default=SUPPRESS, metavar="N")
    parser.add("--json", "json", action="store_true", default=SUPPRESS)


def _in_lower_case(words: Sequence[str]) -> list[str]:
    """The command and the names of options. Values, which may be file names, stay as they are."""
    result: list[str] = []
    has_command = is_value = False
    for index, word in enumerate(words):
        if word == "--":
            return [*result, *words[index:]]
        if word.startswith("--"):
            name, equals, value = word.partition("=")
            result.append(name.lower() + equals + value)
            is_value = not equals and not any(switch.startswith(name.lower()) for switch in _SWITCHES)
            continue
        if word in ("/?", "-?"):
            result.append("--help")
        else:
            result.append(word if is_value or has_command else word.strip().lower())
        # `class` is followed by a command of its own.
        has_command, is_value = has_command or not (is_value or result[-1] == "class"), False
    return result
