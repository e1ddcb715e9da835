"""Rules 1 to 12: the material, the start and a turn."""

import json
from pathlib import Path

import pytest

from game.catalog import PUBLISHED_ARENAS, builtin_board
from game.rules import Chance, Decision
from game.rules.arena import VARIANTS, ArenaRules, BonusEarned, Draw, Passed, Phase, StarterChosen
from tests.support.tables import after, arena, cells, events_of, player, refusal, table

BOARDS = json.loads((Path(__file__).parents[1] / "data" / "boards.json").read_text("utf-8"))


def draws(tiles):
    return [f"draw {tile}" for tile in tiles]


def tiles_drawn(rules, state):
    """How many number tiles the mover draws from here."""
    held = len(state.player.tiles)
    while isinstance(turn := rules.turn(state), Chance):
        state = rules.apply(state, turn.outcomes[0][0])[0]
    return len(state.player.tiles) - held


@pytest.mark.parametrize("name", PUBLISHED_ARENAS)
def test_rule_1_the_material(name):
    rules = arena(name)
    assert rules.start().number_supply == dict.fromkeys(range(1, 10), 3)
    assert [seated.chips for seated in rules.start().players] == [10, 10]
    assert rules.variant.has_bonus == (name in ("dezi", "profi"))
    assert rules.variant.has_tens == (name == "dezi")
    assert rules.variant.has_hundreds == (name == "profi")


@pytest.mark.parametrize("seats", [0, 1, 5])
def test_rule_2_two_to_four_play(seats):
    with pytest.raises(ValueError, match="two to four"):
        arena(seats=seats)


def test_rule_2_every_tile_in_the_supply_is_equally_likely():
    rules, state = arena(), table(player(7, 7), player(7, 1), phase=Phase.DRAW, draws_due=1)
    expected = {Draw(1): 2} | {Draw(tile): 3 for tile in (2, 3, 4, 5, 6, 8, 9)}
    assert dict(rules.turn(state).outcomes) == expected
    assert refusal(rules, state, "draw 7") == "not_now"


@pytest.mark.parametrize("name", PUBLISHED_ARENAS)
def test_rule_3_two_use_the_inner_fields_and_more_use_all(name):
    two, three, four = (ArenaRules(VARIANTS[name], builtin_board(name), seats) for seats in (2, 3, 4))
    assert [list(row) for row in two.board.numbers] == BOARDS[name]
    assert set(two.fields) == {(column, row) for column in range(1, 6) for row in range(1, 6)}
    assert len(three.fields) == len(four.fields) == 49


def test_rule_3_the_area_stays_fixed_when_players_leave():
    inner = (1, 1, 5, 5)
    assert refusal(arena(small_area=inner), table(player(2, 3), player()), "a1 2+3") == "outside_area"
    two_left = table(player(2, 3), player(), player(place=1), winner=2)
    assert refusal(arena(seats=3, small_area=inner), two_left, "a1 2+3") is None


@pytest.mark.parametrize(
    ("tiles", "starter", "reason"),
    [((3, 8), 1, "highest"), ((9, 2, 9), 1, "lowest"), ((4, 7, 7, 1), 3, "lowest")],
)
def test_rule_4_the_highest_tile_begins_or_on_a_tie_the_lowest(tiles, starter, reason):
    rules = arena(seats=len(tiles))
    before_last = after(rules, rules.start(), *draws(tiles[:-1]))
    assert StarterChosen(starter, reason) in events_of(rules, before_last, f"draw {tiles[-1]}")
    state = after(rules, rules.start(), *draws(tiles))
    assert state.mover == starter
    assert [seated.tiles for seated in state.players] == [(tile,) for tile in tiles]


def test_rule_5_a_tie_below_the_highest_does_not_count():
    rules = arena(seats=3)
    assert after(rules, rules.start(), *draws((2, 2, 6))).mover == 2


@pytest.mark.parametrize("tiles", [(4, 4), (5, 5, 5), (9, 1, 9, 1), (9, 9, 1, 1)])
def test_rule_5_with_both_ties_everyone_draws_again(tiles):
    rules = arena(seats=len(tiles))
    assert after(rules, rules.start(), *draws(tiles)) == rules.start()


def test_rule_6_the_loser_begins_and_everyone_still_draws():
    rules = arena(seats=3, starters=(1,))
    state = after(rules, rules.start(), *draws((9, 4, 2)))
    assert state.mover == 1
    assert [seated.tiles for seated in state.players] == [(9,), (4,), (2,)]


def test_rule_6_joint_losers_draw_among_themselves():
    rules = arena(seats=3, starters=(0, 2))
    assert after(rules, rules.start(), *draws((2, 9, 3))).mover == 2
    redrawn = after(rules, rules.start(), *draws((3, 9, 3, 5, 1)))
    assert redrawn.mover == 0
    assert [seated.tiles for seated in redrawn.players] == [(5,), (9,), (1,)]


def test_starters_and_pros_sit_at_the_table():
    for options in ({"starters": (2,)}, {"pro_seats": frozenset({-1})}):
        with pytest.raises(ValueError, match="not at the table"):
            arena(**options)


