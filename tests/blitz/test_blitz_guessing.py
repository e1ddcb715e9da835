import pytest

from game.catalog import PUBLISHED_ARENAS
from tools.benchmarks.blitz import LIMIT, mean_points
from tools.benchmarks.blitz_players import GUESSERS, slow_and_careful


@pytest.mark.parametrize("arena", PUBLISHED_ARENAS)
def test_simulated_guessers_score_under_a_fifth_of_a_slow_careful_player(arena):
    careful = mean_points(arena, slow_and_careful, rounds=12)
    for guesser in GUESSERS.values():
        assert mean_points(arena, guesser, rounds=12) < LIMIT * careful
