"""Saves what can be saved after an unexpected error, and tells the player."""

from contextlib import suppress

from ..app import App
from .log import write_log
from .screen import CrashScreen


def recover(app: App, error: Exception, libraries: str) -> None:
    saved = _save(app)
    log = write_log(error, app.store.folder.path, app.system.files, libraries)
    app.manager.show(CrashScreen(app.shell, app.system.window, repr(error), log, saved))
    app.paint()


def is_failing_screen(app: App) -> bool:
    """The screen that tells of an error has failed before anybody could have pressed anything on it."""
    top = app.manager.stack[-1] if app.manager.stack else None
    return isinstance(top, CrashScreen) and top.age < top.breather.seconds


def _save(app: App) -> bool:
    """Games save themselves after every step, but the error may have struck in the middle of one."""
    from ..scenes.table.scene import TableScene

    saved = True
    for scene in app.manager.stack:
        if isinstance(scene, TableScene):
            try:
                # A finished game may have been booked already, and must not count twice.
                for listener in [] if scene.game.match.outcome else scene.game.match.listeners:
                    listener()
            except Exception:
                saved = False
    while app.manager.stack:
        with suppress(Exception):
            app.manager.stack.pop().leave()
    app.store.folder.save_again()
    return saved and app.store.folder.trouble is None
