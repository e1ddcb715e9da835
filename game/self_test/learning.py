"""The self-test's visits to the hint, the coach, profiles, training and the adults' page."""

from ..learning import Mastery
from ..rules.arena import Claim
from ..scenes.games.arena.scene import ArenaScene
from ..scenes.modes.training.round_over import RoundOver
from ..scenes.modes.training.scene import TrainingScene
from .driver import Driver, PlayerHand, Stuck
from .playing import await_person, open_game, sum_presses

_CHILDREN = (("frog", "Jonas"), ("bunny", "Mia"), ("penguin", "Zoë"))


def answer_task(driver: Driver, hand: PlayerHand, right: bool = True) -> None:
    scene = driver.scene
    assert isinstance(scene, TrainingScene)
    driver.wait(2)
    fields = (node for node in driver.nodes if node.group == "board")
    hand.press(next(node.id for node in fields if (node.label == str(scene.task.question.answer)) == right))


def enter(hand: PlayerHand, number: int) -> None:
    for digit in str(number):
        hand.press(f"digit:{digit}")
    hand.press("submit")


def give(driver: Driver, hand: PlayerHand, number: int) -> None:
    """On the number pad or, where a question has none, on its field."""
    if any(node.id == "submit" for node in driver.nodes):
        enter(hand, number)
    else:
        hand.press(
            next(node.id for node in driver.nodes if node.group == "board" and node.label == str(number))
        )


def coach(driver: Driver) -> None:
    open_game(driver, driver.mouse, "20")
    table = await_person(driver)
    assert isinstance(table, ArenaScene)
    for _ in range(2):
        driver.mouse.press("hint")
        driver.wait_until(lambda: table.hints.advice)
    driver.photograph("hint")
    claim = next(action for action in reversed(table.rules.actions(table.state)) if isinstance(action, Claim))
    for press in sum_presses(table.rules.variant, table.state.player.held, claim.sum):
        driver.mouse.press(press)
    answer = table.rules.board.number_at(claim.cell)
    driver.mouse.press("result")
    for wrong in (answer + 3, answer + 1):
        driver.wait(2)
        enter(driver.mouse, wrong)
    driver.wait(5)
    driver.photograph("coach")
    enter(driver.mouse, answer)
    if table.tutor.coaching or not table.station.builder.draft.just_solved:
        raise Stuck("the coach did not accept the right answer")


def training(driver: Driver) -> None:
    pupil, *_ = [driver.app.store.profiles.create(animal, name) for animal, name in _CHILDREN]
    driver.mouse.press("training")
    driver.photograph("profiles")
    card = f"profile:{list(driver.app.store.profiles).index(pupil)}"
    driver.mouse.press(card)
    driver.wait(1)
    driver.photograph("picture-question")
    _train(driver)
    if not any(standing.mastery is Mastery.FLUENT for standing in pupil.progress.standings()):
        raise Stuck("the answers were not recorded")
    for node in ("leave", "adults"):
        driver.mouse.press(node)
    driver.pass_gate()
    driver.mouse.press(card)
    driver.photograph("progress")


def _train(driver: Driver) -> None:
    while isinstance(scene := driver.scene, TrainingScene):
        done = len(scene.practice.known)
        if done == 9:
            driver.photograph("training")
        answer_task(driver, driver.mouse, right=done % 7 != 4)
        if not scene.busy:
            driver.wait(2)
            give(driver, driver.mouse, scene.task.question.answer)
        driver.wait_until(lambda: not driver.scene.busy)
    driver.expect(RoundOver)
