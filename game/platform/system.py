"""The protocols that a platform implements. That for files is in `files`."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, Protocol

from .events import Event
from .files import Files
from .pictures import Face, Frame, Size

LOUDNESS_CURVE = 1.6
"""A volume is raised to this power, so that equal steps sound equal."""


class Painter(Protocol):
    ready: bool
    """False while it still shows the old scene, because the new one's pictures are being made.

    A frame without stamps then only keeps it waiting.
    """

    @property
    def size(self) -> Size:
        """In real pixels."""

    def paint(self, frame: Frame) -> bool:
        """False if the screen already showed this."""

    def prepare(self, frame: Frame) -> None:
        """Makes the frame's pictures without showing them."""

    def keep_for_iris(self, calm: bool = False) -> bool:
        """Keeps what is on screen, for the frames that open within it. False if nothing is.

        If `calm`, nothing moves while those frames are awaited.
        """

    def forget(self) -> None:
        """The screen's content is no longer what was painted."""


class Fonts(Hashable, Protocol):
    def width(self, line: str, face: Face, size: int) -> int: ...

    def has_glyph(self, face: Face, character: str) -> bool: ...


class Audio(Protocol):
    """Without a sound device it is not `available`, and every call does nothing."""

    available: bool

    def set_volumes(self, music: float, effects: float) -> None: ...

    def play(self, name: str) -> None: ...

    def play_music(self, track: str) -> None: ...

    def close(self) -> None: ...


class Devices(Protocol):
    def poll(self) -> Sequence[Event]: ...

    def rumble(self, pad: int) -> None: ...

    def key_name(self, code: int) -> str: ...

    def code_at(self, place: str) -> int:
        """Of the key that has this letter on a US keyboard. For another script, it is that letter's own."""

    def has_letters(self, pad: int) -> bool:
        """Whether the pad's face buttons are known to be printed A, B, X and Y."""


class SpeechStatus(StrEnum):
    CHECKING = "checking"
    READY = "ready"
    NO_ENGINE = "no_engine"
    NO_VOICE = "no_voice"
    FAILED = "failed"

    @property
    def key(self) -> str:
        return f"learning.speech.{self}"


class Speech(Protocol):
    """Every call returns at once, and none raises."""

    @property
    def speaking(self) -> bool: ...

    def say(self, text: str, language: str) -> None:
        """Replaces whatever is being said."""

    def stop(self) -> None: ...

    def status(self, language: str) -> SpeechStatus: ...

    def close(self) -> None: ...


class TextField(NamedTuple):
    """`area` is its left, top, width and height, as fractions of the window."""

    area: tuple[float, float, float, float]
    text: str


class Window(Protocol):
    """The window, and what the system does around it.

    Unless it `has_folders`, files are out of the user's reach: they come by `pick_file` and go by `open`.
    """

    has_folders: bool

    def set_fullscreen(self, wanted: bool) -> None: ...

    def keep_awake(self, wanted: bool) -> None: ...

    def languages(self) -> Sequence[str]:
        """Those that the user prefers, where the environment does not tell."""

    def usual_folders(self) -> Sequence[Path]:
        """Where a file that was brought along is likely to lie."""

    def pick_file(self) -> None:
        """Lets the user choose a file, which then arrives as if it had been dropped."""

    def clipboard(self, then: Callable[[str], object]) -> None:
        """Gives the text that was last copied, or none. The system may ask the user first."""

    def type_into(self, field: TextField | None) -> None:
        """Says where text is being entered, for the system's on-screen keyboard and input methods."""

    def open(self, path: Path) -> None:
        """Shows a folder or a file outside the game, if the system can. A browser prints or downloads it."""

    def close(self) -> None: ...


@dataclass
class System:
    window: Window
    painter: Painter
    fonts: Fonts
    audio: Audio
    devices: Devices
    speech: Speech
    files: Files
