"""`play`, and no command at all: opens the window."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from ..i18n import Translator
from ..platform.desktop.system import Desktop
from ..play.seats import seats_from_levels
from ..play.setup import Setup
from ..rules.party_games import PARTY_GAMES
from ..storage.folder import CACHE, default_data_dir
from ..ui.opening import opening_pictures
from .arguments import translator
from .errors import BadInput

if TYPE_CHECKING:
    from ..app import Options
    from ..scenes.kit.shell import Navigation


def options_from(args: Namespace) -> Options:
    from ..app import Options

    _require_folder(args)
    return Options(args.data_dir, args.lang, args.size, args.seed)


def run(args: Namespace) -> int:
    _require_folder(args)
    begin = _beginning(args)
    _require_screen(translator(args))
    try:
        system = Desktop(args.size)
        system.painter.use_threads()
        system.painter.use_cache((args.data_dir or default_data_dir()) / CACHE)
        if not args.command:
            for picture in opening_pictures(system.painter.size):
                system.painter.expect(picture)
        from ..crash.guard import run_guarded
        from ..desktop_app import DesktopApp

        app = DesktopApp(options_from(args), system=system)
        try:
            flawless = run_guarded(app, partial(begin, app.go))
        finally:
            app.close()
    except Exception as error:
        from ..crash.guard import report_without_window

        report_without_window(error, args.data_dir or default_data_dir(), translator(args))
        return 1
    return 0 if flawless else 1


def _require_folder(args: Namespace) -> None:
    if args.data_dir and os.path.isfile(args.data_dir):  # noqa: PTH113  Path.is_file raises where it may not look.
        raise BadInput(translator(args)("cli.error.not_a_folder", path=args.data_dir))


def _beginning(args: Namespace) -> Callable[[Navigation], None]:
    if not args.command:
        return lambda go: go.title()
    if args.game not in PARTY_GAMES:
        setup = _setup(args)
        return lambda go: go.new_game(setup)
    if args.board:
        raise BadInput(translator(args)("cli.error.no_own_board", game=args.game))
    return lambda go: go.party_game(args.game, seats_from_levels(args.seats))


def _setup(args: Namespace) -> Setup:
    seats = seats_from_levels(args.seats)
    if args.board is None:
        return Setup(args.game, seats)
    from ..storage.boards import storable
    from .check_level import read_or_refuse

    level = read_or_refuse(args.board, args)
    if level.game != args.game:
        say = translator(args)
        raise BadInput(say("cli.error.other_game", file=args.board.name, found=level.game, game=args.game))
    return Setup(args.game, seats, board=level.board, board_file=storable(args.board))


def _require_screen(say: Translator) -> None:
    """Without a screen, SDL would quietly run the game where nobody can see it."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(say("cli.error.no_window", cause=error)) from error
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise BadInput(say("cli.error.no_screen"))
