"""The command line. docs/commands.md is its manual."""

import gc
import sys
from collections.abc import Sequence

from .errors import BadInput, ReaderGone, StreamFailed
from .streams import complain, finish_streams, prepare_streams

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status: 2 for bad input, 1 for a failed self-test, lost output or a bug."""
    # Loading makes much that stays and little garbage, so frequent collections would only delay the start.
    gc.set_threshold(50_000)
    words = sys.argv[1:] if arguments is None else arguments
    try:
        prepare_streams(has_arguments=bool(words))
        return _run(words)
    except KeyboardInterrupt:
        return 130
    finally:
        finish_streams()


def _run(words: Sequence[str]) -> int:
    # Loading takes long enough for a Ctrl-C to arrive, so it happens where that is caught.
    from ..i18n.causes import cause_of
    from .arguments import early_translator, parse

    say = early_translator(words)
    try:
        args = parse(words, say)
        # Each command loads only what it needs: `solve` no numpy, `analyse` no pygame.
        match args.command:
            case "analyse":
                from .analyse import run
            case "solve":
                from .solve import run
            case "selfplay":
                from .selfplay import run
            case "drill":
                from .drill import run
            case "class" if args.action == "add":
                from .class_add import run
            case "class" if args.action == "export":
                from .class_export import run
            case "class":
                from .class_import import run
            case "report":
                from .report import run
            case "check-level":
                from .check_level import run
            case "self-test":
                from .self_test import run
            case _:
                from .play import run
        return run(args)
    except ReaderGone:
        return 0
    except BadInput as error:
        return _fail(2, str(error))
    except StreamFailed as error:
        status, key = (1, "cli.error.unwritable") if error.writing else (2, "cli.error.unreadable")
        return _fail(status, say(key, cause=cause_of(error.cause, say)))


def _fail(status: int, message: str) -> int:
    # The message quotes the input, which may hold line breaks or a terminal's control codes.
    complain("zahlenstein: " + "".join(char if char.isprintable() else " " for char in message))
    return status
