"""What each party game's picture has in common. A view shows a round, and never changes it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from .....i18n import Translator
from .....input.intents import Device
from .....learning import Question
from .....play.party import PartyRound
from .....play.seats import Seat
from .....rules import Cell
from .....ui.canvas import Canvas
from .....ui.geometry import Box
from .....ui.preloader import Drawing


@dataclass
class Contestant:
    """With `pips`, numerals may mean nothing to them. `typed` stands in their question's gap.

    `device` is None for a computer, and for somebody who plays alone with any device.
    """

    seat: Seat
    name: str
    colour: str
    pips: bool = False
    device: Device | None = None
    typed: str = ""
    language: str = ""

    def translator(self, usual: Translator) -> Translator:
        """For their questions."""
        return Translator(self.language) if self.language else usual


class PartyView(ABC):
    """`age` is its own clock, which also runs before the round begins and after it has ended.

    The scene plays `music`, and draws the countdown, the pause button and the final whistle on top.
    """

    music: ClassVar[str]
    pause_box: ClassVar[Box]
    spare_box: ClassVar[Box]
    """Free while one plays alone. It is at least 290 by 560, or else 1200 by 170."""

    def __init__(
        self, say: Translator, played: PartyRound[Question], contestants: Sequence[Contestant]
    ) -> None:
        self.say, self.played, self.contestants = say, played, contestants
        self.age = 0.0
        self.sounds: list[str] = []
        """The scene plays these, and empties the list."""

    def update(self, seconds: float, events: Sequence[object]) -> None:
        """`events` are those of the rules since the last call. `seconds` may be 0."""
        self.age += seconds

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """The whole screen. It declares no nodes."""

    @abstractmethod
    def drawings(self, canvas: Canvas) -> Iterator[Drawing]:
        """What will be needed later, for a `Preloader` to make during the countdown."""

    @abstractmethod
    def place_box(self, seat: int, cell: Cell) -> Box:
        """Where to press for one of the round's `options`."""

    @abstractmethod
    def question_box(self, seat: int) -> Box:
        """The seat's own card. A finger that comes down here is theirs."""

    @abstractmethod
    def animal_box(self, seat: int) -> Box: ...
