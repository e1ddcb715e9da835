"""The command line. docs/commands.md is its manual."""

import os
import sys
from collections.abc import Sequence

from .arguments import BadInput, parse
from .streams import prepare_streams

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status: 2 for bad input, 1 for a failed self-test or an unexpected error."""
    prepare_streams(has_arguments=bool(arguments or sys.argv[1:]))
    try:
        return _run(arguments)
    except BadInput as error:
        print(f"zahlenstein: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough. Python would complain once more when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(arguments: Sequence[str] | None) -> int:
    # Each command loads only what it needs: `solve` no numpy, `analyse` no pygame.
    args = parse(arguments)
    match args.command:
        case "analyse":
            from .analyse import run
        case "solve":
            from .solve import run
        case "selfplay":
            from .selfplay import run
        case "check-level":
            from .check_level import run
        case "self-test":
            from .self_test import run
        case _:
            from .play import run
    return run(args)
