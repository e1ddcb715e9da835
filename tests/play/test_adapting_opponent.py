from random import Random

import pytest

from game.play.adapting import adapted, ratings_after
from game.play.seats import Seat, computer
from game.play.setup import Setup
from game.rules import Finished

WON, LOST, SHARED = Finished((1, 2), 0, ""), Finished((2, 1), 1, ""), Finished((1, 1), None, "")


def against_adapting(game="10", animal="fox"):
    return Setup(game, (Seat(animal), computer(1, adapts=True)))


def level_after(*outcomes):
    setup, ratings = against_adapting(), {}
    for outcome in outcomes:
        ratings = ratings_after(setup, outcome, ratings)
    return adapted(setup, ratings).seats[1].level


@pytest.mark.parametrize("strength", [2, 2.5, 3, 3.5, 4.2])
def test_a_steady_player_ends_up_winning_a_little_over_half(strength):
    setup, ratings, rng, wins = against_adapting(), {}, Random(1), 0
    for _ in range(2000):
        setup = adapted(setup, ratings)
        # Each level above the player's own multiplies the odds against them by 2.5.
        won = rng.random() < 1 / (1 + 2.5 ** (setup.seats[1].level - strength))
        ratings = ratings_after(setup, WON if won else LOST, ratings)
        wins += won
    assert 0.51 < wins / 2000 < 0.59


def test_it_starts_gently_and_stays_within_the_levels():
    assert level_after() == level_after(*[LOST] * 20) == 1
    assert level_after(*[WON] * 8) == level_after(*[WON] * 20) == 5


def test_a_long_streak_is_soon_forgotten():
    assert level_after(*[WON] * 20, LOST, LOST) == 4
    assert level_after(*[LOST] * 20, WON, WON) == 2


def test_each_game_and_each_child_has_its_own_rating():
    ratings = {}
    for _ in range(4):
        ratings = ratings_after(against_adapting(), WON, ratings)
    setups = against_adapting(), against_adapting(game="20"), against_adapting(animal="frog")
    assert [adapted(setup, ratings).seats[1].level for setup in setups] == [3, 1, 1]


def test_shared_places_and_fixed_levels_change_nothing():
    fixed = Setup("10", (Seat("fox"), computer(4)))
    assert ratings_after(against_adapting(), SHARED, {}) == ratings_after(fixed, WON, {}) == {}
    assert adapted(fixed, {}) == fixed


def test_several_adapting_seats_remain_different_characters():
    seats = [Seat("lion")]
    for _ in range(3):
        seats.append(computer(5, seats, adapts=True))
    eased = adapted(Setup("20", tuple(seats)), {}).seats
    assert [seat.level for seat in eased] == [None, 1, 1, 1]
    assert len({seat.character for seat in eased}) == 4
