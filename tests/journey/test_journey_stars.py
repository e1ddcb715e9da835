"""Tries, stars and what they open."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.journey.fight import setting_for
from game.journey.goals import CHILD
from game.journey.progress import JourneyProgress
from game.journey.route_files import builtin_route
from game.journey.visit import StopVisit, advise
from game.play.party import DragonSetting
from game.play.seats import Seat
from game.rules.arena import EndTurn
from game.rules.house import Challenge

ROUTE = builtin_route()
FIRST, SECOND, THIRD = ROUTE.stops_in("10")[:3]
RELEASED = [stop for stop in ROUTE.stops if stop.region != "6" and not stop.dragon]


def finish(stay):
    while not stay.is_complete:
        while not stay.try_is_over:
            stay.game.match.play(CHILD, advise(stay.puzzle, stay.game.match.state).action)
        stay.end_try()
    return stay.merits


@pytest.mark.parametrize(("hint", "miss", "stars"), [(0, 0, 3), (1, 0, 2), (0, 1, 2), (1, 1, 1)])
def test_stars_are_for_solving_and_needing_no_help(hint, miss, stars):
    stay = StopVisit(FIRST, Seat("fox"), seed=0)
    if hint:
        stay.game.take_hint(CHILD)
    if miss:
        stay.game.match.play(CHILD, EndTurn())
        assert stay.try_is_over
        assert not stay.end_try()
        assert stay.game.match.state == FIRST.puzzles[0].start
    assert sum(finish(stay)) == stars


def test_taking_a_move_back_is_a_second_try():
    stay = StopVisit(ROUTE.find("meadow-two"), Seat("fox"), seed=0)
    stay.game.match.play(CHILD, advise(stay.puzzle, stay.puzzle.start).action)
    assert not stay.try_is_over
    stay.game.undo()
    assert finish(stay) == (True, True, False)


def test_a_try_ends_as_soon_as_the_goal_is_out_of_reach():
    stay = StopVisit(ROUTE.find("harbour-pair"), Seat("fox"), seed=0)
    puzzle = stay.puzzle
    right = {claims[0].cell for claims in puzzle.solutions(puzzle.start)}
    stay.game.match.play(
        CHILD, next(claim for claim in puzzle.claims(puzzle.start) if claim.cell not in right)
    )
    assert stay.game.human_to_act == CHILD
    assert stay.try_is_over
    assert not stay.has_succeeded


def test_a_lost_match_costs_no_star_in_the_next():
    stay = StopVisit(ROUTE.find("meadow-rival"), Seat("fox"), seed=0)
    stay.game.take_hint(CHILD)
    while (seat := stay.game.match.seat_to_act) is not None:
        actions = stay.game.match.rules.actions(stay.game.match.state)
        stay.game.match.play(seat, actions[-1] if seat == CHILD else stay.game.computer_job(3)())
    assert not stay.end_try()
    assert stay.merits == (False, True, True)
    assert stay.game.human_to_act == CHILD


def test_clocks_and_the_pro_option_stay_behind_on_the_couch():
    stay = StopVisit(FIRST, Seat("fox", challenge=Challenge.PRO, clock=15), seed=0)
    assert stay.game.setup.seats[CHILD] == Seat("fox")


def test_only_each_regions_first_stop_is_open_at_the_start():
    opened = [stop for stop in ROUTE.stops if JourneyProgress().is_open(ROUTE, stop, 0)]
    assert opened == [ROUTE.stops_in(region)[0] for region in ROUTE.regions]


def test_a_star_or_three_misses_open_the_next_stop():
    twice = JourneyProgress().with_miss(FIRST).with_miss(FIRST)
    assert not twice.is_open(ROUTE, SECOND)
    for logbook in (twice.with_miss(FIRST), twice.with_stars(FIRST, 1)):
        assert logbook.is_open(ROUTE, SECOND)
        assert not logbook.is_open(ROUTE, THIRD)


def test_stars_are_never_lost():
    assert JourneyProgress().with_stars(FIRST, 3).with_stars(FIRST, 1).with_miss(FIRST).total == 3


def test_a_stop_added_later_locks_nothing_that_was_won():
    assert JourneyProgress().with_stars(THIRD, 1).is_open(ROUTE, THIRD)


@pytest.mark.parametrize("at", ["", "removed-since", THIRD.id])
def test_the_animal_starts_at_the_beginning_if_its_stop_is_gone_or_locked(at):
    assert JourneyProgress(at=at).place(ROUTE) is FIRST


@pytest.mark.parametrize(
    ("year", "region"), [(0, "6"), (None, "10"), (1, "10"), (2, "20"), (3, "100"), (4, "dezi")]
)
def test_a_child_starts_at_their_own_year_and_all_before_it_is_open(year, region):
    start = JourneyProgress().place(ROUTE, year)
    index = ROUTE.stops.index(start)
    assert start is ROUTE.stops_in(region)[0]
    opened = [JourneyProgress().is_open(ROUTE, stop, year) for stop in ROUTE.stops[: index + 2]]
    assert opened == [True] * (index + 1) + [False]


@given(st.sets(st.sampled_from(RELEASED)), st.sampled_from([None, 0, 1, 2, 3, 4]))
def test_what_was_open_in_the_first_release_stays_open(won, year):
    assert len(RELEASED) == 48
    progress = JourneyProgress({stop.id: 1 for stop in won})
    for before, stop in zip((None, *RELEASED), RELEASED, strict=False):
        if before is None or before.region != stop.region or {before, stop} & won:
            assert replace(progress, at=stop.id).place(ROUTE, year) is stop


def test_a_dragon_who_has_won_is_tired_until_he_is_beaten():
    stop = ROUTE.find("ice-dragon")
    lost = JourneyProgress().with_miss(stop)
    settings = [
        setting_for(stop, progress) for progress in (JourneyProgress(), lost, lost.with_stars(stop, 1))
    ]
    assert settings == [DragonSetting.HUNGRY, DragonSetting.SLEEPY, DragonSetting.HUNGRY]
