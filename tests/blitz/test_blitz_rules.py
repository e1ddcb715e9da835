from dataclasses import replace
from datetime import date
from itertools import combinations_with_replacement
from random import Random

import pytest

from game.catalog import PUBLISHED_ARENAS, builtin_board
from game.match import Match, SeededLuck
from game.play.blitz import BlitzRound, daily_seed
from game.rules import Cell, IllegalAction, NotationError
from game.rules.arena import VARIANTS, Draw, reachable
from game.rules.arena.sums import DIGITS, HUNDREDS
from game.rules.blitz import BlitzRules, BlitzState, Burst, Missed, Swap, Wait, scoring
from game.rules.blitz.state import Hand

RULES = BlitzRules(VARIANTS["20"], builtin_board("20"))
# The top row of the playing area is b2 to f2: 2, 12, 1, 19, 3. Below the 12 lie 15, 11 and 17.
HAND = Hand((1, 2, 3, 4, 8))


def after(*moves, **changes):
    """Every move is played from the same hand."""
    state, events = BlitzState(**changes), ()
    for move in moves:
        state, events = RULES.apply(replace(state, hand=HAND), RULES.parse(move))
    return state, events


def random_round(arena, seed, moves, style):
    played, rng = BlitzRound(arena, seed), Random(style)
    for _ in range(moves):
        claims = played.rules.claims(played.state, most_tiles=2)
        assert claims, "the hand is stuck"
        # The last claim avoids rows, and so fills the board.
        played.play(rng.choice([claims[-1]] * 8 + [rng.choice(claims), Swap()]))
    return played


@pytest.mark.parametrize(
    ("move", "points"), [("c2 8+4", 10), ("c2 8+3+1", 30), ("c2 8+4+2-3+1", 100), ("c2 8+3+2-1", 60)]
)
def test_longer_calculations_score_more(move, points):
    assert after(move)[0].points == points


def test_each_field_raises_the_combo_and_slowness_never_breaks_it():
    state, _ = after("c2 8+4", "wait 9000", "f2 1+2", "wait 50000", "b4 8-2")
    assert (state.points, scoring.combo(state)) == (10 + 20 + 30, 4)
    assert after("c2 8+4", streak=30)[0].points == 50


@pytest.mark.parametrize(("wait", "points"), [(7999, 40), (8000, 20)])
def test_a_quick_field_counts_double(wait, points):
    assert after("c2 8+4", f"wait {wait}", "f2 1+2")[1][0].points == points


@pytest.mark.parametrize("wrong", ["f2 8+4", "wrong 8+4 3"])
def test_a_slip_breaks_the_combo_but_costs_no_time_points_or_tiles(wrong):
    state, events = after(wrong, streak=3, quick_time_left=5000, points=70)
    assert state == BlitzState(HAND, points=70, misses=1)
    assert events == [Missed(3, 0)]


def test_a_corrected_answer_scores_half_and_starts_no_combo():
    state, _ = after("f2 8+4", "c2 8+4")
    assert (state.points, scoring.combo(state), state.quick_time_left) == (5, 1, 0)


def test_guessing_on_costs_time_and_scores_one_point_even_after_a_swap():
    state, _ = after("f2 8+4", "swap", "b2 8+4", "d2 8+4", "c2 8+4")
    assert (state.points, state.time_left) == (1, 114_000)


def test_a_row_bursts_frees_its_fields_and_adds_time():
    column = {Cell(2, 2), Cell(2, 3), Cell(2, 4)}
    state, events = after("c2 8+4", chips=frozenset({*column, Cell(5, 5)}), streak=1)
    assert events[1] == Burst(frozenset({*column, Cell(2, 1)}), 80, 10)
    assert (state.chips, state.time_left, state.points) == ({Cell(5, 5)}, 130_000, 100)


def test_crossing_rows_burst_together_and_later_rows_add_less():
    chips = frozenset({Cell(2, 2), Cell(2, 3), Cell(2, 4), Cell(1, 1), Cell(3, 1), Cell(4, 1)})
    state, events = after("c2 8+4", chips=chips, rows=30)
    assert (state.chips, events[1].points, events[1].seconds) == (frozenset(), 70, 2)


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        (["c2 8+4", "c2 8+4"], "field_taken"),
        (["a1 8-2"], "outside_area"),
        (["c2 9+3"], "tile_not_held"),
        (["c2 3*4"], "operation_not_here"),
        (["wrong 8+4 12"], "not_now"),
        (["draw 3"], "not_now"),
        (["wait 120000", "c2 8+4"], "game_over"),
    ],
)
def test_refusals(moves, code):
    with pytest.raises(IllegalAction) as refusal:
        after(*moves)
    assert refusal.value.code == code


@pytest.mark.parametrize("text", ["", "end", "return 3", "wait -1", "wrong 3+ 4"])
def test_other_text_is_no_action(text):
    with pytest.raises(NotationError):
        RULES.parse(text)


@pytest.mark.parametrize("arena", PUBLISHED_ARENAS)
def test_any_board_without_a_row_has_a_field_that_two_tiles_make(arena):
    rules = BlitzRound(arena, 0).rules
    pairs = [*combinations_with_replacement(DIGITS, 2)]
    pairs += [(hundred, digit) for hundred in HUNDREDS for digit in DIGITS if rules.variant.has_hundreds]
    easy = set().union(*(reachable(rules.variant, pair) for pair in pairs))
    assert all(easy & set(map(rules.board.number_at, line)) for line in rules.board.lines(rules.area))


@pytest.mark.parametrize("arena", PUBLISHED_ARENAS)
def test_the_hand_is_never_stuck_and_a_round_replays(arena):
    played = random_round(arena, 1, 80, style=1)
    assert played.state.rows
    assert sum(tile in HUNDREDS for tile in played.state.hand.held) == (arena == "profi")
    assert Match(played.rules, SeededLuck(9), replay=played.match.notation()).state == played.state


@pytest.mark.parametrize("arena", PUBLISHED_ARENAS)
def test_a_day_has_the_same_tiles_whatever_is_played(arena):
    def tiles(day, style):
        steps = random_round(arena, daily_seed(date(2026, 3, day), arena), 25, style).match.steps
        return [step.action.tile for step in steps if isinstance(step.action, Draw)][:50]

    assert tiles(1, style=1) == tiles(1, style=2) != tiles(2, style=1)


def test_every_offered_action_is_legal():
    state = BlitzRound("20", 4).state
    for action in RULES.actions(state):
        assert not any(isinstance(event, Missed) for event in RULES.apply(state, action)[1])
        assert RULES.parse(RULES.notate(action)) == action


def test_the_clock_ends_the_round_after_two_minutes():
    played = BlitzRound("10", 1)
    played.run(119.5)
    played.play(Swap())
    assert played.seconds_left == pytest.approx(0.5)
    played.run(0.5)
    assert played.is_over
    with pytest.raises(IllegalAction):
        played.play(Wait(1))
