"""Proves the puzzles in levels/journey/."""

import json
from itertools import pairwise
from pathlib import Path
from statistics import mean

import pytest

from game.catalog import ARENAS, PUBLISHED_ARENAS
from game.journey.goals import CHILD, Goal
from game.journey.progress import MAX_STARS
from game.journey.puzzles import ArenaPuzzle
from game.journey.rewards import STARS_NEEDED
from game.journey.route_files import builtin_route
from game.journey.visit import StopVisit, advise
from game.play.seats import EARNED_ANIMALS, HATS, Seat
from game.rules.arena import EndTurn
from game.rules.einstein import EinsteinRules, parse_position
from tools.journey.exact import lead, move_chances
from tools.journey.ideas import turns_on
from tools.journey.simulated import tries_needed
from tools.journey.suggest import is_trivial

ROUTE = builtin_route()


def stops(wanted):
    return [pytest.param(stop, id=stop.id) for stop in ROUTE.stops if wanted(stop)]


def has_arena_puzzles(stop):
    return bool(stop.puzzles) and isinstance(stop.puzzles[0], ArenaPuzzle)


@pytest.mark.parametrize("stop", stops(has_arena_puzzles))
def test_arena_puzzles_are_solvable_not_trivial_and_need_their_idea(stop):
    for puzzle in stop.puzzles:
        assert puzzle.shortest_solution(puzzle.start)
        assert not puzzle.is_solved(puzzle.rules.apply(puzzle.start, EndTurn())[0])
        assert not is_trivial(puzzle)
        assert all(turns_on(puzzle, idea) for idea in stop.ideas)


@pytest.mark.parametrize("stop", stops(lambda stop: stop.goal is Goal.MOVE))
def test_each_einstein_answer_leads_by_five_points_and_shows_its_idea(stop):
    for puzzle in stop.puzzles:
        assert lead(puzzle.start, puzzle.answer) >= 0.05
        assert all(turns_on(puzzle, idea) for idea in stop.ideas)


@pytest.mark.parametrize("stop", stops(lambda stop: stop.puzzles))
def test_the_hints_lead_through_every_puzzle_by_the_real_rules(stop):
    stay = StopVisit(stop, Seat("fox"), seed=0)
    while not stay.is_complete:
        while not stay.try_is_over:
            stay.game.match.play(CHILD, advise(stay.puzzle, stay.game.match.state).action)
        assert stay.end_try()
    assert len({puzzle.start for puzzle in stop.puzzles}) == len(stop.puzzles) >= 3


@pytest.mark.parametrize("region", PUBLISHED_ARENAS)
def test_the_simulated_tinkerer_needs_more_tries_at_every_stop_of_a_region(region):
    tries = [
        mean(map(tries_needed, stop.puzzles)) for stop in filter(has_arena_puzzles, ROUTE.stops_in(region))
    ]
    assert all(earlier < later for earlier, later in pairwise(tries))


def test_no_two_puzzles_share_a_board_and_none_of_a_stop_a_shape():
    boards = [
        [puzzle.rules.board for puzzle in stop.puzzles] for stop in filter(has_arena_puzzles, ROUTE.stops)
    ]
    assert len({board.numbers for own in boards for board in own}) == sum(map(len, boards))
    assert all(
        len({(board.area_for(2).width, board.area_for(2).height, board.holes) for board in own}) == len(own)
        for own in boards
    )


def test_the_exact_solver_agrees_with_the_independently_solved_positions():
    lines = (Path(__file__).parents[1] / "data" / "einstein-solved.jsonl").read_text().splitlines()
    solved = [json.loads(line) for line in lines]
    small = [entry for entry in solved if sum(map(str.isalpha, entry["position"].split()[0])) <= 4][:12]
    assert len(small) == 12
    for entry in small:
        chances = move_chances(parse_position(entry["position"]))
        notated = {EinsteinRules().notate(move): chance for move, chance in chances.items()}
        assert notated == pytest.approx(entry["moves"], abs=1e-5)


def test_the_route_has_its_regions_rivals_and_shaped_boards():
    assert len(ROUTE.stops) >= 40
    assert ROUTE.regions == list(ARENAS)
    for region in ROUTE.regions:
        own = [stop for stop in ROUTE.stops_in(region) if stop.goal is not Goal.MOVE]
        assert [stop.goal for stop in own[-2:]] == [Goal.RIVAL, Goal.DRAGON]
        assert any(stop.goal is Goal.MATCH and stop.map.board.holes for stop in own)
    assert all(ROUTE.stops_in(region)[-1].goal is Goal.MOVE for region in ROUTE.regions[1:-1])
    assert len({stop.dragon for stop in ROUTE.stops if stop.dragon}) == len(ROUTE.regions)


def test_the_stops_lie_apart_from_left_to_right_and_clear_of_the_buttons():
    spots = [ROUTE.world.spots[stop.id] for stop in ROUTE.stops]
    assert all(after[0] - before[0] >= 150 for before, after in pairwise(spots))
    assert all(250 <= y <= 500 and 100 <= x <= ROUTE.world.width - 100 for x, y in spots)


def test_every_reward_can_be_earned_without_a_perfect_journey():
    assert STARS_NEEDED.keys() <= {*EARNED_ANIMALS, *HATS}
    assert max(STARS_NEEDED.values()) < MAX_STARS * len(ROUTE.stops)
    # One stop then never opens two at once, which the reward's dialog relies on.
    assert all(more - fewer >= MAX_STARS for fewer, more in pairwise(sorted(STARS_NEEDED.values())))
