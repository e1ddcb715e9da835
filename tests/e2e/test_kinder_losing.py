import pytest

from game.play.cup import Cup
from game.play.game import Game, Record
from game.play.seats import seats_from_levels
from game.play.setup import Setup
from game.rules.arena import EndTurn
from game.scenes.kit import figures
from game.scenes.kit.podium import PodiumScene
from game.scenes.modes.cup.standings import StandingsScene
from game.scenes.modes.review.best_moves import BestMovesScene
from game.self_test.playing import await_person, perform
from tests.support.layout import assert_well_laid_out


def finished(game_id, levels, winner):
    for seed in range(99):
        game = Game(Record(Setup(game_id, seats_from_levels(levels)), seed))
        game.play_out()
        if game.match.outcome.winner == winner:
            return game
    raise AssertionError("that seat never won")


def end(driver, game):
    driver.app.go.resume(game.record())
    await_person(driver, skips_cheer=False)
    driver.settle()


def lose_at_the_table(driver):
    """Takes one field, and then passes."""
    while table := await_person(driver, skips_cheer=False):
        has_chip = table.person in table.state.owners.values()
        perform(driver, driver.mouse, EndTurn() if has_chip else table.rules.actions(table.state)[0])


@pytest.mark.parametrize(("game_id", "language"), [("einstein", "de"), ("6", "en"), ("100", "de")])
def test_a_lost_game_shows_the_best_move_then_the_podium_and_the_review_opens_on_it(
    launch, monkeypatch, game_id, language
):
    driver, moods, draw = launch(language), set(), figures.animal
    end(driver, finished(game_id, [None, 2], winner=1))
    monkeypatch.setattr(figures, "animal", lambda *args: (moods.update(args[3:]), draw(*args)))
    (moment,) = driver.scene.moments
    best = moment.review.steps[moment.index]
    assert best.seat == 0
    assert_well_laid_out(driver)

    driver.wait(5)
    driver.expect(PodiumScene)
    driver.mouse.press("review")
    driver.settle()
    assert driver.scene.review.steps[driver.scene.index] == best
    assert "cheer" in moods and "shrug" not in moods
    assert_well_laid_out(driver)

    count = driver.app.shell.say(
        "review.move", number=driver.scene.index + 1, total=len(driver.scene.review.steps)
    )
    assert count not in driver.texts and not any("%" in text for text in driver.texts)
    driver.keyboard.press("figures")
    assert count in driver.texts
    assert_well_laid_out(driver)


def test_everyone_who_lost_is_shown_at_once_and_a_press_moves_on(driver):
    end(driver, finished("6", [None] * 4, winner=1))
    assert [moment.seat for moment in driver.scene.moments] == [0, 2, 3]
    assert_well_laid_out(driver)
    driver.keyboard.press("onward")
    driver.expect(PodiumScene)


def test_a_winner_goes_straight_to_the_podium(driver):
    end(driver, finished("6", [None, 1], winner=0))
    driver.expect(PodiumScene)


def test_a_game_lost_in_a_cup_is_cheered_before_the_standings(driver):
    driver.app.go.new_cup(Cup(seats_from_levels([None, 4]), ("6", "6")))
    driver.mouse.press("next")
    lose_at_the_table(driver)
    driver.expect(BestMovesScene)
    driver.mouse.press("onward")
    driver.expect(StandingsScene)