def test_rule_7_with_five_tiles_up_to_three_may_be_returned():
    rules = arena()
    state = after(rules, table(player(), player(1, 2, 3, 4, 5)), "end")
    assert rules.turn(state) == Decision(1)
    assert len(rules.actions(state)) == 1 + 5 + 10 + 10
    assert refusal(rules, state, "return 1 2 3 4") == "return_at_most_three"
    assert refusal(rules, state, "return 1 1") == "tile_not_held"
    assert after(rules, state, "return").phase is Phase.CALCULATE
    assert after(rules, state, "return 1 5", "draw 9", "draw 1").player.tiles == (2, 3, 4, 9, 1)


def test_rule_7_nothing_is_returned_with_fewer_tiles_or_after_drawing():
    rules = arena()
    state = after(rules, table(player(), player(1, 2, 3, 4)), "end")
    assert refusal(rules, state, "return 1") == "not_now"
    assert refusal(rules, after(rules, state, "draw 5"), "return 1") == "not_now"


@pytest.mark.parametrize("returned", ["300", "1 2 3 300"])
def test_rule_7_in_profi_the_hundred_tile_may_go_too(returned):
    rules = arena("profi")
    state = after(rules, table(player(), player(1, 2, 3, 4, 5, hundred=300)), "end", f"return {returned}")
    state = after(rules, state, *["draw 9"] * (len(returned.split()) - 1), "draw 800")
    assert (state.phase, state.player.hundred, len(state.player.tiles)) == (Phase.CALCULATE, 800, 5)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_rule_8_everyone_draws_two_in_the_first_round(seats):
    rules = arena(seats=seats)
    state = after(rules, rules.start(), *draws(range(6, 6 + seats)))
    for turn in range(seats):
        assert tiles_drawn(rules, state) == 2
        own = state.player.tiles[0]
        state = after(rules, state, f"draw {own - 5}", f"draw {own}")
        state = after(rules, state, f"{'aceg'[turn]}1 {own}-{own - 5}")
    assert tiles_drawn(rules, state) == 3


@pytest.mark.parametrize(("held", "drawn"), [(0, 3), (2, 3), (3, 2), (4, 1)])
def test_rule_8_later_three_but_never_beyond_five(held, drawn):
    rules = arena()
    assert tiles_drawn(rules, after(rules, table(player(), player(*range(1, held + 1))), "end")) == drawn


def test_rule_9_a_calculation_trades_its_tiles_for_a_field():
    state = after(arena(), table(player(2, 9, 3), player()), "c4 2+3")
    assert state.owners == {cells("c4")[0]: 0}
    assert (state.players[0].tiles, state.players[0].chips) == ((9,), 9)
    assert state.number_supply[2] == state.number_supply[3] == 3


@pytest.mark.parametrize(
    ("claim", "code"),
    [("a1 2+3", "field_taken"), ("b1 2+3", "field_taken"), ("c1 3-2", "wrong_result")],
)
def test_rule_9_a_mistake_costs_nothing(claim, code):
    rules, state = arena(), table(player(2, 3, on="a1"), player(on="b1"))
    assert refusal(rules, state, claim) == code
    assert refusal(rules, state, "c1 2+3") is None


def test_rule_10_a_second_field_from_the_remaining_tiles():
    rules = arena()
    state = after(rules, table(player(2, 3, 1, 4, 9), player()), "a1 2+3")
    assert rules.turn(state) == Decision(0)
    assert refusal(rules, state, "b1 2+3") == "tile_not_held"
    assert refusal(rules, state, "b1 5+1") == "tile_not_held"
    assert after(rules, state, "b1 1+4").players[0].chips == 8


def test_rule_10_there_is_no_third_field():
    rules, state = arena("profi"), table(player(2, 3, 1, 4, 9, hundred=100, bonus=True), player())
    state = after(rules, state, "a1 2+3", "b1 1+4")
    assert (state.mover, len(state.players[0].held)) == (1, 3)


@pytest.mark.parametrize("name", PUBLISHED_ARENAS)
def test_rule_11_a_pass_keeps_the_tiles_and_may_earn_a_bonus(name):
    rules, state, earns = arena(name), table(player(2, 3), player()), name in ("dezi", "profi")
    passer = after(rules, state, "end").players[0]
    assert (passer.tiles, passer.bonus) == ((2, 3), earns)
    assert (BonusEarned(0) in events_of(rules, state, "end")) == earns


def test_rule_11_stopping_after_one_field_is_no_pass():
    rules = arena("dezi")
    state = after(rules, table(player(2, 3, 1, 4), player()), "a1 2+3")
    assert Passed(0) not in events_of(rules, state, "end")
    assert not after(rules, state, "end").players[0].bonus


@pytest.mark.parametrize(("mover", "following"), [(0, 2), (2, 3), (3, 0)])
def test_rule_12_play_goes_round_and_skips_those_who_left(mover, following):
    state = table(player(), player(place=4), player(), player(), mover=mover)
    assert after(arena(seats=4), state, "end").mover == following
