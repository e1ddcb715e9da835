from collections import Counter
from itertools import combinations, permutations, product

import msgspec
import pytest

from game.play.cup import Cup
from game.play.game import Game, Record
from game.play.seats import seats_from_levels
from game.rules import Finished

FIRST_WINS, SECOND_WINS, SHARED = (1, 2), (2, 1), (1, 1)


def cup_of(seats, *rounds, **options):
    return Cup(seats_from_levels([1] * seats), rounds, **options)


def played(cup, *results):
    for places in results:
        assert not cup.finished
        cup = cup.with_result(Finished(places, None, ""))
    return cup


def starters(cup):
    """As seats of the cup."""
    return [cup.fixtures[len(cup.results)].players[seat] for seat in cup.next_setup().starters]


def test_three_play_einstein_all_against_all():
    cup = cup_of(3, "einstein", "20")
    assert sorted(fixture.players for fixture in cup.fixtures[:3]) == list(combinations(range(3), 2))
    assert cup.fixtures[3].players == (0, 1, 2)


def test_four_meet_every_partner_once_in_three_einstein_rounds():
    fixtures = cup_of(4, "einstein", "10", "einstein", "einstein").fixtures
    pairs = [fixture for fixture in fixtures if fixture.game == "einstein"]
    assert sorted(pair.players for pair in pairs) == list(combinations(range(4), 2))
    for number in (0, 2, 3):
        assert sorted(seat for pair in pairs if pair.round == number for seat in pair.players) == [0, 1, 2, 3]


def test_a_point_for_every_player_left_behind():
    cup = played(cup_of(4, "10", "20"), (2, 4, 1, 3), (2, 1, 2, 4))
    assert (cup.points(0), cup.points(1), cup.points()) == ([2, 0, 3, 1], [1, 3, 1, 0], [3, 3, 4, 1])
    assert cup.places == (2, 2, 1, 4)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("game", ["einstein", "100"])
def test_every_kind_of_round_is_worth_the_same_to_every_seat(game, seats):
    cup = cup_of(seats, game)
    rankings = (permutations(range(1, len(fixture.players) + 1)) for fixture in cup.fixtures)
    tallies = [played(cup, *results).points() for results in product(*rankings)]
    assert {sum(points) for points in tallies} == {seats * (seats - 1) // 2}
    spreads = [Counter(points[seat] for points in tallies) for seat in range(seats)]
    assert all(spread == spreads[0] for spread in spreads)
    assert (min(spreads[0]), max(spreads[0])) == (0, seats - 1)


@pytest.mark.parametrize("length", [3, 5, 7])
def test_best_of_ends_with_a_majority(length):
    cup = cup_of(2, *["einstein"] * length, best_of=True)
    assert played(cup, *[SECOND_WINS] * (length // 2 + 1)).finished
    level = played(cup, *[FIRST_WINS, SECOND_WINS] * (length // 2))
    assert not level.finished
    assert played(level, SECOND_WINS).places == (2, 1)


def test_best_of_goes_on_while_a_tie_is_possible():
    cup = played(cup_of(2, "10", "10", "10", best_of=True), FIRST_WINS, SHARED, SECOND_WINS)
    assert (cup.finished, cup.places) == (True, (1, 1))


def test_a_mixed_run_is_played_to_its_end():
    assert not played(cup_of(2, "10", "einstein", "20"), FIRST_WINS, FIRST_WINS).finished


def test_best_of_lets_the_other_pair_finish_the_round():
    cup = played(cup_of(4, *["einstein"] * 3, best_of=True), *[FIRST_WINS] * 3, SECOND_WINS, FIRST_WINS)
    assert cup.points() == [9, 0, 3, 3]
    assert not cup.finished


def test_the_first_game_begins_as_its_rules_say():
    assert starters(cup_of(2, "einstein", first_starter=1)) == [1]
    assert starters(cup_of(2, "10", first_starter=1)) == []
    assert starters(played(cup_of(4, "einstein", first_starter=3), FIRST_WINS)) == [3]


@pytest.mark.parametrize("games", list(product(["einstein", "10"], repeat=2)))
def test_the_loser_starts_the_next_game(games):
    assert starters(played(cup_of(2, *games), FIRST_WINS)) == [1]
    assert starters(played(cup_of(2, *games), SECOND_WINS)) == [0]


def test_the_lower_placed_of_a_pair_starts_and_joint_losers_draw():
    cup = played(cup_of(4, "10", "einstein", "20"), (1, 2, 4, 3))
    assert starters(cup) == [1]
    assert starters(played(cup, FIRST_WINS)) == [2]
    assert starters(played(cup, FIRST_WINS, SECOND_WINS)) == [1, 2]


def test_of_two_losers_the_one_with_fewer_points_starts_einstein():
    cup = played(cup_of(2, "10", "10", "einstein"), FIRST_WINS, SHARED)
    assert starters(cup) == [1]


@pytest.mark.parametrize("game", ["einstein", "dezi"])
def test_a_rematch_starts_afresh_with_the_cups_loser(game):
    cup = played(cup_of(2, game, game, game, best_of=True), FIRST_WINS, FIRST_WINS)
    again = cup.rematch()
    assert (again.seats, again.rounds, again.best_of) == (cup.seats, cup.rounds, True)
    assert (again.points(), again.finished, starters(again)) == ([0, 0], False, [1])


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_whole_cup_survives_being_saved_before_every_game(seats):
    cup = cup_of(seats, "einstein", "10")
    while not cup.finished:
        cup = msgspec.structs.replace(cup, current=Game(Record(cup.next_setup(), len(cup.results))).record())
        saved = msgspec.json.decode(msgspec.json.encode(cup), type=Cup)
        assert saved == cup
        cup = saved.with_result(Game(saved.current).play_out())
    assert (len(cup.results), cup.current, min(cup.places)) == (len(cup.fixtures), None, 1)


@pytest.mark.parametrize(
    ("seats", "rounds", "results"),
    [
        (1, ["10"], ()),
        (2, [], ()),
        (2, ["10"] * 8, ()),
        (2, ["chess"], ()),
        (2, ["10"], (FIRST_WINS, FIRST_WINS)),
        (3, ["10"], (FIRST_WINS,)),
    ],
)
def test_an_impossible_cup_is_refused(seats, rounds, results):
    with pytest.raises(ValueError, match=r"cup|table"):
        cup_of(seats, *rounds, results=results)
