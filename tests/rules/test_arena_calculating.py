"""Rules 13 to 20: what counts as a calculation."""

import pytest

from game.rules import Cell, IllegalAction
from game.rules.arena import JOKER, BonusEarned, Claim, Draw, Exchange, Laid, Operation, Phase, Step
from tests.support.tables import after, arena, events_of, player, refusal, table


def verdict(name, text, number, *tiles, **extras):
    return refusal(arena(name, number=number), table(player(*tiles, **extras), player()), f"a1 {text}")


@pytest.mark.parametrize("text", ["3*4+2", "2+4*3", "(3+4)*2"])
def test_every_way_to_14_is_accepted(text):
    assert verdict("100", text, 14, 2, 3, 4) is None


def test_rule_13_two_to_five_tiles_each_once():
    assert verdict("10", "5", 5, 5, 1) == "single_tile"
    assert verdict("10", "3+3", 6, 3, 1) == "tile_not_held"
    assert verdict("10", "3+3", 6, 3, 3) is None
    assert verdict("20", "1+2+3+4+5", 15, 1, 2, 3, 4, 5) is None
    assert verdict("dezi", "1+2+3+4+5+j1", 16, 1, 2, 3, 4, 5, bonus=True) == "too_many_tiles"


def test_rule_13_tiles_of_any_kind_count():
    assert verdict("profi", "300+j8", 308, hundred=300, bonus=True) is None
    assert verdict("profi", "300", 300, 1, hundred=300) == "single_tile"
    assert verdict("dezi", "40", 40, 4, 1) == "single_tile"


@pytest.mark.parametrize(
    ("text", "number", "code"),
    [
        ("(2+3)*(7-3)", 20, None),
        ("3-3", 0, None),
        ("(3-3)/7", 0, None),
        ("2-3+7", 6, "below_zero"),
        ("7/2*2", 7, "remainder"),
        ("7/(3-3)", 0, "divide_by_zero"),
    ],
)
def test_rule_14_every_step_gives_a_whole_number_from_zero_up(text, number, code):
    assert verdict("100", text, number, 2, 2, 3, 3, 7) == code


@pytest.mark.parametrize("name", ["100", "dezi"])
def test_rule_14_tiles_are_never_joined_as_digits(name):
    claim = Claim(Cell(0, 0), Step(Laid(23), Operation.ADD, Laid(1)))
    with pytest.raises(IllegalAction, match="tile not held"):
        arena(name, number=24).apply(table(player(1, 2, 3), player()), claim)


@pytest.mark.parametrize("name", ["10", "20"])
def test_rule_15_plus_and_minus_only_and_without_a_cap(name):
    assert verdict(name, "9+8+7-9-6", 9, 9, 8, 7, 9, 6) is None
    assert verdict(name, "2*3", 6, 2, 3) == "operation_not_here"
    assert verdict(name, "6/3", 2, 6, 3) == "operation_not_here"


@pytest.mark.parametrize("name", ["100", "dezi", "profi"])
def test_rule_16_all_four_operations(name):
    assert verdict(name, "(9*8-2)/7+1", 11, 9, 8, 2, 7, 1) is None


@pytest.mark.parametrize("name", ["100", "dezi"])
def test_rule_16_no_result_exceeds_100(name):
    assert verdict(name, "5*5*4", 100, 5, 5, 4) is None
    assert verdict(name, "5*5*4+1-2", 99, 5, 5, 4, 1, 2) == "too_big"


def test_rule_16_no_result_exceeds_1000_in_profi():
    assert verdict("profi", "500*2", 1000, 2, hundred=500) is None
    assert verdict("profi", "500*2+1-3", 998, 2, 1, 3, hundred=500) == "too_big"


@pytest.mark.parametrize(("text", "number"), [("40+7", 47), ("40-7", 33), ("70-4", 66)])
def test_rule_17_one_tile_may_count_ten_times(text, number):
    assert verdict("dezi", text, number, 4, 7) is None
    assert verdict("100", text, number, 4, 7) == verdict("profi", text, number, 4, 7) == "no_tens_here"


def test_rule_17_the_tens_place_serves_once_in_each_calculation():
    assert verdict("dezi", "70-40", 30, 4, 7) == "tens_once"
    assert verdict("dezi", "40+4", 44, 4, 7) == "tile_not_held"
    state = after(arena("dezi", number=47), table(player(4, 7, 5, 3), player()), "a1 40+7", "b1 50-3")
    assert (state.players[0].tiles, state.players[0].chips) == ((), 8)


def test_rule_18_an_empty_mat_is_filled_from_its_own_supply():
    rules = arena("profi")
    state = after(rules, table(player(hundred=900), player(1, 2, 3, 4)), "end", "draw 5")
    expected = {Draw(tile): 2 for tile in range(100, 900, 100)} | {Draw(900): 1}
    assert dict(rules.turn(state).outcomes) == expected
    assert after(rules, state, "draw 900").player.hundred == 900


def test_rule_18_the_hundred_tile_is_optional_and_returns_once_used():
    state = table(player(4, 1, hundred=900), player())
    used = after(arena("profi", number=225), state, "a1 900/4")
    assert (used.players[0].hundred, used.hundred_supply[900]) == (None, 2)
    assert after(arena("profi"), state, "a1 4+1").players[0].hundred == 900


@pytest.mark.parametrize("digit", range(1, 10))
def test_rule_19_the_bonus_tile_is_any_digit_also_on_the_tens_place(digit):
    assert verdict("profi", f"j{digit}+1", digit + 1, 1, bonus=True) is None
    assert verdict("dezi", f"j{digit}0+1", 10 * digit + 1, 1, bonus=True) is None
    assert verdict("profi", f"j{digit}00+1", 100 * digit + 1, 1, bonus=True) == "joker_is_a_digit"


def test_rule_19_one_bonus_tile_at_most_and_it_returns_after_use():
    rules, state = arena("dezi"), table(player(2, 3, bonus=True), player())
    assert BonusEarned(0) not in events_of(rules, state, "end")
    assert refusal(rules, state, "a1 j2+j3") == "tile_not_held"
    assert after(rules, state, "a1 2+j3").players[0].held == (3,)
    assert verdict("dezi", "2+j3", 5, 2, 3) == "tile_not_held"


def test_rule_20_bonus_and_hundred_tiles_do_not_count_toward_five():
    rules = arena("profi")
    state = after(rules, table(player(), player(1, 2, 3, hundred=100, bonus=True)), "end", "draw 4", "draw 5")
    assert (state.phase, len(state.player.held)) == (Phase.CALCULATE, 7)


def test_the_bonus_tile_cannot_be_exchanged():
    state = table(player(1, 2, 3, 4, 5, bonus=True), player(), phase=Phase.EXCHANGE)
    with pytest.raises(IllegalAction, match="keep the bonus"):
        arena("dezi").apply(state, Exchange((JOKER,)))
