"""Rules 21 to 28, and boards with holes."""

import pytest

from game.rules import Finished
from game.rules.arena import Board, Eliminated, RowCompleted
from game.rules.grid import Area
from tests.support.tables import NINE_SCATTERED, after, arena, cells, events_of, player, refusal, table

TWO, THREE, FOUR = (arena(seats=seats) for seats in (2, 3, 4))


def over(rules, state):
    return isinstance(rules.turn(state), Finished)


@pytest.mark.parametrize("row", ["a1 b1 c1 d1", "g4 g5 g6 g7", "d4 e5 f6 g7", "a7 b6 c5 d4"])
@pytest.mark.parametrize("last", range(4))
def test_rule_21_four_in_a_row_win(row, last):
    fields = row.split()
    gap = fields.pop(last)
    state = after(TWO, table(player(2, 3, on=" ".join(fields)), player()), f"{gap} 2+3")
    assert TWO.turn(state) == Finished((1, 2), 0, "row")


@pytest.mark.parametrize(("own", "other"), [("a1 b1 e1", ""), ("a1 b1 e1", "d1"), ("g1 a2 b2", "")])
def test_rule_21_a_broken_line_is_no_row(own, other):
    assert not over(TWO, after(TWO, table(player(2, 3, on=own), player(on=other)), "c1 2+3"))


def test_rule_21_ten_chips_without_a_row_are_out():
    assert Eliminated(0, 2) in events_of(TWO, table(player(2, 3, on=NINE_SCATTERED), player()), "g7 2+3")


def test_rule_22_the_tenth_chip_completing_a_row_is_a_win():
    state = table(player(2, 3, on=NINE_SCATTERED), player())
    assert not any(isinstance(event, Eliminated) for event in events_of(TWO, state, "d1 2+3"))
    assert TWO.turn(after(TWO, state, "d1 2+3")) == Finished((1, 2), 0, "row")


def test_rule_22_five_in_a_row_count():
    events = events_of(TWO, table(player(2, 3, on="a1 b1 d1 e1"), player()), "c1 2+3")
    assert RowCompleted(0, frozenset(cells("a1 b1 c1 d1 e1")), 1) in events


def test_rule_22_a_row_from_the_first_calculation_ends_the_turn():
    assert after(THREE, table(player(2, 3, 1, 4, on="a1 b1 c1"), player(), player()), "d1 2+3").mover == 1


@pytest.mark.parametrize("field", ["d1", "g7"], ids=["row", "elimination"])
def test_rule_23_only_the_leavers_chips_and_tiles_go(field):
    rules = arena("profi", 3)
    leaver = player(2, 3, 9, on=NINE_SCATTERED, hundred=400, bonus=True)
    state = after(
        rules, table(leaver, player(1, 4, 6, 7, 8, on="e5", hundred=100), player(7)), f"{field} 2+3"
    )
    assert state.owners == {cells("e5")[0]: 1}
    assert [seated.held for seated in state.players] == [(), (1, 4, 6, 7, 8, 100), (7,)]
    assert refusal(rules, after(rules, state, "return"), "a1 1+4") is None


def test_rule_24_a_row_takes_the_best_free_place_and_elimination_the_worst():
    for gone, field, place in ((1, "d1", 2), (4, "d1", 1), (1, "g7", 4), (4, "g7", 3)):
        seats = player(2, 3, on=NINE_SCATTERED), player(place=gone), player(), player()
        state = after(FOUR, table(*seats, winner=1 if gone == 1 else None), f"{field} 2+3")
        assert state.players[0].place == place


@pytest.mark.parametrize(("field", "places"), [("d1", (2, 1, 3)), ("g7", (3, 1, 2))])
def test_rule_25_after_a_win_the_last_player_takes_the_remaining_place(field, places):
    state = table(player(2, 3, on=NINE_SCATTERED), player(place=1), player(), winner=1)
    assert THREE.turn(after(THREE, state, f"{field} 2+3")) == Finished(places, 1, "row")


def test_rule_26_without_a_winner_the_last_player_goes_on_alone():
    state = table(player(2, 3, on=NINE_SCATTERED), player(1, 4, 6, 7, 8, on="a7 b7 c7"))
    alone = after(TWO, state, "g1 2+3", "return", "end", "return")
    assert TWO.turn(after(TWO, alone, "d7 1+4")) == Finished((2, 1), 1, "row")


@pytest.mark.parametrize(("field", "ends"), [("b1", False), ("g7", True)])
def test_rule_26_it_ends_once_the_chips_cannot_make_a_row(field, ends):
    state = after(TWO, table(player(2, 3, on="a1", chips=3), player(place=2)), f"{field} 2+3")
    assert (TWO.turn(state) == Finished((1, 2), None, "no_row_possible")) == ends


def test_rule_26_it_ends_at_once_if_the_survivor_has_no_chance():
    state = after(TWO, table(player(2, 3, on=NINE_SCATTERED), player(on="e5", chips=2)), "g1 2+3")
    assert TWO.turn(state) == Finished((2, 1), None, "no_row_possible")


FULL_HANDS = player(2, 3, 1, 4, 9), player(5, 6, 7, 8, 9)
NINE_PASSES = ["end", "return"] * 9


def test_rule_27_five_passes_each_end_the_game():
    state = after(TWO, table(*FULL_HANDS), *NINE_PASSES)
    assert not over(TWO, state)
    assert TWO.turn(after(TWO, state, "end")) == Finished((1, 1), None, "all_passed")


def test_rule_27_any_chip_starts_the_count_again():
    state = table(player(2, 3, passes=4), player(passes=5))
    assert [seated.passes for seated in after(TWO, state, "a1 2+3").players] == [0, 0]


def test_rule_27_they_share_the_best_free_place():
    state = table(player(passes=4), player(place=1), player(passes=5), player(place=4), winner=1)
    assert FOUR.turn(after(FOUR, state, "end")) == Finished((2, 1, 2, 4), 1, "all_passed")


@pytest.mark.parametrize(("places", "losers"), [((1, 3, 2), (1,)), ((2, 1, 2), (0, 2)), ((1, 1), (0, 1))])
def test_rule_28_the_lowest_ranked_lose(places, losers):
    assert Finished(places, None, "").losers == losers


def test_a_hole_is_no_field():
    rules, state = arena(holes="c1"), table(player(2, 3), player())
    assert refusal(rules, state, "c1 2+3") == "outside_area"
    assert len(rules.free_cells(state)) == len(rules.actions(state)) - 1 == 48


def test_no_row_crosses_a_hole():
    rules = arena(holes="c1")
    assert not over(rules, after(rules, table(player(2, 3, on="a1 b1 d1"), player()), "e1 2+3"))


def test_a_lone_player_cannot_count_on_a_hole():
    state = table(player(2, 3, on="a1 b1", chips=2), player(place=2))
    whole, holed = arena(), arena(holes="d1")
    assert not over(whole, after(whole, state, "c1 2+3"))
    assert holed.turn(after(holed, state, "c1 2+3")).reason == "no_row_possible"


@pytest.mark.parametrize(
    ("numbers", "area"),
    [
        ((), None),
        (((),), None),
        (((1, 2), (3,)), None),
        (((1,) * 10,), None),
        (((-1,),), None),
        (((1001,),), None),
        (((1, 2),), Area(1, 0, 2, 1)),
    ],
)
def test_an_impossible_board_is_refused(numbers, area):
    with pytest.raises(ValueError, match=r"board|number"):
        Board(numbers, area)
