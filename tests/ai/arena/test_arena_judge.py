import pytest

from game.ai.arena import ArenaBot, ArenaJudge
from game.i18n import LANGUAGES, messages
from game.rules.arena import VARIANTS, EndTurn, Exchange, Phase
from tools.arena.games import builtin_rules, decisions

# The inner fields of this board:
#      b   c   d   e   f
#  2   2  12   1  19   3
#  3  18  15  13   8  16
#  4   6  11  20  15   7
#  5   9  17  12  13  14
#  6   4  14  10  16   5
RULES = builtin_rules("20")
JUDGE = ArenaJudge(RULES)


def say(reason, language="en"):
    return messages(language)[reason.key].format(**reason.values)


def verdict(state, played):
    return JUDGE.judge(state, RULES.parse(played))


@pytest.mark.parametrize("played", ["end", "f2 8-5"])
def test_a_missed_win_is_a_loss(table, played):
    found = verdict(table((8, 5, 1), "b3 c3 e3", "f3 b6"), played)
    assert (found.as_good, RULES.notate(found.best)) == (False, "d3 8+5")
    assert found.loss > 0
    assert say(found.reason) == "8+5 would have made four in a row."


@pytest.mark.parametrize("played", ["end", "f2 8-5"])
def test_a_missed_block_is_a_loss(table, played):
    found = verdict(table((8, 5, 1), "f3 b6", "b3 c3 e3"), played)
    assert not found.as_good
    assert found.loss > 0.1
    assert say(found.reason) == "8+5 would have blocked the row."


def test_a_missed_block_is_a_loss_even_in_a_lost_game(table):
    found = verdict(table((8, 5), "f3 f6", "b3 c3 e3 b5 c5 d5"), "end")
    assert not found.as_good
    assert found.loss > 0


def test_a_win_comes_before_a_block(table):
    state = table((8, 5), "c2 d2 e2", "b3 c3 e3")
    assert say(JUDGE.advise(state).reason) == "8-5 makes four in a row!"
    assert not verdict(state, "d3 8+5").as_good


@pytest.mark.parametrize("played", ["d3 8+5", "d3 5+8", "d3 9+5-1", "d3 8+9-5+1"])
def test_any_calculation_of_the_right_field_is_as_good(table, played):
    found = verdict(table((8, 5, 1, 9), "f3 b6", "b3 c3 e3"), played)
    assert (found.as_good, found.best, found.loss) == (True, RULES.parse(played), 0)
    assert found.merit > 0
    assert found.reason.key == "arena_advice.good_block"


def test_a_block_is_not_missed_while_tiles_are_left_for_it(table):
    state = table((8, 5, 9, 2), "f3 b6", "b3 c3 e3")
    assert "block" not in verdict(state, "c4 9+2").reason.key
    assert verdict(state, "c5 9+8").reason.key == "arena_advice.missed_block"


def test_spending_the_tiles_for_the_second_half_of_a_row_is_a_missed_win(table):
    state = table((9, 9, 6, 7, 1), "c3 e3", "b6 f6")
    assert verdict(state, "d3 7+6").as_good
    found = verdict(state, "d3 9+9+1-6")
    assert not found.as_good
    assert found.reason.key == "arena_advice.missed_win_in_two"


def test_a_hint_admits_that_nothing_can_be_reached(table):
    advice = JUDGE.advise(table((9, 9), "", "b3", claims_made=1))
    assert (advice.action, say(advice.reason)) == (EndTurn(), "Your tiles can't reach any free field.")
    advice = ArenaJudge(builtin_rules("dezi")).advise(table((1, 1, 1), "", ""))
    assert (advice.action, advice.reason.key) == (EndTurn(), "arena_advice.hint_nothing_but_bonus")


def test_the_last_chip_is_for_the_row_alone(table):
    state = table((1, 2, 3), "b3 c3 e3", "f3", chips=1)
    assert JUDGE.advise(state).action == EndTurn()
    assert verdict(state, "f2 2+1").reason.key == "arena_advice.missed_last_chip"
    assert verdict(table((8, 5), "b3 c3 e3", "f3", chips=1), "d3 8+5").as_good


def test_giving_back_the_winning_tiles_is_a_loss_and_giving_back_others_is_not(table):
    state = table((8, 5, 2, 2, 2), "b3 c3 e3", "f3 b6", phase=Phase.EXCHANGE)
    assert JUDGE.advise(state).action == Exchange()
    assert verdict(state, "return 2 2").as_good
    assert (
        say(verdict(state, "return 8 5").reason) == "With your old tiles, 8+5 would have made four in a row."
    )


def test_keeping_useless_tiles_is_a_loss(table):
    found = verdict(table((2, 2, 2, 4, 4), "b3 c3 e3", "f3 b6 c5", phase=Phase.EXCHANGE), "return")
    assert (found.as_good, found.reason.key) == (False, "arena_advice.missed_swap")


@pytest.mark.parametrize("arena", VARIANTS)
def test_hints_and_verdicts_agree_throughout_a_game(arena):
    rules = builtin_rules(arena, pro_seats=frozenset({1}))
    judge = ArenaJudge(rules)
    for state, played, _ in decisions(rules, [ArenaBot(rules, 2), ArenaBot(rules, 4)], "review"):
        advice, found = judge.advise(state), judge.judge(state, played)
        rules.apply(state, advice.action)
        assert judge.judge(state, advice.action).as_good
        assert found.as_good == (found.best == played) == (found.loss == 0)
        assert found.as_good or judge.judge(state, found.best).as_good
        assert 0 <= found.loss <= 1 and 0 <= found.merit <= 1
        assert all(
            say(reason, language) for reason in (advice.reason, found.reason) for language in LANGUAGES
        )
