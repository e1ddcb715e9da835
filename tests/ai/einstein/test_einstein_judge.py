from dataclasses import replace
from statistics import fmean

import pytest

from game.ai.einstein import EinsteinJudge
from game.ai.protocol import Reason
from game.rules.einstein import LIGHT, NUMBERS, EinsteinRules, parse_position
from game.rules.protocol import IllegalAction
from tools.benchmarks.einstein_regret import read_solved

RULES, JUDGE = EinsteinRules(), EinsteinJudge()
SOLVED = read_solved()[:12]


@pytest.mark.parametrize(("position", "exact"), SOLVED)
def test_losses_are_true_and_equal_the_drop_in_chance(position, exact):
    for move in exact:
        drop = JUDGE.chance(position) - JUDGE.chance(RULES.apply(position, move)[0])
        loss = JUDGE.judge(position, move).loss
        assert loss == pytest.approx(drop if position.mover == LIGHT else -drop)
        assert loss == pytest.approx(max(exact.values()) - exact[move], abs=0.015)


@pytest.mark.parametrize("position", [position for position, _ in SOLVED[:5]])
def test_luck_averages_out(position):
    rolled = fmean(JUDGE.chance(replace(position, roll=face)) for face in NUMBERS)
    assert JUDGE.chance(replace(position, roll=None)) == pytest.approx(rolled, abs=0.005)


@pytest.mark.parametrize(("position", "exact"), SOLVED)
def test_the_hint_is_praised_when_played(position, exact):
    hint = JUDGE.advise(position).action
    verdict = JUDGE.judge(position, hint)
    assert (verdict.best, verdict.as_good, verdict.loss) == (hint, True, 0)
    assert verdict.merit > 0
    assert verdict.reason.key.endswith("_praise")


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("....A/...../..a../...../..... dark", 1),
        ("...../...../..A../...../a.... light", 0),
        ("...../...../..A../...../..... dark 3", 1),
    ],
)
def test_a_finished_game_is_certain(text, chance):
    assert JUDGE.chance(parse_position(text)) == chance


def test_there_is_no_chance_before_the_stones_are_set_up():
    assert JUDGE.chance(RULES.start()) is None


def test_a_passed_up_goal_is_reported_even_if_the_game_stays_won():
    verdict = JUDGE.judge(parse_position("a..../...D./...../...../..... light 4"), RULES.parse("d4d5"))
    assert (verdict.best, verdict.as_good, verdict.loss) == (RULES.parse("d4e5"), False, 0)
    assert verdict.reason == Reason("einstein_advice.goal_missed", {"stone": 4})


def test_an_equally_good_move_is_accepted():
    position = parse_position("a..../...../..A../...../..... light 1")
    for move in RULES.actions(position):
        verdict = JUDGE.judge(position, move)
        assert (verdict.as_good, verdict.best) == (True, move)


def test_a_worse_move_is_not_praised():
    verdict = JUDGE.judge(parse_position("...../...d./eF.EB/D..../.A... light 3"), RULES.parse("a2b2"))
    assert (verdict.as_good, verdict.best) == (False, RULES.parse("e3e4"))
    assert verdict.reason.key.endswith("_missed")


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalAction):
        JUDGE.judge(SOLVED[0][0], RULES.parse("a1e5"))
