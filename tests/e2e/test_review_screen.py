import pytest

from game.match import ScriptedLuck
from game.play.game import Game, Record
from game.play.seats import seats_from_levels
from game.play.setup import Setup
from game.rules import Cell
from game.rules.arena import EndTurn, Phase, Player, Table
from game.rules.einstein import parse_position
from game.scenes.modes.review.scene import ReviewScene
from game.self_test.playing import await_person
from game.storage.history import HISTORY_LENGTH
from game.ui import effects
from tests.support.layout import assert_well_laid_out
from tests.support.staging import press_all

SEATS = seats_from_levels([None, 1])


@pytest.fixture
def arrows(monkeypatch):
    """Where the arrows of the present picture point."""
    drawn, draw = [], effects.arrow

    def record(canvas, start, end, *style):
        drawn.append(end)
        draw(canvas, start, end, *style)

    monkeypatch.setattr(effects, "arrow", record)

    def redraw(driver):
        drawn.clear()
        driver.app.manager.redraw()
        assert driver.nodes
        return list(drawn)

    return redraw


def review(driver, game_id, start, action):
    game = Game(Record(Setup(game_id, SEATS), 0), ScriptedLuck(()), start)
    game.match.play(0, game.match.rules.parse(action) if isinstance(action, str) else action)
    driver.app.go.review(game)
    driver.settle()
    driver.mouse.press(
        next(node.id for node in driver.nodes if node.group == "highlights" and node.id != "best")
    )


def review_missed_goal(driver):
    review(driver, "einstein", parse_position("...../F..D./...../.b.../..... light 5"), "d4d5")


def test_a_missed_move_into_the_goal_is_named_with_an_arrow(driver, arrows):
    review_missed_goal(driver)
    assert any("4 could have reached" in text for text in driver.texts)
    x, y = arrows(driver)[-1]
    assert x > 550 and y < 150
    assert_well_laid_out(driver)


def test_asking_for_a_better_move_gives_nothing_away(driver, arrows):
    driver.app.services.change_settings(chance_bar=True)
    review_missed_goal(driver)
    driver.mouse.press("retry")
    table = await_person(driver)
    assert arrows(driver) == []
    assert not any("could have" in text or "%" in text for text in driver.texts)
    assert "hint" not in {node.id for node in driver.nodes}
    assert table.cursors[None].node_id != "e5"
    assert_well_laid_out(driver)


@pytest.mark.parametrize(
    ("position", "played", "retry", "grade"),
    [
        ("...../F..D./...../.b.../..... light 5", "d4d5", "d4 e5", "best"),
        ("...../F..D./...../.b.../..... light 5", "d4d5", "d4 d5", "same"),
        ("...../...d./eF.EB/D..../.A... light 3", "a2a3", "a2 b2", "worse"),
    ],
)
def test_a_retry_is_praised_only_if_it_is_better(driver, position, played, retry, grade):
    review(driver, "einstein", parse_position(position), played)
    driver.mouse.press("retry")
    await_person(driver)
    press_all(driver.mouse, retry)
    driver.wait_until(lambda: getattr(driver.scene, "grade", None))
    assert driver.scene.grade == grade
    assert_well_laid_out(driver)
    driver.mouse.press("leave")
    driver.expect(ReviewScene)
    assert driver.app.store.game.content is None


def test_a_missed_block_is_named_with_its_calculation(driver, arrows):
    chips = frozenset({(Cell(1, 2), 1), (Cell(2, 2), 1), (Cell(3, 2), 1)})
    start = Table((Player((5, 3)), Player((4, 4), chips=7)), 0, Phase.CALCULATE, chips, turns_begun=7)
    review(driver, "20", start, EndTurn())
    reason = next(text for text in driver.texts if "block" in text)
    assert {"5", "+", "3"} <= set(reason.split())
    assert len(arrows(driver)) == 1


def test_the_last_fifty_games_can_be_reopened(launch):
    driver = launch()
    for seed in range(HISTORY_LENGTH + 2):
        game = Game(Record(Setup("einstein", SEATS), seed))
        game.play_out()
        driver.app.store.archive(game)
    driver = launch()
    press_all(driver.keyboard, "history previous")
    assert_well_laid_out(driver)
    driver.keyboard.press("past:49")
    assert driver.scene.review.game.seed == 2
    driver.settle()
    index = driver.scene.index
    driver.keyboard.press("previous" if index else "forward")
    assert abs(driver.scene.index - index) == 1
