from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from game.match import Match, ScriptedLuck, SeededLuck, derive_seed
from game.rules import IllegalAction
from game.rules.arena import EndTurn
from game.rules.einstein import EinsteinRules, Move, Roll, parse_position
from tests.support.tables import EVERY_TABLE, arena, new_game

DIE = {f"roll {face}": 1 for face in range(1, 7)}
# Chi-square values that chance exceeds once in a thousand times, by degrees of freedom.
RARE = {2: 13.8, 5: 20.5, 35: 66.6}


def play_first(match, times=1):
    for _ in range(times):
        match.play(match.seat_to_act, match.rules.actions(match.state)[0])


def rolls(match):
    return [step.action.face for step in match.steps if isinstance(step.action, Roll)]


def fits(drawn, weights):
    counts, scale = Counter(drawn), len(drawn) / sum(weights.values())
    surprise = sum((counts[key] - weight * scale) ** 2 / (weight * scale) for key, weight in weights.items())
    return surprise < RARE[len(weights) - 1]


def test_rolls_are_fair_and_independent():
    drawn = [SeededLuck(1).pick(number, DIE) for number in range(4000)]
    assert fits(drawn, DIE)
    assert fits(list(pairwise(drawn))[::2], {(one, other): 1 for one in DIE for other in DIE})


def test_draws_follow_the_tiles_left_whatever_the_seed():
    supply = {"draw 1": 1, "draw 2": 2, "draw 3": 3}
    assert fits([SeededLuck(seed).pick(0, supply) for seed in range(4000)], supply)


def test_seeds_are_the_same_on_every_computer():
    assert derive_seed(1, "bot", 2) == 276900736766523
    assert [SeededLuck(1).pick(number, DIE)[-1] for number in range(8)] == list("11341352")


def test_one_seed_gives_the_same_rolls_against_level_1_and_level_5():
    weak, strong = (new_game(levels=(None, level), seed=7) for level in (1, 5))
    weak.play_out()
    strong.play_out()
    shared = min(len(rolls(weak.match)), len(rolls(strong.match)))
    assert weak.match.notation() != strong.match.notation()
    assert weak.match.steps[:2] == strong.match.steps[:2]
    assert rolls(weak.match)[:shared] == rolls(strong.match)[:shared]


@pytest.mark.parametrize(("name", "seats"), EVERY_TABLE)
def test_undo_and_redo_bring_the_same_luck(name, seats):
    match = new_game(name, [None] * seats).match
    for _ in range(4):
        before, seat = list(match.steps), match.seat_to_act
        play_first(match)
        first_time = list(match.steps)
        match.undo({seat})
        assert match.steps == before
        play_first(match)
        assert match.steps == first_time


def test_another_move_after_undo_meets_the_same_rolls():
    match, rng, seen = new_game().match, Random(1), set()
    for _ in range(5):
        for _ in range(4):
            match.play(match.seat_to_act, rng.choice(match.rules.actions(match.state)))
        seen.add(tuple(rolls(match)))
        while match.can_undo({0, 1}):
            match.undo({0, 1})
    assert len(seen) == 1


def test_another_calculation_after_undo_seldom_changes_the_next_draw():
    same = 0
    for seed in range(200):
        supply = {f"draw {tile}": 3 for tile in range(1, 10)}
        same += SeededLuck(seed).pick(5, supply) == SeededLuck(seed).pick(5, supply | {"draw 4": 2})
    assert same >= 180


def test_undo_takes_back_the_computers_reply_too_and_marks_the_game():
    game = new_game(levels=(None, 1))
    start = game.match.state
    game.undo()
    assert (game.match.state, game.assisted) == (start, False)
    play_first(game.match, 2)
    game.undo()
    assert (game.match.state, game.record().assisted) == (start, True)


def test_a_finished_game_refuses_moves_but_can_be_undone():
    game = new_game()
    game.play_out()
    last = game.match.steps[-1]
    with pytest.raises(IllegalAction, match="game over"):
        game.match.play(last.seat, last.action)
    game.undo()
    assert (game.match.outcome, game.match.state) == (None, last.before)


def test_a_refused_action_changes_nothing():
    match, heard = new_game().match, []
    match.listeners.append(lambda: heard.append(match.revision))
    before, legal = list(match.steps), match.rules.actions(match.state)[0]
    for seat, action in ((1, legal), (0, Move(legal.target, legal.origin)), (0, Roll(6)), (0, EndTurn())):
        with pytest.raises(IllegalAction):
            match.play(seat, action)
    assert (match.steps, heard) == (before, [])


def test_listeners_hear_of_each_change_once_chance_is_resolved():
    match, heard = new_game().match, []
    match.listeners.append(lambda: heard.append((match.revision, match.seat_to_act)))
    play_first(match)
    match.undo({0})
    match.undo({0})
    assert heard == [(1, 1), (2, 0)]


@pytest.mark.parametrize(
    "bad", ["nonsense", "draw 100", "end", "a1 1+1", "x" * 9999], ids=lambda bad: bad[:9]
)
def test_a_replay_names_its_first_bad_step(bad):
    with pytest.raises(ValueError, match="step 2"):
        Match(arena(), SeededLuck(1), replay=["draw 3", bad])


def test_scripted_luck_comes_first_and_seeded_luck_follows():
    start = parse_position("..bed/...cf/E...a/AB.../CFD.. light")
    match = Match(EinsteinRules(), ScriptedLuck(["roll 5", "roll 1"]), start)
    play_first(match, 2)
    assert rolls(match)[:2] == [5, 1]
    assert len(rolls(match)) == 3
