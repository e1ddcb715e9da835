from collections import Counter

import pytest

from game.rules import Chance, Decision, Finished, IllegalAction, NotationError
from game.rules.einstein import (
    DARK,
    LIGHT,
    Arrange,
    EinsteinRules,
    GameWon,
    Roll,
    Stone,
    StoneCaptured,
    format_position,
    movable_stones,
    parse_position,
    parse_square,
    square_name,
)
from tests.support.tables import after, events_of, new_game, refusal

RULES = EinsteinRules()
OPENING = "..bed/...cf/E...a/AB.../CFD.."


def moves(text):
    return {RULES.notate(move) for move in RULES.actions(parse_position(text))}


def test_rule_1_six_stones_a_side_and_one_die():
    dealt = after(RULES, RULES.start(), "arrange 123456", "arrange 654321")
    assert {stone for stone, _ in dealt.stones()} == {Stone(s, n) for s in (0, 1) for n in range(1, 7)}
    assert RULES.turn(dealt) == Chance(tuple((Roll(face), 1) for face in range(1, 7)))
    assert [len(rank) for rank in format_position(dealt).split()[0].split("/")] == [5] * 5


@pytest.mark.parametrize("seed", range(3))
def test_rule_2_stones_start_in_their_corners(seed):
    light, dark = ({square_name(cell) for cell in side} for side in new_game(seed=seed).match.state.squares)
    assert light == {"a1", "b1", "c1", "a2", "b2", "a3"}
    assert dark == {"e5", "d5", "c5", "e4", "d4", "e3"}


def test_rule_2_players_may_choose_any_arrangement():
    rules = EinsteinRules(DARK, arrange=True)
    assert rules.turn(rules.start()) == Decision(DARK)
    assert len({rules.apply(rules.start(), choice)[0] for choice in rules.actions(rules.start())}) == 720
    assert refusal(rules, rules.start(), "arrange 112345") == "not_now"
    ready = after(rules, rules.start(), "arrange 123456", "arrange 654321")
    assert format_position(ready) == "..cba/...ed/A...f/CB.../FED.. dark"


@pytest.mark.parametrize("starter", [LIGHT, DARK])
def test_rule_3_either_colour_may_begin(starter):
    assert new_game(starters=(starter,)).match.seat_to_act == starter


@pytest.mark.parametrize("seed", range(4))
def test_rule_3_the_loser_begins_the_next_game(seed):
    game = new_game(seed=seed)
    outcome = game.play_out()
    assert game.setup.rematch(outcome).rules().start().mover == 1 - outcome.winner


def test_rule_4_roll_move_that_stone_and_alternate():
    before = parse_position(f"{OPENING} light")
    assert refusal(RULES, before, "a1b2") == "not_now"
    rolled = after(RULES, before, "roll 3")
    assert moves(format_position(rolled)) == {"a1a2", "a1b1", "a1b2"}
    assert refusal(RULES, rolled, "roll 4") == "not_now"
    moved = after(RULES, rolled, "a1b2")
    assert (moved.mover, moved.roll) == (DARK, None)


@pytest.mark.parametrize(
    ("stones", "roll", "numbers"),
    [("ADF..", 3, [1, 4]), ("BCE..", 6, [5]), ("BCE..", 1, [2]), ("ADF..", 4, [4]), ("ABEF.", 3, [2, 5])],
)
def test_rule_5_a_missing_number_moves_its_nearest_neighbours(stones, roll, numbers):
    position = parse_position(f"..cba/...../...../...../{stones} light {roll}")
    assert [stone.number for stone in movable_stones(position)] == numbers
    assert {position.stone_at(move.origin).number for move in RULES.actions(position)} == set(numbers)


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ("....a/...../..A../...../..... light 1", {"c3c4", "c3d3", "c3d4"}),
        ("...../...../..a../...../A.... dark 1", {"c3c2", "c3b3", "c3b2"}),
        ("A..../...../..a../...../..... light 1", {"a5b5"}),
        ("a..../...../..A../...../..... dark 1", {"a5a4"}),
    ],
)
def test_rule_6_one_square_toward_the_goal(position, expected):
    assert moves(position) == expected
    squares = [file + rank for file in "abcde" for rank in "12345"]
    origin, state = min(expected)[:2], parse_position(position)
    assert {origin + to for to in squares if refusal(RULES, state, origin + to) is None} == expected


