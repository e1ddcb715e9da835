"""Speech for the drawing thread: every call returns at once, and none raises."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from ...system import SpeechStatus
from .engines import Engine, system_engine

if TYPE_CHECKING:
    from .voice import Voice

_POLL_SECONDS = 0.05
_SILENCE = ("", "")


class Speaker:
    """Nothing starts before the first `say` or `status`. Call `close` when the game ends."""

    def __init__(self, find_engine: Callable[[], Engine | None] = system_engine) -> None:
        self._find_engine = find_engine
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._request: tuple[str, str] | None = None
        self._talking = False
        self._closed = False
        self._languages: frozenset[str] = frozenset()
        self._status = SpeechStatus.CHECKING

    def say(self, text: str, language: str) -> None:
        self._start()
        self._ask((text, language))

    def stop(self) -> None:
        self._ask(_SILENCE)

    @property
    def speaking(self) -> bool:
        with self._changed:
            waiting = self._request not in (None, _SILENCE)
            return bool(self._thread and self._thread.is_alive()) and (waiting or self._talking)

    def status(self, language: str) -> SpeechStatus:
        self._start()
        if self._status is SpeechStatus.READY and language not in self._languages:
            return SpeechStatus.NO_VOICE
        return self._status

    def close(self) -> None:
        """Waits a moment for the voice to end, so that it does not outlive the game."""
        self._closed = True
        self.stop()
        if self._thread:
            self._thread.join(timeout=1)

    def _ask(self, request: tuple[str, str]) -> None:
        with self._changed:
            self._request = request
            self._changed.notify()

    def _start(self) -> None:
        if self._thread or self._closed:
            return
        thread = threading.Thread(target=self._run, name="speech", daemon=True)
        try:
            thread.start()
            self._thread = thread
        except RuntimeError:
            self._status = SpeechStatus.FAILED

    def _run(self) -> None:
        # Whatever goes wrong with a voice, the game plays on without one.
        try:
            from .voice import Voice

            engine = self._find_engine()
            if engine is None:
                self._status = SpeechStatus.NO_ENGINE
                return
            voice = Voice(engine)
            self._languages, self._status = frozenset(voice.by_language), SpeechStatus.READY
            try:
                while not self._closed:
                    self._serve(voice)
            finally:
                with suppress(OSError):
                    voice.close()
        except Exception:
            self._status = SpeechStatus.FAILED

    def _serve(self, voice: Voice) -> None:
        with self._changed:
            if self._request is None:
                self._changed.wait(_POLL_SECONDS if self._talking else None)
            request, self._request = self._request, None
            self._talking = self._talking or request is not None
        try:
            if request:
                self._speak(voice, *request)
            elif self._talking and (code := voice.exit_code()) is not None:
                self._status = SpeechStatus.FAILED if code else SpeechStatus.READY
                self._talking = False
        except OSError:
            self._status, self._talking = SpeechStatus.FAILED, False

    def _speak(self, voice: Voice, text: str, language: str) -> None:
        from .voice import plain

        if language in self._languages and (words := plain(text)):
            voice.begin(words, language)
        else:
            voice.hush()
            self._talking = False
