"""Reads the game's lines aloud, if that is switched on."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import groupby

from ...i18n import Translator
from ...i18n.scripts import LATIN, SPOKEN_IN, by_script, script_of
from ...i18n.spoken import in_words
from ...platform.system import Speech, SpeechStatus


class Announcer:
    """A name in another script is left to a voice that can read it, if the computer has one."""

    def __init__(self, speech: Speech, say: Translator, is_wanted: Callable[[], bool]) -> None:
        self.speech = speech
        self.hushed = False
        self._say, self._is_wanted = say, is_wanted
        self._waiting: deque[tuple[str, str]] = deque()

    def __call__(self, text: str) -> None:
        """Signs, as in `3 · 4`, are spoken as words."""
        if self._is_wanted() and not self.hushed:
            self._waiting = deque(self._by_voice(in_words(self._say, text)))
            self.speech.say(*(self._waiting.popleft() if self._waiting else ("", self._say.language)))

    @property
    def speaking(self) -> bool:
        return bool(self._waiting) or self.speech.speaking

    def update(self) -> None:
        if self._waiting and not self.speech.speaking:
            self.speech.say(*self._waiting.popleft())

    def stop(self) -> None:
        self._waiting.clear()
        self.speech.stop()

    def _by_voice(self, text: str) -> Iterator[tuple[str, str]]:
        for language, stretches in groupby(by_script(text), lambda stretch: self._voice_for(stretch[0])):
            yield "".join(words for _, words in stretches), language

    def _voice_for(self, script: str) -> str:
        """Every voice can read Latin letters."""
        own = script in (LATIN, script_of(self._say.customs.alphabet[0]))
        able = (code for code in SPOKEN_IN.get(script, ()) if self.speech.status(code) is SpeechStatus.READY)
        return self._say.language if own else next(able, self._say.language)
