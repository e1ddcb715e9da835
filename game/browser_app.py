"""The game in a browser's worker. tools/web/site/game-worker.js calls it."""

from base64 import b64decode
from pathlib import Path

from msgspec import Struct, json

from .app import App, Options
from .i18n import LANGUAGES
from .platform.browser.fonts import BrowserFonts, Measure
from .platform.browser.link import Link, WantedReport
from .platform.browser.system import Browser
from .platform.files import Keeping
from .play.remote_thinker import RemoteThinker
from .scenes.menus.title import TitleScene

_SECONDS_FOR_CHORES = 0.02


class Launch(Struct):
    """`address` holds what follows the question mark in the page's address."""

    data_dir: str
    display_characters: str
    browser: str = ""
    languages: list[str] = []
    address: dict[str, str] = {}


class BrowserApp(App):
    system: Browser

    def __init__(self, launch: str, first_tick: str, measure: Measure) -> None:
        given = json.decode(launch, type=Launch)
        self._link, self._browser = Link(first_tick), given.browser
        self._thinker = RemoteThinker(lambda search: self._link.send("search", search))
        data_dir, language, seed = (
            Path(given.data_dir),
            given.address.get("lang"),
            given.address.get("seed", ""),
        )
        system = Browser(
            self._link, BrowserFonts(measure, given.display_characters), given.languages, data_dir
        )
        options = Options(
            data_dir,
            language if language in LANGUAGES else None,
            seed=int(seed) if seed.isdecimal() else None,
        )
        super().__init__(system, options, self._thinker)
        self._language = ""
        self._has_asked_to_keep, self._owes_warning = False, not self.store.profiles

    def tick(self, tick: str) -> str:
        """Does a frame, and returns the commands for the page. Raises only if no error can be shown."""
        self._link.receive(tick)
        try:
            if not self.manager.stack:
                self.go.title()
            if WantedReport() in self._link.tick.reports and self.store.folder.trouble is None:
                self.quit()
            self.system.window.hear_answers()
            self._thinker.work(_SECONDS_FOR_CHORES)
            self.advance(self._link.tick.seconds)
            self._look_after_progress()
        except Exception as error:
            from .crash.recovery import is_failing_screen, recover

            if is_failing_screen(self):
                raise
            recover(self, error, self._browser)
        if self._language != self.shell.say.language:
            self._language = self.shell.say.language
            self._link.send("setLanguage", self._language)
        self.system.window.hold_back_button(not isinstance(self.manager.top, TitleScene))
        self._link.send("setFrameRate", self.frame_rate())
        if not self.running:
            self.close()
        return self._link.take_commands()

    def _look_after_progress(self) -> None:
        """Once there is a child, the browser is asked to keep its storage. The title warns once."""
        if not self._has_asked_to_keep and self.store.profiles:
            self._has_asked_to_keep = True
            self._link.send("askToKeep")
        top = self.manager.top
        if self._has_asked_to_keep and self._owes_warning and isinstance(top, TitleScene) and top.age > 2:
            self._owes_warning = False
            if self.system.files.keeping is Keeping.FRAGILE:
                self.manager.notify(self.shell.say("browser.fragile"))

    def receive_answer(self, answer: str) -> None:
        self._thinker.receive(b64decode(answer))
