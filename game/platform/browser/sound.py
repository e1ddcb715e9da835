"""Effects, music and speech, which the page plays."""

from ..system import LOUDNESS_CURVE, SpeechStatus
from .link import Link


class PageAudio:
    available = True

    def __init__(self, link: Link) -> None:
        self._link = link

    def set_volumes(self, music: float, effects: float) -> None:
        self._link.send("setVolumes", music**LOUDNESS_CURVE, effects**LOUDNESS_CURVE)

    def play(self, name: str) -> None:
        self._link.send("play", name)

    def play_music(self, track: str) -> None:
        self._link.send("playMusic", track)

    def close(self) -> None:
        self._link.send("playMusic", None)


class PageSpeech:
    """Lines are numbered, so that the end of one is not taken for the end of the next."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._said = self._stopped = 0

    @property
    def speaking(self) -> bool:
        return self._said > max(self._stopped, self._link.tick.spoken)

    def say(self, text: str, language: str) -> None:
        if self.status(language) is SpeechStatus.READY:
            self._said += 1
            self._link.send("say", self._said, text, language)

    def stop(self) -> None:
        self._stopped = self._said
        self._link.send("hush")

    def status(self, language: str) -> SpeechStatus:
        voices = self._link.tick.voices
        if voices is None:
            return SpeechStatus.CHECKING
        return SpeechStatus.READY if language in voices else SpeechStatus.NO_VOICE

    def close(self) -> None:
        self.stop()
