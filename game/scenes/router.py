"""Knows which scene lies behind each place that scenes ask to go, and gives it what it needs.

A scene is imported when it is first needed, so that the title comes up sooner.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from ..input.intents import Device
from ..play.cup import Cup
from ..play.game import Game, Record
from ..play.seats import Seat
from ..play.setup import Setup
from ..storage.last_played import Activity, Played
from ..storage.who_plays import GUEST
from .menus.title import TitleScene
from .modes import MODES
from .services import Services, scenery_for

if TYPE_CHECKING:
    from ..journey.fight import DragonFight
    from ..learning import Question
    from .menus.adults.gate import Gate


class Router:
    def __init__(self, services: Services) -> None:
        self._services, self._shell, self._store = services, services.shell, services.store
        self._manager = services.shell.manager

    def quit(self) -> None:
        self._services.quit()

    def title(self) -> None:
        self._manager.show(TitleScene(self._shell, self._store))

    def mode(self, mode: str) -> None:
        self._store.takings.on_tasks = False
        self._flow_of(mode).open_mode(self._services)

    def carry_on(self, played: Played) -> None:
        if played.activity is not Activity.GAME:
            self._flow_of(played.activity).carry_on(self._services, played)
        elif record := self._store.record_of(played):
            self.resume(record)

    def _flow_of(self, mode: str) -> ModuleType:
        described = next((known for known in MODES if known.id == mode), None)
        if described is None:
            raise ValueError(f"unknown mode {mode!r}")
        if not described.keeps_seats:
            self._services.seating.clear()
        return import_module(f".modes.{mode}.flow", __package__)

    def demonstration(self) -> None:
        from .modes.demonstration import DemonstrationTable

        mode = DemonstrationTable(self._shell, self._services.new_seed())
        self._manager.show(self._services.table(mode.game, mode))

    def setup(self) -> None:
        from .menus.setup.scene import SetupScene

        self._manager.show(SetupScene(self._shell, self._store, self._services.seating))

    def own_game(self) -> None:
        def set_up(seat: Seat) -> None:
            # Devices keep their seats only for a game or cup that is taken up again.
            self._services.seating.clear()
            self._store.takings.on_tasks = False
            self._store.who.set_up_own_game(seat)
            self.setup()

        if self._store.profiles:
            self.choose_child(set_up)
        else:
            set_up(self._store.dressed(GUEST))

    def rejoin(self) -> None:
        from .modes.together.flow import open_mode

        open_mode(self._services, seated=True)

    def settings(self) -> None:
        from .menus.settings.scene import SettingsScene

        self._manager.push(SettingsScene(self._shell, self._services.input, self._services.change_settings))

    def choose_child(self, then: Callable[[Seat], None]) -> None:
        from .kit.children.chooser import as_player

        as_player(self._shell, self._store, then)

    def practise(self, seat: Seat, questions: Sequence[Question], then: Callable[[], None]) -> None:
        from .modes.training.flow import practise

        practise(self._services, seat, questions, then)

    def coach(
        self, seat: Seat, missed: list[Question], device: Device | None, then: Callable[[], None]
    ) -> None:
        from .modes.training.flow import coach

        coach(self._services, seat, missed, device, then)

    def train(self, seat: Seat, seconds: float | None = None) -> None:
        self._flow_of("training").train(self._services, seat, seconds)

    def train_by_playing(self, seat: Seat, game: str) -> None:
        self._flow_of("party").play_alone(self._services, seat, game)

    def party_game(self, game: str, seats: tuple[Seat, ...]) -> None:
        self._flow_of("party").play_at_once(self._services, game, seats)

    def dragon_fight(self, fight: DragonFight) -> None:
        self._flow_of("party").fight_dragon(self._services, fight)

    def party_round_of(self, cup: Cup) -> None:
        self._flow_of("party").play_in_cup(self._services, cup)

    def fairground(self, seat: Seat | None) -> None:
        from .menus.fairground.entrance import enter

        enter(self._shell, self._store, seat)

    def boards(self) -> None:
        from .menus.boards.shelf import BoardShelf

        services = self._services
        self._manager.push(BoardShelf(self._shell, self._store, services.system.window, services.new_seed))

    def receive_file(self, path: Path) -> None:
        """A class, a child, a name list or a board was dropped on the window."""
        from ..storage.boards import BoardFolder
        from ..storage.profiles import EXTENSION
        from .kit.working import after_work
        from .menus.adults.add_class import LIST_SUFFIXES, READABLE_SUFFIXES
        from .menus.adults.flow import receive_list
        from .menus.adults.importing import ImportScene, import_file
        from .menus.boards.dropping import receive_drop

        takers = {EXTENSION: partial(import_file, self._shell, self._store)}
        takers |= dict.fromkeys(LIST_SUFFIXES, partial(receive_list, self._services))
        suffix = path.suffix.lower()
        # Here a class file is meant, even if a mail program or a download has renamed it.
        is_for_import = isinstance(self._manager.top, ImportScene) and suffix not in READABLE_SUFFIXES
        if take := takers.get(EXTENSION if is_for_import else suffix):
            self._gate.guard_file(partial(after_work, self._shell, partial(take, path)))
        else:
            receive_drop(self._shell, BoardFolder(self._store.folder), path)
        self._manager.redraw()

    def adults(self) -> None:
        from .menus.adults.flow import open_adults_page

        self._gate.guard(partial(open_adults_page, self._services))

    @cached_property
    def _gate(self) -> Gate:
        from .menus.adults.gate import Gate

        return Gate(self._shell, self._store.folder, self._services.system.window.has_folders)

    def rules(self, game: str) -> None:
        from .modes.tutorial.rules_book import RulesBook

        self._manager.push(RulesBook(self._shell, game))

    def history(self) -> None:
        from .menus.history import HistoryScene

        self._manager.push(HistoryScene(self._shell, self._store))

    def tutorial(
        self, game: str, then: Callable[[], None], leave: Callable[[], None], pupil: Seat | None = None
    ) -> None:
        from .modes.tutorial.flow import teach

        teach(self._services, game, then, leave, pupil)

    def review(self, game: Game) -> None:
        from .modes.review.flow import open_review

        open_review(self._services, game)

    def cheer_losers(self, games: Sequence[Game], then: Callable[[], None]) -> None:
        from .modes.review.flow import cheer_losers

        cheer_losers(self._services, games, then)

    def plan_cup(self) -> None:
        from .modes.cup.flow import plan

        plan(self._services)

    def new_cup(self, cup: Cup) -> None:
        from .modes.cup.flow import begin

        begin(self._services, cup)

    def new_game(self, setup: Setup) -> None:
        self.play(self._services.autosave.new_game(self._services.with_assigned_board(setup)))

    def resume(self, record: Record) -> None:
        self.play(self._services.autosave.resume(record))

    def play(self, game: Game) -> None:
        from .table.mode import TableMode

        end = partial(self.cheer_losers, [game], partial(self._result, game))
        self._manager.show(self._services.table(game, TableMode(end, self.title)))

    def _result(self, game: Game) -> None:
        from .kit.podium import PodiumButton, PodiumScene

        outcome = game.match.outcome
        assert outcome is not None
        buttons = (
            PodiumButton("rematch", "again", partial(self.new_game, game.setup.rematch(outcome))),
            PodiumButton("review", "review", partial(self.review, game)),
            PodiumButton("menu", "home", self.setup),
        )
        backdrop = scenery_for(game.setup).backdrop
        self._manager.show(PodiumScene(self._shell, game.setup.seats, outcome, buttons, backdrop))
