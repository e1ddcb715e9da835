"""Builds the services on a platform, and does the work of each frame."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from .ai.right_of_way import right_of_way
from .i18n import Translator, pick_language
from .input.intents import Command, Intent, Press, Unplugged
from .input.parts import PARTS
from .input.reader import InputReader
from .match import derive_seed
from .platform.events import Closed, Composing, Edited, Event, Exposed, FileDropped, Presence
from .platform.system import System
from .play.thinker import BackgroundThinker, Thinker
from .scenes.kit.announcer import Announcer
from .scenes.kit.screen import Screen
from .scenes.kit.shell import Shell
from .scenes.kit.young_players import YoungPlayers
from .scenes.router import Router
from .scenes.services import Services
from .storage.folder import DataFolder, default_data_dir
from .storage.settings import VOLUME_STEPS
from .storage.store import Store
from .ui.prompts import Prompter
from .ui.scene_manager import SceneManager

_FRAME_RATE, _RESTING_FRAME_RATE = 60, 30
# A long frame, such as one that loads a backdrop, must not swallow the animation that follows.
_LONGEST_FRAME, _LONGEST_RESTING_FRAME = 0.1, 0.6
# The system does not count a gamepad as activity, so the game keeps the screen awake for this long.
AWAKE_SECONDS = 180
_RETRY_SECONDS = 1.0


class Options(Struct, frozen=True):
    """None leaves each to the system or the settings."""

    data_dir: Path | None = None
    language: str | None = None
    size: tuple[int, int] | None = None
    seed: int | None = None


class App:
    """Choose the first scene through `go`, then call `advance` for every frame."""

    def __init__(self, system: System, options: Options, thinker: Thinker | None = None) -> None:
        self.system = system
        self.running = True
        self.store = store = Store(DataFolder(options.data_dir or default_data_dir(), system.files))
        self._seed = int.from_bytes(os.urandom(6)) if options.seed is None else options.seed
        self._seeds_given = count()
        self._until_retry = _RETRY_SECONDS
        self._painted_size = system.painter.size
        language = options.language or store.settings.content.language
        store.language = language or pick_language(system.window.languages())
        say = Translator(store.language)
        reader = InputReader(system.devices)
        self.manager = SceneManager(system.painter, system.fonts, system.audio, Prompter(say, reader))
        speak = Announcer(system.speech, say, lambda: store.settings.content.speech)
        self.shell = Shell(
            say,
            system.audio,
            speak,
            self.manager,
            lambda: store.settings.content,
            lambda: store.takings,
            store.language_for,
        )
        self.shell.young = YoungPlayers(store)
        thinker = thinker or BackgroundThinker()
        self.services = Services(
            self.shell, system, store, reader, thinker, self._new_seed, self._apply_settings, self.quit
        )
        self.go = self.shell.go = Router(self.services)
        self._apply_settings()

    def frame_rate(self) -> int:
        """0 once the game has been quit."""
        return 0 if not self.running else _RESTING_FRAME_RATE if self.manager.resting else _FRAME_RATE

    def advance(self, seconds: float) -> bool:
        """All the work of one frame. False if nothing on screen changed."""
        with right_of_way():
            longest = _LONGEST_RESTING_FRAME if self.manager.resting else _LONGEST_FRAME
            self.frame(self.system.devices.poll(), min(seconds, longest))
            return self.paint()

    def frame(self, events: Sequence[Event], seconds: float) -> None:
        if self.system.painter.size != self._painted_size or Exposed() in events:
            self._painted_size = self.system.painter.size
            self.manager.redraw()
        split = self.manager.top.keyboard_split(self.services.seating.devices)
        for intent in self.services.input.intents(events, seconds, split):
            self._handle(intent)
            self._follow_the_audience()
        for event in events:
            match event:
                case Closed():
                    self.quit()
                case Presence(away=away):
                    self.manager.set_away(away)
                case Composing(text=text):
                    self.manager.top.on_composing(text)
                case Edited(text=text):
                    self.manager.edit(text)
                case FileDropped(path=path):
                    self.go.receive_file(path)
        self._follow_the_audience()
        self.manager.update(seconds)
        self._follow_the_audience()
        self.shell.speak.update()
        self.system.window.keep_awake(self.manager.seconds_without_input < AWAKE_SECONDS)
        self._watch_saving(seconds)

    def paint(self) -> bool:
        painted = self.manager.paint()
        self.system.window.type_into(self.manager.text_field())
        return painted

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        for scene in self.manager.stack:
            scene.leave()
        self.services.thinker.close()
        self.system.speech.close()
        self.system.audio.close()
        self.store.folder.close()
        self.system.window.close()

    def _follow_the_audience(self) -> None:
        screens = (scene for scene in reversed(self.manager.stack) if isinstance(scene, Screen))
        audience = next((screen.audience for screen in screens if screen.audience is not None), ())
        self.shell.say.language = self.store.language_for(audience)

    def _watch_saving(self, seconds: float) -> None:
        folder, say = self.store.folder, self.shell.say
        self._until_retry -= seconds
        if self._until_retry <= 0:
            self._until_retry = _RETRY_SECONDS
            if folder.retry_unsaved():
                self._apply_settings()
        while folder.notices:
            self.manager.notify(folder.notices.pop(0).text(say))
        trouble = folder.trouble
        self.manager.warn(say(f"unsaved.{trouble.reason}") if trouble else "")

    def _handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.command is Command.FULLSCREEN:
            self.services.change_settings(fullscreen=not self.shell.settings.fullscreen)
            return
        if isinstance(intent, Unplugged):
            self.services.seating.unplug(intent.device)
        self.manager.handle(intent)

    def _new_seed(self) -> int:
        number = next(self._seeds_given)
        return derive_seed(self._seed, "game", number)

    def _apply_settings(self) -> None:
        settings = self.store.settings.content
        self.system.audio.set_volumes(settings.music / VOLUME_STEPS, settings.effects / VOLUME_STEPS)
        self.services.input.rebind(settings.keys, settings.buttons)
        for part in self.services.seating.devices.intersection(PARTS):
            if not self.services.input.controls_of(part):
                self.services.seating.unplug(part)
        self.system.window.set_fullscreen(settings.fullscreen)
        self.manager.look = replace(
            self.manager.look, calm=settings.reduced_motion, high_contrast=settings.high_contrast
        )
        self.manager.redraw()
