"""Where the house variant `6` departs from the published rules."""

import pytest

from game.ai.arena import ArenaBot, ArenaJudge
from game.rules.arena import VARIANTS, Claim, Phase, TilesReturned, shortest_sums
from tests.support.tables import after, arena, events_of, player, refusal, table
from tools.arena.games import builtin_rules, decisions


def test_tiles_only_add_and_only_up_to_six():
    assert set(shortest_sums(VARIANTS["6"], (3, 3, 1))) == {4, 6}
    assert refusal(arena("6", number=2), table(player(3, 1), player()), "a1 3-1") == "operation_not_here"
    assert refusal(arena("6"), table(player(3, 3, 1), player()), "a1 3+3+1") == "too_big"


def test_three_in_a_row_win():
    state = after(arena("6"), table(player(2, 3, on="a1 b2"), player()), "c3 2+3")
    assert (state.winner, state.ending) == (0, "row")


def test_a_turn_ends_with_its_first_field():
    assert after(arena("6"), table(player(2, 3, 2, 3), player()), "a1 2+3").mover == 1


def test_a_pass_renews_the_hand():
    rules, state = arena("6"), table(player(3, 3, 3), player(1, 1, 1))
    assert TilesReturned(0, (3, 3, 3)) in events_of(rules, state, "end")
    state = after(rules, state, "end", "end", "draw 1", "draw 2", "draw 1")
    assert (state.player.tiles, state.phase) == ((1, 2, 1), Phase.CALCULATE)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_games_are_short_nearly_always_offer_a_field_and_end_in_a_row(seats):
    rules = builtin_rules("6", seats)
    games = [list(decisions(rules, [ArenaBot(rules, 2)] * seats, str(seed))) for seed in range(20)]
    tables = [before for game in games for before, _, _ in game]
    assert {game[-1][2].ending for game in games} == {"row"}
    assert len(tables) / len(games) / seats < 6
    assert sum(map(rules.can_claim, tables)) > 0.95 * len(tables)
    assert {len(state.player.tiles) for state in tables} == {3}


def test_the_hint_blocks_a_row_of_three_and_prefers_making_one():
    rules = builtin_rules("6")
    for mine, field, point in (("d4", "c1", "block"), ("b3 c3", "d3", "short_win")):
        advice = ArenaJudge(rules).advise(table(player(1, 3, 3, on=mine), player(on="a1 b1")))
        assert isinstance(advice.action, Claim) and rules.notate(advice.action) == f"{field} 3+1"
        assert advice.reason.key == f"arena_advice.hint_{point}"
