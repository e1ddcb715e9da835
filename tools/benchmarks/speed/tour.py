"""A brisk way through every mode. Between frames it sets the stage, and moves long rounds on to their end."""

from collections.abc import Callable
from functools import partial
from random import Random

import pygame

from game.catalog import ARENAS
from game.fairground.prizes import PRIZES
from game.input.intents import KEYBOARD, LEFT_KEYS, MOUSE, NUMBER_KEYS, Command
from game.journey.progress import MAX_STARS, JourneyProgress
from game.journey.route_files import builtin_route
from game.match import SeededLuck
from game.play.game import Game, Record
from game.play.party import DRAGON, RACE, RUSH
from game.play.seats import Seat, seats_from_levels
from game.play.setup import Setup
from game.rules import Cell
from game.rules.arena import Phase, Player, Table
from game.rules.party import SECOND
from game.scenes.kit.podium import PodiumScene
from game.scenes.modes.blitz.scene import BlitzScene
from game.scenes.modes.party.scene import PartyScene
from game.scenes.modes.review.scene import ReviewScene
from game.scenes.table.scene import TableScene
from game.self_test import blitz, classes, learning, party
from game.self_test.driver import Driver, MouseHand
from game.self_test.playing import await_person, open_game, perform
from game.storage.journey import SavedJourney

from .stopwatch import FRAME, Stopwatch

_PARTY = ((0, LEFT_KEYS), (2, KEYBOARD), (3, NUMBER_KEYS), (4, MOUSE))
_PARTY_SECONDS, _THINKING_SECONDS, _RIGHT_ANSWERS = 7, (1, 3), 0.85


class _Finger(MouseHand):
    """It holds the button down for a moment, as people do."""

    def click(self, position: tuple[int, int]) -> None:
        self._driver.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._driver.step(2 * FRAME)
            self._driver.post(kind, pos=position, button=pygame.BUTTON_LEFT)
        self._driver.step()


class TimedDriver(Driver):
    """However long a step it is asked for, it makes and times every frame of it."""

    def __init__(self, watch: Stopwatch) -> None:
        super().__init__(watch.app)
        self.watch, self.mouse = watch, _Finger(self)

    def step(self, seconds: float = FRAME) -> None:
        self.watch.run(seconds)
        self.seconds += seconds

    def wait_until(self, condition: Callable[[], object], step: float = FRAME) -> None:
        super().wait_until(condition, FRAME)

    def photograph(self, name: str) -> None:
        pass

    def go(self, navigate: Callable[[], object]) -> None:
        """Within a frame, as if a button had been pressed."""
        self.watch.frame(navigate)
        self.settle()

    def press(self, *nodes: str) -> None:
        for node in nodes:
            self.mouse.press(node)

    def choose_child(self) -> Seat:
        store = self.app.store
        child = next(iter(store.profiles), None) or store.profiles.create("fox", "Mia", "", 2)
        store.who.choose(child.seat)
        return child.seat


def _take_turn(driver: TimedDriver, table: TableScene[object]) -> None:
    move = driver.app.services.thinker.think(table.game.computer_job(3))
    driver.wait_until(move.done)
    perform(driver, driver.mouse, move.result())


def _review(driver: TimedDriver) -> None:
    driver.expect(ReviewScene)
    driver.wait_until(lambda: not driver.scene.busy)
    driver.press("previous", "forward")


def _einstein(driver: TimedDriver) -> None:
    """The game against level 5 that the tour has begun with."""
    while table := await_person(driver):
        _take_turn(driver, table)
    driver.expect(PodiumScene)
    driver.wait(2.5)
    driver.press("review")
    _review(driver)


def _menus(driver: TimedDriver) -> None:
    driver.press("settings", "back")
    driver.go(driver.app.go.boards)
    driver.press("new", "arena:100", "topic:7", "save")


def _arenas(driver: TimedDriver) -> None:
    for arena in ARENAS:
        driver.go(partial(driver.app.go.new_game, Setup(arena, seats_from_levels([5, None]))))
        driver.wait(0.5)
    driver.go(driver.app.go.title)
    open_game(driver, driver.mouse, "20")
    for _ in range(3):
        if table := await_person(driver):
            _take_turn(driver, table)
    driver.press("pause")
    driver.settle()
    game = Game(Record(Setup("10", seats_from_levels([None, 2])), 1))
    game.play_out()
    driver.go(partial(driver.app.go.review, game))
    _review(driver)


