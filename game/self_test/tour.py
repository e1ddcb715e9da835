"""The self-test's checks. Each starts at the title and photographs its scenes."""

from collections.abc import Callable, Sequence
from functools import partial

from ..catalog import ARENAS, EINSTEIN
from ..input.intents import Command
from ..rules.arena import Claim
from ..rules.einstein import Move
from ..scenes.kit.podium import PodiumScene
from ..scenes.menus.title import TitleScene
from ..scenes.modes.cup.standings import StandingsScene
from ..scenes.modes.review.scene import ReviewScene
from ..scenes.modes.tutorial.graduation import Graduation
from ..scenes.table.side_by_side import SideBySide
from . import blitz, boards, classes, fairground, journey, learning, party
from .driver import Driver, PlayerHand
from .home import home
from .playing import await_person, open_game, perform, play_turn

Visit = Callable[[Driver], None]


def _menus(driver: Driver) -> None:
    driver.wait(1.2)
    driver.photograph("title")
    driver.mouse.press("settings")
    driver.photograph("settings")
    driver.mouse.press("back")
    driver.mouse.press("play")
    driver.photograph("setup")
    driver.keyboard.give(Command.BACK)
    driver.expect(TitleScene)


def _play_and_photograph(driver: Driver, hands: Sequence[PlayerHand], name: str, after_moves: int) -> None:
    """Takes its picture in the middle of the first move, and a fuller one if the game lasts."""
    moves = 0
    while (table := await_person(driver)) and table.person is not None:
        action = table.game.computer_job(4)()
        telling = isinstance(action, Claim | Move)
        moves += telling
        wanted = telling and moves in (1, after_moves)
        perform(
            driver, hands[table.person], action, partial(driver.photograph, name) if wanted else lambda: None
        )


def _review(driver: Driver, hand: PlayerHand, name: str) -> None:
    hand.press("review")
    driver.expect(ReviewScene)
    driver.wait_until(lambda: not driver.scene.busy)
    driver.photograph(name)


def _game(game: str, driver: Driver) -> None:
    hand = driver.keyboard if game in ("20", "dezi") else driver.mouse
    open_game(driver, hand, game)
    _play_and_photograph(driver, [hand], game if game == EINSTEIN else f"arena-{game}", 4)
    driver.expect(PodiumScene)
    if game == EINSTEIN:
        driver.wait(2)
        driver.photograph("result")
        _review(driver, hand, "review-einstein")
    elif game == "10":
        _review(driver, hand, "review-arena")


def _tutorial(game: str, name: str, presses: int, driver: Driver) -> None:
    open_game(driver, driver.mouse, game, "tutorial")
    made = 0
    while await_person(driver):
        if made == presses:
            driver.photograph(name)
        play_turn(driver, driver.mouse)
        made += 1
    driver.expect(Graduation)


def _couch(driver: Driver) -> None:
    driver.mouse.press("together")
    driver.mouse.press("animal:fox")
    driver.keyboard.give(Command.CONFIRM)
    driver.keyboard.press("animal:cat")
    driver.mouse.press("computer")
    driver.keyboard.press("share")
    driver.wait(0.3)
    driver.photograph("join")
    driver.keyboard.press("animal:panda")
    for node in ("next", "game:20", "cup", "start", "next"):
        driver.mouse.press(node)
    hands = (driver.mouse, driver.keyboard, driver.mouse, driver.keyboard)
    _play_and_photograph(driver, hands, "arena-four-players", 9)
    driver.expect(StandingsScene)
    driver.wait(1)
    driver.photograph("cup")
    driver.mouse.press("next")
    driver.expect(SideBySide)
    driver.wait(2)
    driver.photograph("two-boards")


TOUR: dict[str, Visit] = {
    "menus": _menus,
    "einstein": partial(_game, EINSTEIN),
    **{f"arena-{arena}": partial(_game, arena) for arena in ARENAS},
    "tutorial-einstein": partial(_tutorial, EINSTEIN, "tutorial-einstein", 2),
    "tutorial-arena": partial(_tutorial, "10", "tutorial-arena", 3),
    "couch": _couch,
    "coach": learning.coach,
    "training": learning.training,
    "home": home,
    **journey.VISITS,
    **blitz.VISITS,
    **boards.VISITS,
    **party.VISITS,
    **fairground.VISITS,
    **classes.VISITS,
}
