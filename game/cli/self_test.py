"""`self-test`: plays through the real scenes and says whether all went well."""

import json
import traceback
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from msgspec.structs import replace

from ..desktop_app import DesktopApp
from ..i18n import Translator
from ..i18n.causes import cause_of
from ..self_test.driver import Driver
from ..self_test.tour import TOUR
from .arguments import translator
from .errors import BadInput, ReaderGone
from .play import options_from
from .streams import complain, write


def run(args: Namespace) -> int:
    options, say = options_from(args), translator(args)
    if args.screenshots:
        try:
            args.screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise _unwritable(args.screenshots, error, say) from error
    results: dict[str, bool] = {}
    with _data_folder(options.data_dir, say) as folder:
        seed = 1 if options.seed is None else options.seed
        try:
            app = DesktopApp(replace(options, data_dir=folder, size=options.size or (1280, 720), seed=seed))
        except pygame.error as error:
            complain(say("cli.error.no_window", cause=error))
            return 1
        try:
            driver = Driver(app, args.screenshots, ignore_real_input=True)
            for name, visit in TOUR.items():
                try:
                    app.go.title()
                    visit(driver)
                except Exception:
                    complain(traceback.format_exc().rstrip())
                    results[name] = False
                else:
                    results[name] = True
                if not args.json:
                    _report(f"{name:20}{say('cli.ok' if results[name] else 'cli.failed')}")
        finally:
            app.close()
    passed = all(results.values())
    if args.json:
        _report(json.dumps({"ok": passed, "checks": results, "sound": app.system.audio.available}))
    else:
        verdict = say("cli.works" if passed else "cli.broken")
        _report(verdict if app.system.audio.available else f"{verdict} {say('settings.no_audio')}")
    return 0 if passed else 1


def _report(line: str) -> None:
    """The test goes on without a reader, since its exit status is a verdict too."""
    with suppress(ReaderGone):
        write(line)


def _unwritable(folder: Path | None, error: OSError, say: Translator) -> BadInput:
    name = folder or say("cli.temporary_folder")
    return BadInput(say("cli.error.cannot_write", path=name, cause=cause_of(error, say)))


@contextmanager
def _data_folder(wanted: Path | None, say: Translator) -> Iterator[Path]:
    """A folder that already holds somebody's games is tried through a temporary one inside it."""
    if wanted and not any(wanted.glob("*")):
        yield wanted
        return
    try:
        temporary = TemporaryDirectory(prefix="zahlenstein-", dir=wanted)
    except OSError as error:
        raise _unwritable(wanted, error, say) from error
    with temporary as folder:
        yield Path(folder)
