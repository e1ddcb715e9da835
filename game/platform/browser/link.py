"""What passes between the game's worker and its page: one `Tick` in, and a list of commands out."""

from typing import Literal

import msgspec
from msgspec import Struct

from ..events import Phase
from ..files import Keeping
from ..pictures import Size


class KeyReport(Struct, tag="key"):
    """`code` and `key` are those of the browser's event. While AltGr `types`, Ctrl and Alt do not count."""

    code: str
    key: str
    down: bool
    shift: bool = False
    alt: bool = False
    control: bool = False
    types: bool = False


class LayoutReport(Struct, tag="layout"):
    """What each key types by itself, where the browser tells."""

    characters: dict[str, str]


class PointerReport(Struct, tag="pointer"):
    phase: Phase
    position: tuple[float, float]
    finger: int | None = None
    secondary: bool = False


class PadReport(Struct, tag="pad"):
    """A gamepad has changed. `pressed` is None once it has gone."""

    pad: int
    name: str = ""
    standard: bool = True
    pressed: frozenset[int] | None = None
    stick: tuple[float, float] = (0, 0)


class TextReport(Struct, tag="text"):
    kind: Literal["edited", "clipboard", "file"]
    text: str


class PresenceReport(Struct, tag="presence"):
    away: bool


class WantedReport(Struct, tag="wanted"):
    """This tab is out of sight, and another wants to save."""


Report = KeyReport | LayoutReport | PointerReport | PadReport | TextReport | PresenceReport | WantedReport


class Tick(Struct):
    """What has happened since the last frame, and how things stand.

    `voices` are the languages that can be spoken, and `spoken` is the number of the last line that has ended.
    """

    size: Size
    seconds: float = 0
    reports: list[Report] = []
    voices: list[str] | None = None
    spoken: int = 0
    keeping: Keeping = Keeping.FRAGILE
    has_lock: bool = False


class Link:
    def __init__(self, first_tick: str) -> None:
        self._decoder = msgspec.json.Decoder(Tick)
        self._commands: list[tuple[object, ...]] = []
        self.receive(first_tick)

    def receive(self, tick: str) -> None:
        self.tick = self._decoder.decode(tick)

    def send(self, command: str, *arguments: object) -> None:
        self._commands.append((command, *arguments))

    def take_commands(self) -> str:
        commands, self._commands = self._commands, []
        return msgspec.json.encode(commands).decode()