@pytest.mark.parametrize(("move", "victim"), [("b2c3", Stone(LIGHT, 2)), ("b2b3", Stone(DARK, 3))])
def test_rule_7_stones_of_either_side_are_captured(move, victim):
    position = parse_position("....a/...../.cB../.A.../..... light 1")
    assert StoneCaptured(victim, parse_square(move[2:])) in events_of(RULES, position, move)
    left = {stone for stone, _ in after(RULES, position, move).stones()}
    assert left == {stone for stone, _ in position.stones()} - {victim}


@pytest.mark.parametrize(
    ("position", "move", "outcome"),
    [
        ("a..../...F./...../...../..... light 6", "d4e5", Finished((1, 2), LIGHT, "goal")),
        ("A..../...../...../b..../..... dark 2", "a2a1", Finished((2, 1), DARK, "goal")),
        ("...../...../..a../.A.../..... light 4", "b2c3", Finished((1, 2), LIGHT, "captured_all")),
        ("...../...../..a../.A.../..... dark 4", "c3b2", Finished((2, 1), DARK, "captured_all")),
    ],
)
def test_rule_8_the_far_corner_or_the_last_capture_wins(position, move, outcome):
    final = after(RULES, parse_position(position), move)
    assert RULES.turn(final) == outcome
    assert not RULES.actions(final)
    assert refusal(RULES, final, "roll 1") == "game_over"


def test_rule_8_the_other_corners_do_not_win():
    assert isinstance(RULES.turn(parse_position("A...a/...../...../...../B...b light")), Chance)


def test_capturing_the_last_stone_on_the_goal_is_one_win():
    events = events_of(RULES, parse_position("....a/...F./...../...../..... light 6"), "d4e5")
    assert Counter(events)[GameWon(LIGHT)] == sum(isinstance(event, GameWon) for event in events) == 1


@pytest.mark.parametrize(
    ("roll", "move", "code", "details"),
    [
        (1, "c3d4", "no_stone", {}),
        (1, "e5d4", "not_your_stone", {}),
        (1, "b1c2", "must_move", {"number": 1}),
        (3, "c1d2", "must_move_either", {"lower": 1, "higher": 4}),
        (1, "a1c3", "one_step", {}),
    ],
)
def test_a_refused_move_says_why(roll, move, code, details):
    with pytest.raises(IllegalAction) as refused:
        after(RULES, parse_position(f"....a/...../...../...../ADF.. light {roll}"), move)
    assert (refused.value.code, refused.value.details) == (code, details)


@pytest.mark.parametrize("action", [Roll(0), Roll(7), Arrange((1, 2, 3, 4, 5, 6))])
def test_impossible_rolls_and_late_arrangements_are_refused(action):
    with pytest.raises(IllegalAction):
        RULES.apply(parse_position(f"{OPENING} light"), action)


def test_the_starter_is_one_of_the_sides():
    with pytest.raises(ValueError, match="starter"):
        EinsteinRules(2)


def test_a_position_reads_from_rank_5_down():
    position = parse_position(f"{OPENING} light 3")
    assert position.stone_at(parse_square("a1")) == Stone(LIGHT, 3)
    assert position.stone_at(parse_square("c5")) == Stone(DARK, 2)
    assert (position.mover, position.roll) == (LIGHT, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "five ranks"),
        (f"{OPENING} white 3", "light or dark"),
        (f"{OPENING} light 7", "roll"),
        (f"{OPENING}/..... light 3", "not 6"),
        (f"{OPENING}. light 3", "rank 1"),
        (f"{OPENING[:-1]}G light 3", "'G'"),
        (f"{OPENING[:-1]}A light 3", "twice"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_position(text)
