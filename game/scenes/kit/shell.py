"""What every screen is given. Whatever else one needs is a parameter of its own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from ...i18n import Translator
from ...input.intents import Device
from ...platform.system import Audio
from ...play.cup import Cup
from ...play.game import Game, Record
from ...play.seats import Seat
from ...play.setup import Setup
from ...storage.last_played import Played
from ...storage.settings import Settings
from ...ui.scene_manager import SceneManager
from .announcer import Announcer
from .young_players import YoungPlayers

if TYPE_CHECKING:
    from ...journey.fight import DragonFight
    from ...learning import Question
    from ...storage.takings import Takings


class Navigation(Protocol):
    """The places that a scene can ask to go. `Router` knows the scenes behind them."""

    def title(self) -> None: ...

    def mode(self, mode: str) -> None: ...

    def carry_on(self, played: Played) -> None:
        """Takes up what was left unfinished."""

    def demonstration(self) -> None: ...

    def setup(self) -> None: ...

    def own_game(self) -> None:
        """The set-up, as whoever is playing left it."""

    def rejoin(self) -> None:
        """The join screen, with everybody still in their seats."""

    def new_game(self, setup: Setup) -> None: ...

    def resume(self, record: Record) -> None: ...

    def tutorial(
        self, game: str, then: Callable[[], None], leave: Callable[[], None], pupil: Seat | None = None
    ) -> None: ...

    def rules(self, game: str) -> None: ...

    def review(self, game: Game) -> None: ...

    def cheer_losers(self, games: Sequence[Game], then: Callable[[], None]) -> None:
        """Celebrates the best move of each person who lost, over the present scene."""

    def history(self) -> None: ...

    def settings(self) -> None: ...

    def choose_child(self, then: Callable[[Seat], None]) -> None:
        """Asks who is playing, unless that is known. A guest's seat has no profile."""

    def practise(self, seat: Seat, questions: Sequence[Question], then: Callable[[], None]) -> None:
        """Goes through missed sums with the coach, over the present scene."""

    def coach(
        self, seat: Seat, missed: list[Question], device: Device | None, then: Callable[[], None]
    ) -> None:
        """Explains each question, and takes it off the list once the `device` or the mouse has solved it."""

    def train(self, seat: Seat, seconds: float | None = None) -> None:
        """The calm form of training, for the usual time or about that many `seconds`."""

    def train_by_playing(self, seat: Seat, game: str) -> None:
        """Training as one of the party games."""

    def party_game(self, game: str, seats: tuple[Seat, ...]) -> None: ...

    def party_round_of(self, cup: Cup) -> None: ...

    def dragon_fight(self, fight: DragonFight) -> None: ...

    def fairground(self, seat: Seat | None) -> None:
        """Over the present scene. It asks whose it is if there is no seat, or only a guest's."""

    def boards(self) -> None: ...

    def adults(self) -> None: ...

    def plan_cup(self) -> None: ...

    def new_cup(self, cup: Cup) -> None: ...

    def quit(self) -> None: ...


@dataclass
class Shell:
    say: Translator
    audio: Audio
    speak: Announcer
    manager: SceneManager
    read_settings: Callable[[], Settings]
    read_takings: Callable[[], Takings]
    language_for: Callable[[Sequence[Seat]], str]
    go: Navigation = field(init=False)
    young: YoungPlayers = field(init=False)

    @property
    def settings(self) -> Settings:
        return self.read_settings()

    @property
    def takings(self) -> Takings:
        return self.read_takings()

    def name_of(self, seat: Seat) -> str:
        return seat.name or self.say(f"character.{seat.character}")