def _winning_row(driver: TimedDriver) -> None:
    """On the large board with four players: the chip lands, the row lights up and the crowd jumps."""
    others = ((Cell(column, row), 1 + (column + row) % 3) for column in range(7) for row in (0, 2, 6))
    chips = frozenset([*others, *((Cell(column, 3), 0) for column in (0, 1, 2))])
    players = (Player((5, 2, 8), 700, chips=7), *[Player((1, 2, 3), 100, chips=3)] * 3)
    record = Record(Setup("profi", seats_from_levels([None] * 4)), 0)
    game = Game(record, SeededLuck(0), Table(players, 0, Phase.CALCULATE, chips, turns_begun=20))
    driver.go(partial(driver.app.go.play, game))
    perform(driver, driver.mouse, game.match.rules.parse("d4 700+5*(2+8)"))
    driver.wait_until(lambda: not driver.scene.busy)


def _journey(driver: TimedDriver) -> None:
    stops = builtin_route().stops
    progress = JourneyProgress(dict.fromkeys((stop.id for stop in stops), MAX_STARS), at=stops[0].id)
    SavedJourney(driver.app.store, driver.choose_child()).save(progress)
    driver.go(partial(driver.app.go.mode, "journey"))
    for _ in range(len(stops) // 2):
        driver.keyboard.give(Command.RIGHT)
        driver.wait(0.3)
    driver.press("play")
    driver.wait(1.5)


def _training(driver: TimedDriver) -> None:
    driver.choose_child()
    driver.go(partial(driver.app.go.mode, "tasks"))
    driver.go(partial(driver.app.go.mode, "training"))
    for right in (True, True, False):
        learning.answer_task(driver, driver.mouse, right)
        driver.wait_until(lambda: not driver.scene.busy)
    driver.wait(1.5)


def _blitz(driver: TimedDriver) -> None:
    driver.choose_child()
    driver.go(partial(driver.app.go.mode, "blitz"))
    driver.press("game:100", "start")
    for _ in range(3):
        blitz.take_field(driver, driver.mouse)
    played = blitz.await_round(driver).round
    played.run(played.seconds_left - 0.5)
    driver.wait_until(lambda: not isinstance(driver.scene, BlitzScene))
    driver.wait(2)


def _party(game: str, driver: TimedDriver) -> None:
    """Guests of four school years, who all answer every few seconds."""
    app, seats, rng = driver.app, seats_from_levels([None] * len(_PARTY)), Random(1)
    for seat, (year, device) in zip(seats, _PARTY, strict=True):
        app.store.guests.set_year(seat, year)
        app.services.seating.seat(seat.character, device)
    driver.go(partial(app.go.party_game, game, seats))
    played, due = party.await_round(driver).round, [rng.uniform(*_THINKING_SECONDS) for _ in seats]

    def answer() -> None:
        for index, animal in enumerate(played.state.animals):
            if played.now / SECOND > due[index] and animal.answer is not None:
                wrong = min(set(played.options(index).values()) - {animal.answer})
                played.say(index, animal.answer if rng.random() < _RIGHT_ANSWERS else wrong)
                due[index] += rng.uniform(*_THINKING_SECONDS)

    while played.now < _PARTY_SECONDS * SECOND:
        driver.watch.frame(answer)
    while played.seconds_left > 1 and not played.is_over:
        played.run(0.5)
        played.take_events()
    driver.wait_until(lambda: not isinstance(driver.scene, PartyScene))
    driver.wait(1.5)


def _fairground(driver: TimedDriver) -> None:
    """One that has everything."""
    seat = driver.choose_child()
    saved = driver.app.store.player(seat).fairground
    saved.change(lambda grounds: grounds.with_gifts(prize.id for prize in PRIZES))
    driver.go(partial(driver.app.go.fairground, seat))
    for meadow in range(3):
        driver.press(f"meadow:{meadow}")
        driver.press(*[node.id for node in driver.nodes if node.group == "plots"][::4])
        driver.wait(1)
    driver.press("shop")
    driver.settle()


def _adults(driver: TimedDriver) -> None:
    classes.make_up_answers(classes.enrol(driver))
    classes.open_table(driver)
    driver.press("sort:recent", "assign", "back", "print", "back", "profile:0")
    driver.wait(1)


VISITS: dict[str, Callable[[TimedDriver], None]] = {
    "einstein": _einstein,
    "menus": _menus,
    "arenas": _arenas,
    "winning-row": _winning_row,
    **{game: partial(_party, game) for game in (RUSH, DRAGON, RACE)},
    "journey": _journey,
    "training": _training,
    "blitz": _blitz,
    "fairground": _fairground,
    "adults": _adults,
}
